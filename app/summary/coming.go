package summary

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

const mostComing = 8

// coming lists the public events that the party has yet to meet, each once.
func coming(s model.Scene) []view.Line {
	type due struct {
		at   model.Time
		text string
	}
	c := s.Campaign
	var dues []due
	for i := range c.Events {
		e := &c.Events[i]
		if next, ok := c.Due(e, s.Party); ok && e.Concerns(s.Party.ID) {
			dues = append(dues, due{next.At, announce(s, e, max(0, next.At.Day()-s.Party.Now.Day()))})
		}
	}
	slices.SortFunc(dues, func(a, b due) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.text, b.text)) })
	var lines []view.Line
	for _, d := range dues[:min(len(dues), mostComing)] {
		lines = append(lines, view.Line{Label: c.Calendar.Short(c.Date(d.at)), Text: d.text})
	}
	return lines
}

func announce(s model.Scene, e *model.Event, wait int) string {
	c := s.Campaign
	details := []string{"in " + form.Plural(wait, "day")}
	if wait < 2 {
		details[0] = [...]string{"today", "tomorrow"}[wait]
	}
	if e.Days > 1 {
		details = append(details, "for "+form.Plural(e.Days, "day"))
	}
	if e.Repeat.Unit != calendar.Once {
		details = append(details, c.Calendar.Describe(e.Repeat, e.First))
	}
	if c.Charges(e, s.Party.ID) {
		details = append(details, "costs "+c.Money(e.Cost))
	}
	return strings.TrimSpace(e.Title + " (" + strings.Join(details, "; ") + "). " + e.Text)
}
