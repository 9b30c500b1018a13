package model

import (
	"iter"
	"slices"

	"bivouac/model/calendar"
)

// Each occurrence of an event has one moment in game time, the same for every party:
// the first that bears its date and hour. A party meets it as Party.Met passes that
// moment, which happens once, since Met never goes back.

// Occurrence is one coming of an event.
type Occurrence struct {
	Date calendar.Day
	At   Time
}

// Occurrences yields those of an event that begin in a period, in order.
func (c *Campaign) Occurrences(e *Event, within Period) iter.Seq[Occurrence] {
	return func(yield func(Occurrence) bool) {
		for n, era := range c.eras(within) {
			for day := range e.Starts(c.Calendar, era.date(era.From), era.date(era.To-1)) {
				if o := (Occurrence{day, era.timeOf(day) + e.Offset}); era.Holds(o.At) && c.isFresh(e, o, n) && !yield(o) {
					return
				}
			}
		}
	}
}

// isFresh reports whether an occurrence in the nth era has had no earlier moment.
func (c *Campaign) isFresh(e *Event, o Occurrence, n int) bool {
	for earlier := range n {
		era := c.era(earlier)
		if at := era.timeOf(o.Date) + e.Offset; era.Holds(at) && at >= e.Since {
			return false
		}
	}
	return o.At >= e.Since
}

// Due is the next occurrence that lies ahead of a party, whether or not it concerns them.
func (c *Campaign) Due(e *Event, p *Party) (Occurrence, bool) {
	for o := range c.Occurrences(e, Period{p.Met, Forever}) {
		return o, true
	}
	return Occurrence{}, false
}

// Over reports whether a party has lived through an event for good, or began after
// it. One whose date was jumped over never came.
func (c *Campaign) Over(e *Event, p *Party) bool {
	if _, due := c.Due(e, p); due {
		return false
	}
	return e.First < c.FirstDay || slices.ContainsFunc(c.Periods(e.First), func(day Period) bool {
		at := DayStart(day.From.Day()) + e.Offset
		return day.Holds(at) && at < p.Met
	})
}

// Outset is the Since of an event that a party is setting now. It is as early as
// any party could still meet it, but not before the date was last set back: the
// event is new to the days that are being played again.
func (c *Campaign) Outset(setter *Party) Time {
	since := setter.Met
	for _, p := range c.Parties {
		since = min(since, p.Met)
	}
	for n := c.eraAt(setter.Met); n > 0; n-- {
		if now := c.era(n); now.dayOne < c.era(n-1).dayOne {
			return max(since, now.From)
		}
	}
	return since
}

// eventsBefore yields the acting party's events that it has yet to meet, up to the
// end of a watch. After a change of watches they may lie before its start, though
// never on an earlier day. It is Occurrences, made quick for every watch of a forecast.
func (t *Turn) eventsBefore(start, end Time) iter.Seq2[*Event, Occurrence] {
	return func(yield func(*Event, Occurrence) bool) {
		c, dawn := t.Campaign, start-start%Day
		if len(c.Events) == 0 {
			return
		}
		for n, era := range c.eras(Period{max(t.Party.Met, dawn), end}) {
			today := era.date(dawn)
			for i := range c.Events {
				e := &c.Events[i]
				o := Occurrence{today, dawn + e.Offset}
				if e.First != today && e.Repeat.Unit == calendar.Once || !era.Holds(o.At) || !e.Concerns(t.Party.ID) {
					continue
				}
				if day, ok := e.Next(c.Calendar, today); ok && day == today && c.isFresh(e, o, n) && !yield(e, o) {
					return
				}
			}
		}
	}
}
