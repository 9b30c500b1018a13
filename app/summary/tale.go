package summary

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
)

// tale is the story, worded but not yet laid out.
type tale []passage

type passage struct {
	part
	first, last int
	strand      strand
	sentences   []sentence
	routine     string
}

// strand orders the passages of one day: those who go off are told of after
// they leave, and before they come back.
type strand int

const (
	parting strand = iota
	apart
	together
)

// span says which days the tale covers.
func (t tale) span(c *model.Campaign) string {
	if len(t) == 0 {
		return "Nothing to tell yet"
	}
	first, last := t[0].first, t[0].last
	for _, p := range t {
		first, last = min(first, p.first), max(last, p.last)
	}
	return days(first, last) + " · " + dates(c, first, last, true)
}

// passages lays the tale out by date. Parties that were apart played their days in any order.
func (t tale) passages(c *model.Campaign) (laid []view.Passage) {
	reached := 0
	for _, p := range slices.SortedStableFunc(slices.Values(t), byDate) {
		v := view.Passage{Days: days(p.first, p.last), Dates: dates(c, p.first, p.last, false)}
		if p.strand == apart {
			v.Days += ", apart"
		} else if p.first < reached {
			v.Days += ", meanwhile"
		}
		reached = max(reached, p.first)
		for _, s := range p.sentences {
			if n := len(v.Paragraphs); n > 0 && s.continues(v.Paragraphs[n-1]) {
				v.Paragraphs[n-1].Text += " " + s.text
			} else {
				v.Paragraphs = append(v.Paragraphs, view.Paragraph{Voice: s.voice, Text: s.text})
			}
		}
		if p.routine != "" {
			v.Paragraphs = append(v.Paragraphs, view.Paragraph{Voice: view.Routine, Text: p.routine})
		}
		laid = append(laid, v)
	}
	return laid
}

// byDate goes by last days, so that no passage runs ahead of those after it.
func byDate(a, b passage) int { return cmp.Or(a.last-b.last, int(a.strand-b.strand)) }

// continues reports whether a sentence belongs in the paragraph before it. A long
// one ends when the story turns back to the party.
func (s sentence) continues(p view.Paragraph) bool {
	const long = 200
	return s.voice == view.Narration && p.Voice == s.voice && (len(p.Text) < long || s.party == "")
}

// chapters lays the tale out by game session. With every, a session that has
// only a recap gets a chapter too.
func (t tale) chapters(c *model.Campaign, every bool) (laid []view.Chapter) {
	parts := map[part]tale{}
	for _, s := range c.Sessions {
		if every && s.Recap != "" {
			parts[part{session: s.Number}] = nil
		}
	}
	for _, p := range t {
		parts[p.part] = append(parts[p.part], p)
	}
	for _, p := range slices.SortedFunc(maps.Keys(parts), func(a, b part) int { return cmp.Compare(a.rank(), b.rank()) }) {
		chapter := view.Chapter{Passages: parts[p].passages(c)}
		switch {
		case !p.after && p.session <= len(c.Sessions):
			s := c.Sessions[p.session-1]
			chapter.Title, chapter.Recap = strings.Join(including([]string{sessionName(s.Number)}, s.Title), ": "), s.Recap
		case len(laid) > 0:
			chapter.Title = "Between sessions"
		}
		laid = append(laid, chapter)
	}
	return laid
}

func (p part) rank() int {
	if p.after {
		return 2*p.session + 1
	}
	return 2 * p.session
}

// about picks out the sentences on one character.
func (t tale) about(name string) (lines []view.Line) {
	for _, p := range t {
		var texts []string
		for _, s := range p.sentences {
			if slices.Contains(s.about, name) {
				texts = append(texts, s.text)
			}
		}
		if len(texts) == 0 {
			continue
		}
		lines = append(lines, view.Line{Label: days(p.first, p.last), Text: strings.Join(texts, " ")})
	}
	return lines
}
