package player

import (
	"strings"

	"bivouac/app/view"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Block draws a piece of a document. A long document makes only those in sight.
type Block func() w.Node

// Blocks lays out a summary in the order of its files.
func Blocks(d view.Document) []Block {
	var blocks []Block
	add := func(block Block) { blocks = append(blocks, block) }
	heading := func(text string, size float32) {
		if text != "" {
			add(func() w.Node { return w.Column(w.Title(text, size).In(theme.AccentInk).Wrap()).Inset(14, 0, 2, 0) })
		}
	}
	prose := func(prose view.Prose) {
		for _, p := range prose {
			add(func() w.Node { return paragraph(p) })
		}
	}
	add(func() w.Node {
		return w.Column(w.Title(d.Title, 30).Wrap(), w.Small(d.Subtitle).Wrap()).Inset(0, 0, 6, 0)
	})
	if prose(d.Recap); len(d.Map.Marks) > 0 {
		add(func() w.Node { return w.Column(chart(d.Map, float32(d.Map.Height))) })
	}
	if len(d.Story) > 0 {
		heading(view.StoryHeading, 20)
	}
	for _, chapter := range d.Story {
		heading(chapter.Title, 17)
		prose(chapter.Recap)
		for _, passage := range chapter.Passages {
			add(func() w.Node { return w.Row(w.Text(passage.Dates).Bold(), w.Small(passage.Aside)).Inset(8, 0, 2, 0) })
			for _, e := range passage.Events {
				add(func() w.Node { return event(e) })
			}
		}
	}
	if len(d.Fared.Rows) > 0 {
		heading(view.FaredHeading, 20)
		add(func() w.Node {
			return fates.Line(w.Each(d.Fared.Columns(), func(title string) w.Node { return w.Heading(title).Wrap() })...).Pad(2, 0)
		})
	}
	for _, row := range d.Fared.Rows {
		add(func() w.Node { return fate(row) })
	}
	for _, section := range d.Sections {
		heading(section.Title, 20)
		for _, line := range section.Lines {
			add(func() w.Node {
				return w.Row(w.Row(w.Text(line.Label).In(theme.Muted).Wrap()).Size(120, 0), w.Text(line.Text).Wrap()).Across(w.Start).Pad(2, 0)
			})
		}
	}
	return blocks
}

var fates = w.Cols{{Share: 4}, {Share: 3}, {Share: 2.5}, {Share: 3}, {Share: 6}, {Share: 4}}

func fate(row view.Fate) w.Node {
	var cells []w.Node
	for i, text := range row.Cells() {
		cells = append(cells, w.Text(text).Size(13).In(ink(row.Tones()[i])).Wrap())
	}
	cells[0] = w.Text(row.Name).Size(13).Bold().Wrap()
	return w.Column(w.Rule(), fates.Line(cells...).Across(w.Start).Pad(4, 0))
}

func quoted(text w.Node) *w.Box {
	return w.Row(w.Row().Size(3, 0).Fill(theme.AccentInk), w.Column(text).Grow()).Across(w.Stretch)
}

func event(e view.Event) w.Node {
	text, colour := w.Text(e.Text).Wrap(), theme.AccentInk
	if e.Icon == "" {
		return quoted(text).Pad(2, 0)
	}
	if e.Tone == view.Bad {
		colour = theme.Bad
	}
	return w.Row(w.Row(w.Icon(e.Icon, 15, colour)).Inset(2, 0, 0, 0), text).Across(w.Start).Pad(2, 0)
}

// paragraph sets its text word by word if it has several styles, since a label has only one.
func paragraph(p view.Paragraph) w.Node {
	flow := w.Flow().Gaps(0, 0)
	lines, spans := w.Column(flow), view.Spelt(p.Spans)
	for _, s := range spans {
		for i, line := range strings.Split(s.Text, "\n") {
			if i > 0 {
				flow = w.Flow().Gaps(0, 0)
				lines.Add(flow)
			}
			words := []string{line}
			if len(spans) > 1 {
				words = strings.SplitAfter(line, " ")
			}
			for _, word := range words {
				label := w.Text(strings.TrimSuffix(word, " ")).Wrap()
				if s.Bold {
					label = label.Bold()
				}
				if s.Link != "" || s.Italic {
					label = label.In(theme.AccentInk)
				}
				flow.Add(w.Column(label).Inset(0, 4*float32(len(word)-len(strings.TrimSuffix(word, " "))), 0, 0))
			}
		}
	}
	row := w.Row(w.If(p.Marker != "", w.Text(p.Marker)), lines.Grow()).Across(w.Start).Inset(3, 0, 3, 14*float32(max(0, p.Depth-1)))
	if p.Quoted {
		return quoted(row)
	}
	return row
}
