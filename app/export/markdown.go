package export

import (
	"regexp"
	"strings"

	"bivouac/app/view"
)

var (
	// marks are CommonMark's, and Obsidian's for maths, highlights, comments and tags.
	marks = regexp.MustCompile("[\\\\`*_\\[\\]#|~$=%^{}]")
	// listMark is what would start a list or a rule at the beginning of a line.
	listMark = regexp.MustCompile(`(?m)^ *(?:(\d+)([.)])( |$)|([-+]))`)
	indent   = regexp.MustCompile(`\s*\n\s*`)
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// escape keeps text from being read as Markdown. Its lines stay in one paragraph.
func escape(text string) string {
	text = indent.ReplaceAllString(strings.TrimSpace(inert(text)), "\n")
	text = entities.Replace(marks.ReplaceAllString(text, `\$0`))
	return strings.ReplaceAll(listMark.ReplaceAllString(text, `$1\$2$3$4`), "\n", "  \n")
}

// wrapped escapes text and puts marks around it, unless there is none.
func wrapped(before, text, after string) string {
	if text = escape(text); text == "" {
		return ""
	}
	return before + text + after
}

func quoted(text string) string {
	return strings.ReplaceAll(wrapped("> ", text, ""), "\n", "\n> ")
}

func item(text string) string { return "- " + strings.ReplaceAll(text, "\n", "\n  ") }

func markdown(d view.Document) string {
	blocks := []string{
		wrapped("# ", d.Title, ""), joined("  \n", escape(d.Kicker), escape(d.Span)), quoted(d.Recap),
		"## " + view.StandingHeading, escape(d.Dateline()),
	}
	var figures []string
	for _, f := range d.Figures {
		figures = append(figures, item(escape(f.String())))
	}
	blocks = append(blocks, joined("\n", figures...))
	for _, ch := range d.Characters {
		name := wrapped("**", ch.Name, "**") + wrapped(" (", ch.Role, ")")
		blocks = append(blocks, joined("  \n", name, escape(ch.Numbers()), escape(ch.Conditions()), wrapped("*", ch.Recovery, "*")))
	}
	if blocks = append(blocks, escape(d.Absent)); len(d.Story) > 0 {
		blocks = append(blocks, "## "+view.StoryHeading)
	}
	for _, chapter := range d.Story {
		blocks = append(blocks, markdownChapter(chapter)...)
	}
	for _, s := range d.Sections {
		var lines []string
		for _, line := range s.Lines {
			lines = append(lines, item(wrapped("**", line.Label, ":** ")+escape(line.Text)))
		}
		blocks = append(blocks, wrapped("## ", s.Title, ""), joined("\n", lines...))
	}
	return joined("\n\n", blocks...) + "\n"
}

func markdownChapter(c view.Chapter) []string {
	blocks, heading := []string{wrapped("### ", c.Title, ""), quoted(c.Recap)}, "### "
	if c.Title != "" {
		heading = "#### "
	}
	for _, passage := range c.Passages {
		blocks = append(blocks, wrapped(heading, passage.Days+" · "+passage.Dates, ""))
		for _, p := range passage.Paragraphs {
			switch p.Voice {
			case view.Note:
				blocks = append(blocks, quoted(p.Text))
			case view.Routine:
				blocks = append(blocks, wrapped("*", p.Text, "*"))
			case view.Event:
				blocks = append(blocks, wrapped("◆ ", p.Text, ""))
			default:
				blocks = append(blocks, escape(p.Text))
			}
		}
	}
	return blocks
}
