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
	c, now := s.Campaign, s.Campaign.Watches().Start(s.Party.Now)
	var dues []due
	for i := range c.Events {
		e, from := &c.Events[i], c.Date(now)
		if !e.Concerns(s.Party.ID) {
			continue
		}
		if e.Offset < now%model.Day {
			from++
		}
		if day, ok := c.Calendar.Next(e.Repeat, e.First, from); ok {
			at := c.TimeOf(day) + e.Offset
			dues = append(dues, due{at, announce(c, e, at.Day()-now.Day())})
		}
	}
	slices.SortFunc(dues, func(a, b due) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.text, b.text)) })
	var lines []view.Line
	for _, d := range dues[:min(len(dues), mostComing)] {
		lines = append(lines, view.Line{Label: c.Calendar.Short(c.Date(d.at)), Text: d.text})
	}
	return lines
}

func announce(c *model.Campaign, e *model.Event, wait int) string {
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
	if e.Cost > 0 {
		details = append(details, "costs "+e.Cost.String())
	}
	return strings.TrimSpace(e.Title + " (" + strings.Join(details, "; ") + "). " + e.Text)
}
