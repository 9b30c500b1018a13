package export

import (
	"context"
	"io"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"bivouac/app/view"
)

func writePDF(ctx context.Context, w io.Writer, d view.Document, o Options) (missing []rune, err error) {
	t, err := newTypesetter(d.Title, d.Whose, fpdf.OrientationPortrait, o)
	if err != nil {
		return nil, err
	}
	t.masthead(d.Title, d.Subtitle)
	t.prose(d.Recap)
	if t.chart(d.Map); len(d.Story) > 0 {
		t.heading(view.StoryHeading)
	}
	for _, chapter := range d.Story {
		t.chapter(chapter)
		for _, p := range chapter.Passages {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			t.passage(p)
		}
	}
	t.fared(d.Fared)
	for _, s := range d.Sections {
		t.heading(s.Title)
		t.lines(s.Lines)
	}
	for i := 0; o.Sheets && i < len(d.Sheets); i++ {
		t.masthead(d.Sheets[i].Title, d.Subtitle)
		t.lines(d.Sheets[i].Lines)
	}
	return t.lacking(), t.pdf.Output(w)
}

func (t *typesetter) masthead(title, under string) {
	t.newPage()
	t.set(t.full, titleStyle, "C", title)
	t.set(t.full, asideStyle, "C", under)
	t.y += 4
}

func (t *typesetter) heading(text string) {
	t.y += 5
	t.keep(28)
	t.set(t.full, headingStyle, "L", text)
	t.fill(t.full, 0.25, faint)
	t.y += 2
}

func (t *typesetter) rule() {
	t.fill(t.full, 0.15, faint)
	t.y += 1.6
}

// quote sets text with a bar beside it.
func (t *typesetter) quote(c column, spans []view.Span) {
	t.rich(c.indented(3.5), bodyStyle, spans, func(int) { t.fill(column{c.x, 0.7}, bodyStyle.leading(), accent) })
}

func (t *typesetter) prose(prose view.Prose) {
	for _, p := range prose {
		c, spans := t.full.indented(6*float64(p.Depth)), view.Spelt(p.Spans)
		if p.Marker != "" {
			t.keep(bodyStyle.leading())
			t.cell(column{c.x - 12, 10.5}, bodyStyle, "R", p.Marker)
		}
		if p.Quoted {
			t.quote(c, spans)
		} else {
			t.rich(c, bodyStyle, spans, func(int) {})
		}
		t.y += 1.5
	}
}

func (t *typesetter) chart(m view.Map) {
	if len(m.Marks) == 0 {
		return
	}
	const pointsPerMM = 72 / 25.4
	k := min(0.3, t.full.width/m.Width)
	t.keep(m.Height * k)
	left, top := t.full.x+(t.full.width-m.Width*k)/2, t.y
	t.pdf.SetLineCapStyle("round")
	for _, way := range m.Ways {
		var pattern []float64
		if way.Gap > 0 {
			pattern = []float64{way.Dash * k, way.Gap * k}
		}
		if t.pen(soft, 1.2*k, pattern...); way.Trail {
			t.pen(accent, 2.2*k, pattern...)
		}
		t.pdf.Line(left+way.From.X*k, top+way.From.Y*k, left+way.To.X*k, top+way.To.Y*k)
	}
	name := style{"B", view.MapType * k * pointsPerMM, ink}
	for _, mark := range m.Marks {
		radius, line, fill := 5.0, ink, white
		if mark.Here {
			radius, line, fill = 7, accent, amber
		}
		t.pen(line, 1.8*k)
		t.disc(left+mark.At.X*k, top+mark.At.Y*k, radius*k, fill)
		t.y = top + mark.Label.Y*k - name.leading()/2
		t.cell(column{left + mark.Label.X*k - 50, 100}, name, "C", t.drawable(mark.Name))
	}
	t.y = top + m.Height*k
}

func (t *typesetter) chapter(c view.Chapter) {
	if c.Title == "" {
		return
	}
	t.y += 2
	t.keep(26)
	t.set(t.full, nameStyle.in(accent), "L", c.Title)
	t.prose(c.Recap)
	t.y += 1
}

func (t *typesetter) passage(p view.Passage) {
	const mostKept = 6 // a passage of more lines may break across pages
	t.keep(max(float64(min(len(p.Events), mostKept))*(bodyStyle.leading()+0.5), t.height(t.side, labelStyle, p.Dates)+t.height(t.side, asideStyle, p.Aside)))
	t.abreast(func() {
		t.set(t.side, labelStyle, "L", p.Dates)
		t.set(t.side, asideStyle, "L", p.Aside)
	}, func() {
		for _, event := range p.Events {
			if event.Icon == "" {
				t.quote(t.aside, view.Linked(event.Text))
			} else {
				t.rich(t.aside.indented(3.5), bodyStyle, view.Linked(event.Text), func(line int) {
					if line == 0 {
						t.cell(t.aside, bodyStyle.in(accent).toned(event.Tone), "L", "•")
					}
				})
			}
			t.y += 0.5
		}
	})
	t.y += 1
	t.rule()
}

func (t *typesetter) fared(f view.Fared) {
	if len(f.Rows) == 0 {
		return
	}
	t.heading(view.FaredHeading)
	row := func(cells []string, look func(cell int) style) {
		var draws []func()
		x, height := t.full.x, 0.0
		for i, share := range [...]float64{0.19, 0.14, 0.09, 0.13, 0.27, 0.18} {
			c := column{x, share*t.full.width - 2}
			x, height = x+share*t.full.width, max(height, t.height(c, look(i), cells[i]))
			draws = append(draws, func() { t.set(c, look(i), "L", cells[i]) })
		}
		t.keep(height)
		t.abreast(draws...)
		t.y++
		t.rule()
	}
	columns := f.Columns()
	for i := range columns {
		columns[i] = strings.ToUpper(columns[i])
	}
	row(columns, func(int) style { return captionStyle })
	for _, r := range f.Rows {
		row(r.Cells(), func(cell int) style {
			if cell == 0 {
				return labelStyle
			}
			return asideStyle.in(ink).toned(r.Tones()[cell])
		})
	}
}

func (t *typesetter) lines(lines []view.Line) {
	for _, line := range lines {
		t.keep(t.height(t.side, labelStyle, line.Label))
		t.abreast(func() { t.set(t.side, labelStyle, "L", line.Label) }, func() { t.rich(t.aside, bodyStyle, view.Linked(line.Text), func(int) {}) })
		t.y += 0.8
	}
}
