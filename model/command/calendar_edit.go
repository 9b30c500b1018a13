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
		e.First, e.Repeat.Day, e.Pinned = e.First+shift, 0, nil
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
		e.Repeat, e.First, exact = days.Event(e.Repeat, e.First, today)
		byMonth := e.Repeat.Unit == calendar.Monthly || e.Repeat.Unit == calendar.Yearly
		if byMonth {
			var came []calendar.Day
			for o := range old.Occurrences(was, model.Period{To: leader.Met}) {
				came = append(came, rename(o.Date))
			}
			e.Pinned = pins(cal, e, came)
		}
		awaited, pending := old.Due(was, leader)
		next, due := c.Due(e, leader)
		switch day := rename(awaited.Date); {
		case !exact:
			if pending && !due {
				e.First = c.Date(leader.Now) + 1
			}
			tellOf(t, e, "The date of %s is gone, so it is set for %s", e.Title, Schedule(c, *e))
		case pending && (!due || byMonth && next.Date > day && !cal.SameMonth(next.Date, day)):
			tellOf(t, e, "This skips %s on %s", e.Title, old.Calendar.Format(awaited.Date))
		}
	}
}

// pins are the days on which an event came and on which its repeat no longer falls,
// as when it came on the last day of a month that is now longer.
func pins(cal *calendar.Calendar, e *model.Event, came []calendar.Day) []calendar.Day {
	slices.Sort(came)
	return slices.DeleteFunc(slices.CompactFunc(came, cal.SameMonth), func(day calendar.Day) bool {
		next, ok := cal.Next(e.Repeat, e.First, day)
		return ok && next == day
	})
}
