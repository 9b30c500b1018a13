package player

import (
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
		add(func() w.Node { return w.Column(w.Title(text, size).In(theme.AccentInk).Wrap()).Inset(14, 0, 2, 0) })
	}
	prose := func(text string, colour theme.Colour) {
		if text != "" {
			add(func() w.Node { return w.Column(w.Text(text).In(colour).Wrap()).Pad(2, 0) })
		}
	}
	add(func() w.Node {
		return w.Column(w.Heading(d.Kicker).Wrap(), w.Title(d.Title, 30).Wrap(), w.Small(d.Span).Wrap())
	})
	prose(d.Recap, theme.Ink)
	heading(view.StandingHeading, 20)
	prose(d.Dateline(), theme.Muted)
	add(func() w.Node {
		return w.Flow(w.Each(d.Figures, func(f view.Figure) w.Node { return w.Figure(f.Label, f.Value, f.Detail, ink(f.Tone)) })...).Gaps(22, 4).Pad(4, 0)
	})
	for _, ch := range d.Characters {
		add(func() w.Node {
			return w.Column(
				w.Row(w.Row(w.Title(ch.Name, 17)).Yields(), w.Small(ch.Role)), w.Text(ch.Numbers()).Size(13).Wrap(),
				w.If(len(ch.Tags) > 0, w.Text(ch.Conditions()).Size(13).In(theme.Bad).Wrap()), w.If(ch.Recovery != "", w.Small(ch.Recovery).Size(13).Wrap()),
			).Pad(4, 0)
		})
	}
	prose(d.Absent, theme.Muted)
	if len(d.Story) > 0 {
		heading(view.StoryHeading, 20)
	}
	for _, chapter := range d.Story {
		if chapter.Title != "" {
			heading(chapter.Title, 17)
		}
		prose(chapter.Recap, theme.Ink)
		for _, passage := range chapter.Passages {
			add(func() w.Node { return w.Row(w.Text(passage.Days).Bold(), w.Small(passage.Dates)).Inset(8, 0, 0, 0) })
			for _, paragraph := range passage.Paragraphs {
				if paragraph.Voice == view.Routine {
					prose(paragraph.Text, theme.Muted)
				} else {
					prose(paragraph.Text, theme.Ink)
				}
			}
		}
	}
	for _, section := range d.Sections {
		heading(section.Title, 20)
		for _, line := range section.Lines {
			add(func() w.Node {
				return w.Row(w.If(line.Label != "", w.Row(w.Text(line.Label).In(theme.Muted).Wrap()).Size(120, 0)), w.Text(line.Text).Wrap()).Across(w.Start).Pad(2, 0)
			})
		}
	}
	return blocks
}
