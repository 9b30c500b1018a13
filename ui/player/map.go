package player

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"bivouac/app/view"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// chart draws the players' map as large as fits a height or, for 0, the spare room.
func chart(m view.Map, height float32) w.Node {
	return w.Drawn(fyne.NewSize(0, height), func() *sheet {
		s := &sheet{}
		s.ExtendBaseWidget(s)
		return s
	}, func(s *sheet) {
		if look := theme.Ink.Value(); s.ink != look || !s.Equal(m) {
			s.Map, s.ink = m, look
			s.Refresh()
		}
	})
}

// sheet is the map as a widget.
type sheet struct {
	widget.BaseWidget
	view.Map
	ink color.NRGBA // changes with the theme
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer { return &drawing{sheet: s} }

type drawing struct {
	sheet   *sheet
	objects []fyne.CanvasObject
}

func (d *drawing) Destroy()                     {}
func (d *drawing) MinSize() fyne.Size           { return fyne.Size{} }
func (d *drawing) Objects() []fyne.CanvasObject { return d.objects }

func (d *drawing) Refresh() {
	d.Layout(d.sheet.Size())
	canvas.Refresh(d.sheet)
}

func (d *drawing) Layout(room fyne.Size) {
	m := d.sheet.Map
	k := min(float64(room.Width)/m.Width, float64(room.Height)/m.Height)
	if d.objects = nil; !(k > 0) {
		return
	}
	at := func(p view.Point) fyne.Position {
		return fyne.NewPos(room.Width/2+float32((p.X-m.Width/2)*k), room.Height/2+float32((p.Y-m.Height/2)*k))
	}
	for _, way := range m.Ways {
		colour, width, length := theme.Muted, 1.2, math.Hypot(way.To.X-way.From.X, way.To.Y-way.From.Y)
		if way.Trail {
			colour, width = theme.AccentInk, 2.2
		}
		along := func(distance float64) fyne.Position {
			t := min(1, distance/length)
			return at(view.Point{X: way.From.X + (way.To.X-way.From.X)*t, Y: way.From.Y + (way.To.Y-way.From.Y)*t})
		}
		dash := way.Dash + 1 // these lines have no round ends
		if way.Gap == 0 {
			dash = length
		}
		for done := 0.0; done < length; done += dash + way.Gap {
			d.objects = append(d.objects, &canvas.Line{Position1: along(done), Position2: along(done + dash), StrokeColor: colour.Value(), StrokeWidth: float32(width * k)})
		}
	}
	for _, mark := range m.Marks {
		radius, line, fill := 6.0, theme.Ink, theme.Panel
		if mark.Here {
			radius, line, fill = 8, theme.AccentInk, theme.Accent
		}
		// The window's type is wider than the summary's, which the names were fitted for.
		name := &canvas.Text{Text: mark.Name, Color: theme.Ink.Value(), TextSize: float32(math.Round(0.9 * view.MapType * k)), TextStyle: fyne.TextStyle{Bold: true}}
		size := name.MinSize()
		name.Resize(size)
		name.Move(at(mark.Label).SubtractXY(size.Width/2, size.Height/2))
		d.objects = append(d.objects, name, &canvas.Circle{
			Position1: at(view.Point{X: mark.At.X - radius, Y: mark.At.Y - radius}), Position2: at(view.Point{X: mark.At.X + radius, Y: mark.At.Y + radius}),
			FillColor: fill.Value(), StrokeColor: line.Value(), StrokeWidth: float32(1.8 * k),
		})
	}
}
