package export

import (
	"regexp"
	"strings"

	"bivouac/app/view"
)

// mention is what pings people when it is pasted into a chat.
var mention = regexp.MustCompile(`@([\pL\pN&!])`)

// inert makes text safe to print or paste. A space of no width breaks each mention.
func inert(text string) string { return mention.ReplaceAllString(printable(text), "@\u200b$1") }

// plain is the document as blocks of text. A heading is in one block with what
// follows it, so that a split never leaves it behind.
func plain(d view.Document) []string {
	var blocks []string
	var headings string
	head := func(text string) { headings = joined("\n", headings, text) }
	add := func(lines ...string) {
		if text := joined("\n", lines...); text != "" {
			blocks, headings = append(blocks, inert(joined("\n", headings, text))), ""
		}
	}
	add(d.Title, d.Kicker, d.Span)
	add(d.Recap)
	head(strings.ToUpper(view.StandingHeading))
	standing := []string{d.Dateline()}
	for _, f := range d.Figures {
		standing = append(standing, f.String())
	}
	add(standing...)
	for _, ch := range d.Characters {
		add(joined(", ", ch.Name, ch.Role), ch.Numbers(), ch.Conditions(), ch.Recovery)
	}
	if add(d.Absent); len(d.Story) > 0 {
		head(strings.ToUpper(view.StoryHeading))
	}
	for _, chapter := range d.Story {
		add(chapter.Title, chapter.Recap)
		for _, passage := range chapter.Passages {
			lines := []string{passage.Days + " · " + passage.Dates}
			for _, p := range passage.Paragraphs {
				if p.Voice == view.Event {
					p.Text = "◆ " + p.Text
				}
				lines = append(lines, p.Text)
			}
			add(lines...)
		}
	}
	for _, s := range d.Sections {
		lines := []string{strings.ToUpper(s.Title)}
		for _, line := range s.Lines {
			lines = append(lines, line.Label+": "+line.Text)
		}
		add(lines...)
	}
	return blocks
}
