package command

import (
	"fmt"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// SetDate says what today's date is. No time passes: the watches that were played
// keep their dates, and so do the events.
type SetDate struct{ Today form.Maybe[calendar.Day] }

// Fields are the date.
func (c *SetDate) Fields(s model.Scene) []form.Field {
	c.Today = form.Some(s.Campaign.Date(s.Party.Now))
	return []form.Field{{Key: "date", Label: "Today is", Value: form.Optional(&c.Today, DateValue(s)), Required: true}}
}

// Run sets it.
func (c *SetDate) Run(t *model.Turn) {
	t.Label = "setting the date"
	if c.Today.Value != t.Campaign.Date(t.Party.Now) {
		t.Arrange("Today is %s", t.Campaign.Calendar.Format(c.Today.Value))
		jumpTo(t, c.Today.Value)
	}
}

// jumpTo changes the date from the watch that the party is about to play.
func jumpTo(t *model.Turn, today calendar.Day) {
	c, p := t.Campaign, t.Party
	days := today - c.Date(p.Now)
	if days == 0 {
		return
	}
	if leader := c.Leader(); leader.Met > p.Met {
		t.Refuse("%s has played further, and those days keep their dates; set the date with that party in hand", leader.Name)
		return
	}
	if days < 0 && p.Met > 0 {
		t.Arrange("What was played keeps its dates, and events that have come don't come again")
	}
	for i := range c.Events {
		// A campaign that is only being placed in the calendar has missed nothing that repeats.
		if e := &c.Events[i]; p.Met > 0 || e.Repeat.Unit == calendar.Once {
			tellSkipped(t, e, model.Period{From: p.Met, To: p.Met + model.Time(days)*model.Day})
		}
	}
	from := min(p.Met, p.Now)
	c.Redate(from, c.Date(from)+days)
	p.Warned = 0
}

// tellSkipped names an event that would have come in a period that won't be played.
func tellSkipped(t *model.Turn, e *model.Event, gap model.Period) {
	const most = 99
	var first calendar.Day
	times := 0
	for o := range t.Campaign.Occurrences(e, gap) {
		if times++; times == 1 {
			first = o.Date
		} else if times > most {
			break
		}
	}
	if times == 0 {
		return
	}
	when := t.Campaign.Calendar.Format(first)
	switch {
	case times == 1:
		when = "on " + when
	case times > most:
		when = fmt.Sprintf("over %d times from %s", most, when)
	default:
		when = fmt.Sprintf("%d times from %s", times, when)
	}
	if e.Cost > 0 {
		when += ", and its " + t.Campaign.Money(e.Cost) + " isn't paid"
	}
	tellOf(t, e, "This skips %s %s", e.Title, when)
}

// tellOf notes a change to an event, in a line that is as secret as the event.
func tellOf(t *model.Turn, e *model.Event, format string, args ...any) {
	was := t.Because(e.Thing)
	t.Arrange(format, args...)
	t.Because(was)
}
