package export

import (
	"strings"

	"bivouac/app/view"
)

// write is the document as text. Where it can be, a heading is in one block with what
// follows it, so that a split between messages never leaves it behind.
func (d dialect) write(doc view.Document) string {
	var blocks []string
	var headings string
	head := func(level int, text string) {
		if text != "" {
			headings = joined("\n", headings, d.heading(level, d.text(text)))
		}
	}
	add := func(lines ...string) {
		if text := joined("\n", lines...); text != "" {
			blocks, headings = append(blocks, joined(map[bool]string{true: "\n\n", false: "\n"}[d.tables], headings, text)), ""
		}
	}
	head(1, doc.Title)
	add(d.text(doc.Subtitle))
	if add(d.prose(doc.Recap)); len(doc.Story) > 0 {
		head(2, view.StoryHeading)
	}
	for _, chapter := range doc.Story {
		head(3, chapter.Title)
		add(d.prose(chapter.Recap))
		for _, passage := range chapter.Passages {
			lines := []string{joined(" · ", d.strong(passage.Dates), d.text(passage.Aside))}
			for _, event := range passage.Events {
				lines = append(lines, d.event(event))
			}
			add(lines...)
		}
	}
	if len(doc.Fared.Rows) > 0 {
		head(2, view.FaredHeading)
		add(d.fared(doc.Fared)...)
	}
	for _, s := range doc.Sections {
		head(2, s.Title)
		var lines []string
		for _, line := range s.Lines {
			lines = append(lines, item("-", d.strong(line.Label+":")+" "+d.text(line.Text)))
		}
		add(lines...)
	}
	return strings.Join(blocks, "\n\n")
}

func item(marker, text string) string {
	return marker + " " + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(marker)+1))
}

func quoted(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

func (d dialect) event(e view.Event) string {
	if e.Icon == "" {
		return quoted(d.text(e.Text))
	}
	return item("-", d.text(e.Text))
}

func (d dialect) prose(prose view.Prose) string {
	var out strings.Builder
	for i, p := range prose {
		if i > 0 && p.Marker != "" && prose[i-1].Marker != "" {
			out.WriteString("\n")
		} else if i > 0 {
			out.WriteString("\n\n")
		}
		text := d.spans(p.Spans)
		if p.Marker != "" {
			text = strings.Repeat("   ", p.Depth-1) + item(strings.Replace(p.Marker, "•", "-", 1), text)
		}
		if p.Quoted {
			text = quoted(text)
		}
		out.WriteString(text)
	}
	return out.String()
}

// fared is a table, or else a line for each character.
func (d dialect) fared(f view.Fared) (lines []string) {
	row := func(cells []string) string {
		for i := range cells {
			cells[i] = strings.ReplaceAll(d.text(cells[i]), "\n", " ")
		}
		return "| " + strings.Join(cells, " | ") + " |"
	}
	if d.tables {
		lines = []string{row(f.Columns()), strings.Repeat("|---", len(f.Columns())) + "|"}
	}
	for _, r := range f.Rows {
		if d.tables {
			lines = append(lines, row(r.Cells()))
			continue
		}
		line := f.Gauge + " " + r.Start + " at the start, " + r.Lowest + " at the lowest, " + r.End + " at the end."
		if r.Has != "" {
			line += " Still has: " + r.Has + "."
		}
		if r.Needs != "" {
			line += " Needs: " + r.Needs + "."
		}
		lines = append(lines, item("-", d.strong(r.Name+":")+" "+d.text(line)))
	}
	return lines
}
