package export

import (
	"io"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"bivouac/app/view"
)

var (
	shadow    = colour{52, 48, 43}
	moonlight = colour{244, 230, 189}
)

// calendarPDF has a page for each month. One too long for that runs on to the next.
func calendarPDF(w io.Writer, c view.Calendar, o Options) (missing []rune, err error) {
	t, err := newTypesetter(c.Title, c.Subtitle, fpdf.OrientationLandscape, o)
	if err != nil {
		return nil, err
	}
	for _, m := range c.Months {
		t.newPage()
		t.y -= 8
		t.set(t.full, titleStyle, "L", m.Title)
		t.set(t.full, asideStyle, "L", m.Key)
		t.y += 2
		square := func(i, of int) column {
			return column{t.full.x + float64(i)*t.full.width/float64(of), t.full.width / float64(of)}
		}
		for i, name := range m.Weekdays {
			at := square(i, len(m.Weekdays))
			t.cell(at, captionStyle, "L", append(t.wrap(at, captionStyle, strings.ToUpper(name)), "")[0])
		}
		t.y += captionStyle.leading() + 1
		for n, week := range m.Weeks {
			height := min(32, max(12, (t.foot-t.y-0.1)/float64(len(m.Weeks)-n)))
			for i, day := range week {
				height = max(height, t.height(square(i, len(week)).indented(3), labelStyle, day.Label)+t.height(square(i, len(week)).indented(3), eventStyle, strings.Join(day.Events, "\n"))+3+3.5*float64(min(1, len(day.Moons)/2)))
			}
			t.keep(height)
			top := t.y
			for i, day := range week {
				if t.y = top; day.Label != "" {
					t.day(square(i, len(week)), height, day)
				}
			}
			t.y = min(top+height, t.foot)
		}
	}
	return t.lacking(), t.pdf.Output(w)
}

var eventStyle = style{"", 8.5, ink}

func (t *typesetter) day(c column, height float64, d view.Day) {
	t.pen(faint, 0.25)
	t.pdf.Rect(c.x, t.y, c.width, height, "D")
	inner, label := column{c.x + 1.5, c.width - 3}, labelStyle
	if t.y++; d.Outside {
		label = label.in(accent)
	}
	// One moon goes beside the date, and more below it.
	moonY := t.y + 2.3
	if t.set(inner, label, "L", d.Label); len(d.Moons) > 1 {
		moonY, t.y = t.y+1.7, t.y+3.5
	}
	radius := min(1.5, inner.width/float64(1+5*len(d.Moons))*2)
	for i, moon := range d.Moons {
		x := inner.x + inner.width - radius*(1+2.5*float64(len(d.Moons)-1-i))
		t.pen(soft, 0.2)
		t.disc(x, moonY, radius, shadow)
		var lit []fpdf.PointType
		for _, p := range moon.Lit() {
			lit = append(lit, fpdf.PointType{X: x + p.X*radius, Y: moonY + p.Y*radius})
		}
		t.pdf.SetFillColor(moonlight.r, moonlight.g, moonlight.b)
		t.pdf.Polygon(lit, "F")
	}
	t.set(inner, eventStyle, "L", strings.Join(d.Events, "\n"))
}
