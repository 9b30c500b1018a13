package export

import (
	"context"
	"io"
	"slices"
	"strings"

	"bivouac/app/view"
)

func writePDF(ctx context.Context, w io.Writer, d view.Document, o Options) (missing []rune, err error) {
	t, err := newTypesetter(d, o)
	if err != nil {
		return nil, err
	}
	t.masthead(d.Kicker, d.Title, d.Span)
	t.set(column{t.full.x + 14, t.full.width - 28}, recapStyle, "C", d.Recap)
	if t.standing(d); len(d.Story) > 0 {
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
	for _, s := range d.Sections {
		t.section(s)
	}
	if o.Sheets {
		for _, ch := range d.Characters {
			t.sheet(d, ch)
		}
	}
	return t.lacking(), t.pdf.Output(w)
}

func (t *typesetter) masthead(kicker, title, under string) {
	t.newPage()
	t.set(t.full, style{"B", 9, accent}, "C", strings.ToUpper(kicker))
	t.set(t.full, titleStyle, "C", title)
	t.set(t.full, bodyStyle.in(soft), "C", under)
	t.y += 4
}

func (t *typesetter) heading(text string) {
	t.y += 6
	t.keep(32)
	t.set(t.full, headingStyle, "L", text)
	t.fill(t.full, 0.25, faint)
	t.y += 2.5
}

func (t *typesetter) standing(d view.Document) {
	t.heading(view.StandingHeading)
	t.set(t.full, bodyStyle, "L", d.Dateline())
	t.y += 3
	t.keep(22)
	var draws []func()
	for i, f := range d.Figures {
		c := column{t.full.x + float64(i)*gutter, gutter - 4}
		if i == len(d.Figures)-1 {
			c = t.full.indented(float64(i) * gutter)
		}
		draws = append(draws, func() {
			t.set(c, captionStyle, "L", strings.ToUpper(f.Label))
			t.set(c, figureStyle.toned(f.Tone), "L", f.Value)
			t.set(c, asideStyle, "L", f.Detail)
		})
	}
	t.abreast(draws...)
	t.y += 1.5
	for _, ch := range d.Characters {
		t.character(ch)
	}
	t.y += 2
	t.set(t.full, asideStyle, "L", d.Absent)
}

func (t *typesetter) character(ch view.Character) {
	role := joined(" · ", ch.Role, ch.Purse)
	t.keep(4 + max(t.height(t.side, nameStyle, ch.Name)+t.height(t.side, asideStyle, role),
		11+t.height(t.aside, bodyStyle, ch.Conditions())+t.height(t.aside, asideStyle, ch.Recovery)))
	t.y += 1.6
	t.fill(t.full, 0.15, faint)
	t.y += 1.8
	t.abreast(func() {
		t.set(t.side, nameStyle, "L", ch.Name)
		t.set(t.side, asideStyle, "L", role)
	}, func() { t.state(t.aside, ch, bodyStyle) })
}

// state sets a character's numbers in a grid, with their conditions and needs below.
func (t *typesetter) state(c column, ch view.Character, value style) {
	const across = 5
	for row := range slices.Chunk(ch.Stats, across) {
		var draws []func()
		for i, s := range row {
			cell := column{c.x + float64(i)*c.width/across, c.width/across - 3}
			draws = append(draws, func() { t.stat(cell, s, value.toned(s.Tone)) })
		}
		t.keep(captionStyle.leading() + value.leading() + 2)
		t.abreast(draws...)
	}
	tone := view.Plain
	if slices.ContainsFunc(ch.Tags, func(tag view.Tag) bool { return tag.Tone == view.Bad }) {
		tone = view.Bad
	}
	t.set(c, bodyStyle.toned(tone), "L", ch.Conditions())
	t.set(c, asideStyle, "L", ch.Recovery)
}

func (t *typesetter) stat(c column, s view.Stat, value style) {
	t.set(c, captionStyle, "L", strings.ToUpper(s.Label))
	t.set(c, value, "L", s.Value())
	if s.Kind == view.Meter {
		bar := c.width - 4
		t.fill(column{c.x, bar}, 0.9, faint)
		t.fill(column{c.x, bar * float64(s.Percent()) / 100}, 0.9, value.in(green).toned(s.Tone).colour)
	}
	t.y += 1.8
}

func (t *typesetter) chapter(c view.Chapter) {
	if c.Title == "" {
		return
	}
	t.y += 2
	t.keep(26)
	t.set(t.full, nameStyle.in(accent), "L", c.Title)
	t.set(t.full, bodyStyle, "L", c.Recap)
	t.y += 2.5
}

func (t *typesetter) passage(p view.Passage) {
	const gap, mostKept = 1.0, 40.0 // a longer passage may break across pages
	height := 0.0
	for _, paragraph := range p.Paragraphs {
		height += t.height(t.aside, bodyStyle, paragraph.Text) + gap
	}
	t.keep(max(min(height, mostKept), labelStyle.leading()+t.height(t.side, asideStyle, p.Dates)))
	t.abreast(func() {
		t.set(t.side, labelStyle, "L", p.Days)
		t.set(t.side, asideStyle, "L", p.Dates)
	}, func() {
		for _, paragraph := range p.Paragraphs {
			switch paragraph.Voice {
			case view.Note:
				t.quote(t.aside, paragraph.Text)
			case view.Event:
				t.set(t.aside, bodyStyle.in(accent), "L", paragraph.Text)
			case view.Routine:
				t.set(t.aside, asideStyle, "L", paragraph.Text)
			default:
				t.set(t.aside, bodyStyle, "L", paragraph.Text)
			}
			t.y += gap
		}
	})
	t.y += 2.8
}

func (t *typesetter) section(s view.Section) {
	t.heading(s.Title)
	for _, line := range s.Lines {
		t.keep(max(t.height(t.side, labelStyle, line.Label), 2*bodyStyle.leading()))
		t.abreast(func() { t.set(t.side, labelStyle, "L", line.Label) }, func() { t.set(t.aside, bodyStyle, "L", line.Text) })
		t.y += 1.2
	}
}

// sheet is a page to hand to one character's player.
func (t *typesetter) sheet(d view.Document, ch view.Character) {
	t.masthead(d.Kicker, ch.Name, joined(" · ", ch.Role, ch.Purse))
	t.heading(view.StandingHeading)
	t.set(t.full, bodyStyle, "L", d.Dateline())
	t.y += 3
	if t.state(t.full, ch, figureStyle); len(ch.Story) > 0 {
		t.section(view.Section{Title: view.StoryHeading, Lines: ch.Story})
	}
}
