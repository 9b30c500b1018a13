package forecast

import (
	"image"
	"image/color"
	"math"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/vector"

	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// pen is a line's colour, and its dashes and gaps if it has any.
type pen struct {
	ink       theme.Colour
	dash, gap float32
}

// line is values from 0 to 1, one for each step, and the band around them if there is one.
type line struct {
	pen
	values, low, high []float32
}

// plot is the lines of a chart. Its words are ordinary nodes around it.
type plot struct {
	steps int
	ruled bool
	lines []line
	look  theme.Look
}

// node paints the plot again only when it has changed, since a view is drawn after every event.
func (p plot) node(size fyne.Size) w.Node {
	p.look = theme.Current()
	return w.Drawn(size, newSheet, func(s *sheet) {
		if !reflect.DeepEqual(s.plot, p) {
			s.plot = p
			s.Refresh()
		}
	})
}

type sheet struct {
	widget.BaseWidget
	plot plot
}

func newSheet() *sheet {
	s := &sheet{}
	s.ExtendBaseWidget(s)
	return s
}

func (s *sheet) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRaster(func(width, height int) image.Image {
		img := image.NewRGBA(image.Rect(0, 0, width, height))
		if tall := s.Size().Height; tall > 0 && !img.Rect.Empty() {
			s.plot.paint(brush{img, vector.NewRasterizer(width, height), s.plot.look.Zoom * float32(height) / tall})
		}
		return img
	}))
}

func (p plot) paint(b brush) {
	// The margin above and below puts the outer rules level with their labels.
	size, margin := b.img.Rect.Size(), b.unit
	if p.ruled {
		margin *= 8
	}
	points := func(steps int, values ...float32) (at []fyne.Position) {
		for i, value := range values {
			at = append(at, fyne.NewPos(float32(size.X*i)/float32(steps), margin+(1-value)*(float32(size.Y)-2*margin)))
		}
		return at
	}
	for level := float32(0); p.ruled && level <= 1; level += 0.5 {
		b.stroke(points(1, level, level), pen{ink: theme.Raised}, 1)
	}
	for _, l := range p.lines {
		if l.low != nil {
			low, shade := points(p.steps, l.low...), l.ink.Value()
			slices.Reverse(low)
			b.outline(append(points(p.steps, l.high...), low...)...)
			shade.A = 0x44
			b.fill(shade)
		}
	}
	// The solid line comes last in a legend, and would hide the dashed ones that run along it.
	for _, l := range slices.Backward(p.lines) {
		b.stroke(points(p.steps, l.values...), l.pen, 2)
	}
}

type brush struct {
	img  *image.RGBA
	path *vector.Rasterizer
	unit float32 // pixels to one of the view's units
}

func (b brush) outline(corners ...fyne.Position) {
	b.path.MoveTo(corners[0].X, corners[0].Y)
	for _, at := range corners[1:] {
		b.path.LineTo(at.X, at.Y)
	}
	b.path.ClosePath()
}

func (b brush) fill(c color.Color) {
	b.path.Draw(b.img, b.img.Rect, image.NewUniform(c), image.Point{})
	b.path.Reset(b.img.Rect.Dx(), b.img.Rect.Dy())
}

// stroke draws a line in pieces of a pixel at most, leaving out those in the pen's gaps.
func (b brush) stroke(points []fyne.Position, p pen, width float32) {
	var along float32
	for i, from := range points[:len(points)-1] {
		dx, dy := points[i+1].X-from.X, points[i+1].Y-from.Y
		length := float32(math.Hypot(float64(dx), float64(dy)))
		pieces := float32(math.Ceil(float64(length)))
		side := fyne.NewDelta(-dy/length*width*b.unit/2, dx/length*width*b.unit/2)
		for piece := float32(0); piece < pieces; piece++ {
			if p.dash == 0 || math.Mod(float64(along/b.unit), float64(p.dash+p.gap)) < float64(p.dash) {
				start, end := from.AddXY(dx*piece/pieces, dy*piece/pieces), from.AddXY(dx*(piece+1)/pieces, dy*(piece+1)/pieces)
				b.outline(start.Add(side), end.Add(side), end.Subtract(side), start.Subtract(side))
			}
			along += length / pieces
		}
	}
	b.fill(p.ink.Value())
}
