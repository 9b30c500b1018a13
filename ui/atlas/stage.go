package atlas

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bivouac/ui/theme"
)

// stage is the Fyne objects of one frame of the map. They are used again in the next.
type stage struct {
	objects []fyne.CanvasObject
	texts   pool[canvas.Text]
	plates  pool[canvas.Rectangle]
	icons   pool[canvas.Image]
	tiles   pool[canvas.Image]
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

func (s *stage) start() {
	s.objects, s.texts.used, s.plates.used, s.icons.used, s.tiles.used = s.objects[:0], 0, 0, 0, 0
}

// put shows an object on whole pixels, so that text stays crisp and tiles meet.
func (s *stage) put(o fyne.CanvasObject, area box) {
	round := func(p vec) fyne.Position {
		return fyne.NewPos(float32(math.Floor(p.x+0.5)), float32(math.Floor(p.y+0.5)))
	}
	at, end := round(area.min), round(area.max)
	if o.Position() != at {
		o.Move(at)
	}
	if size := fyne.NewSize(end.X-at.X, end.Y-at.Y); o.Size() != size {
		o.Resize(size)
	}
	s.objects = append(s.objects, o)
}

func (s *stage) image(shown *canvas.Image, pixels image.Image, area box) {
	changed := shown.Image != pixels
	shown.Image, shown.ScaleMode = pixels, canvas.ImageScaleFastest
	if s.put(shown, area); changed {
		canvas.Refresh(shown)
	}
}

func (s *stage) plate(area box, radius float64, fill theme.Colour, alpha uint8) {
	r, colour := s.plates.take(), fill.Value()
	colour.A = alpha
	r.FillColor, r.CornerRadius = colour, float32(radius)
	s.put(r, area)
}

// label is a line of text on the map.
type label struct {
	text        string
	size        float64
	ink         theme.Colour
	bold, serif bool
}

func (l label) face() fyne.Resource {
	if l.serif {
		return theme.Heading
	}
	return nil
}

func (l label) extent() vec {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(l.text, float32(px(l.size)), fyne.TextStyle{Bold: l.bold}, l.face())
	return vec{math.Ceil(float64(size.Width)), math.Ceil(float64(size.Height))}
}

func (s *stage) text(l label, middle vec) {
	t := s.texts.take()
	t.Text, t.TextSize, t.Color, t.TextStyle.Bold, t.FontSource = l.text, float32(px(l.size)), l.ink.Value(), l.bold, l.face()
	s.put(t, around(middle, l.extent()))
}

// shortened keeps a long name from covering its neighbours. The card has all of it.
func shortened(text string) string {
	const most = 32
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
