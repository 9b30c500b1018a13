package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/calendar"
)

// replaceCalendar changes to an unrelated calendar, in which dates mean nothing:
// everything stays as many days from today.
func replaceCalendar(t *model.Turn, cal *calendar.Calendar, today calendar.Day) {
	c := t.Campaign
	shift := today - c.Date(t.Party.Now)
	c.Calendar, c.Events = cal, slices.Clone(c.Events)
	c.Translate(func(day calendar.Day) calendar.Day { return day + shift })
	for i := range c.Events {
		e := &c.Events[i]
		e.First, e.Repeat.Day = e.First+shift, 0
		if e.Early.Given {
			e.Early.Value += shift
		}
	}
}

// editCalendar changes to another version of the calendar, in which the days that
// were played, and the events, keep their dates.
func editCalendar(t *model.Turn, cal *calendar.Calendar) {
	c, old := t.Campaign, *t.Campaign
	days, today := calendar.Translate(old.Calendar, cal), c.Date(t.Party.Now)
	rename := func(day calendar.Day) calendar.Day {
		day, _ = days.Day(day)
		return day
	}
	c.Calendar, c.Events = cal, slices.Clone(c.Events)
	c.Translate(rename)
	leader := c.Leader()
	for i := range c.Events {
		e, was := &c.Events[i], &old.Events[i]
		var exact bool
		if e.Repeat, e.First, exact = days.Event(e.Repeat, e.First, today); e.Early.Given {
			e.Early.Value = rename(e.Early.Value)
		}
		awaited, pending := old.Due(was, leader)
		next, due := c.Due(e, leader)
		switch dated := e.Repeat.Unit == calendar.Once || e.Repeat.Unit == calendar.Monthly || e.Repeat.Unit == calendar.Yearly; {
		case !exact:
			if pending && !due {
				e.First = c.Date(leader.Now) + 1
			}
			tellOf(t, e, "The date of %s is gone, so it is set for %s", e.Title, Schedule(c, *e))
		case !dated || !pending:
		case due && cal.SameMonth(next.Date, c.Date(leader.Now)) && cameThisMonth(&old, was, leader):
			e.Early.Value, e.Early.Given = c.Date(leader.Now), true
		case !due || next.Date > rename(awaited.Date) && !cal.SameMonth(next.Date, rename(awaited.Date)):
			tellOf(t, e, "This skips %s on %s", e.Title, old.Calendar.Format(awaited.Date))
		}
	}
}

// cameThisMonth reports whether a party has had this month's occurrence of an event.
func cameThisMonth(c *model.Campaign, e *model.Event, p *model.Party) bool {
	today := c.Date(p.Now)
	if next, due := c.Due(e, p); due && c.Calendar.SameMonth(next.Date, today) {
		return false
	}
	for o := range c.Occurrences(e, model.Period{From: c.TimeOf(c.Calendar.Month(today).First), To: p.Met}) {
		return c.Calendar.SameMonth(o.Date, today)
	}
	return false
}
