package model

import (
	"iter"
	"slices"
	"sort"

	"bivouac/model/calendar"
)

// Forever is later than any campaign gets.
const Forever Time = 1 << 60

// Redating is a jump in the date. Game time runs on unbroken, so that what was
// played before it keeps the dates that it had.
type Redating struct {
	From Time
	Date calendar.Day // at From
}

// Period is the game time from From up to, but not including, To.
type Period struct{ From, To Time }

// Holds reports whether a moment is in the period.
func (p Period) Holds(t Time) bool { return p.From <= t && t < p.To }

// era is a period through which the date runs without a jump.
type era struct {
	Period
	dayOne calendar.Day // the date that day 1 would have had
}

func (e era) date(t Time) calendar.Day { return e.dayOne + calendar.Day(t/Day) }

func (e era) timeOf(day calendar.Day) Time { return Time(day-e.dayOne) * Day }

// era is the one that follows the nth redating.
func (c *Campaign) era(n int) era {
	e := era{Period{0, Forever}, c.FirstDay}
	if n > 0 {
		r := c.Redatings[n-1]
		e.From, e.dayOne = r.From, r.Date-calendar.Day(r.From/Day)
	}
	if n < len(c.Redatings) {
		e.To = c.Redatings[n].From
	}
	return e
}

func (c *Campaign) eraAt(t Time) int {
	return sort.Search(len(c.Redatings), func(i int) bool { return c.Redatings[i].From > t })
}

// eras yields, with their numbers, the parts of the eras that lie in a period.
func (c *Campaign) eras(within Period) iter.Seq2[int, era] {
	return func(yield func(int, era) bool) {
		for n := c.eraAt(within.From); n <= len(c.Redatings); n++ {
			e := c.era(n)
			if e.From, e.To = max(e.From, within.From), min(e.To, within.To); e.From >= e.To || !yield(n, e) {
				return
			}
		}
	}
}

// Date is the calendar's day for a moment of the game.
func (c *Campaign) Date(t Time) calendar.Day { return c.era(c.eraAt(t)).date(t) }

// Periods are the game time that bears a date: none if the date was jumped over,
// and several if it was set back.
func (c *Campaign) Periods(day calendar.Day) (periods []Period) {
	for _, e := range c.eras(Period{0, Forever}) {
		if p := (Period{max(e.From, e.timeOf(day)), min(e.To, e.timeOf(day+1))}); p.From < p.To {
			periods = append(periods, p)
		}
	}
	return periods
}

// TimeOf is the start of the last game day to bear a date or, if it was jumped
// over, of the day of the jump. It is negative before the campaign began.
func (c *Campaign) TimeOf(day calendar.Day) Time { return c.NextTimeOf(day, Forever) }

// NextTimeOf is TimeOf, but prefers the first such day to end after a moment.
func (c *Campaign) NextTimeOf(day calendar.Day, after Time) Time {
	if periods := c.Periods(day); len(periods) > 0 {
		i := min(len(periods)-1, sort.Search(len(periods), func(i int) bool { return periods[i].To > after }))
		return DayStart(periods[i].From.Day())
	}
	for _, r := range slices.Backward(c.Redatings) {
		if c.Date(r.From-1) <= day && day <= r.Date {
			return DayStart(r.From.Day())
		}
	}
	return c.era(0).timeOf(day)
}

// Redate gives a moment a date, from which the later ones run on.
func (c *Campaign) Redate(from Time, date calendar.Day) {
	if c.Redatings = slices.Clip(c.Redatings[:c.eraAt(from-1)]); from == 0 {
		c.FirstDay = date
	} else if c.Date(from) != date {
		c.Redatings = append(c.Redatings, Redating{from, date})
	}
}

// Translate renames every day that a party has reached, for a change of calendar.
func (c *Campaign) Translate(rename func(calendar.Day) calendar.Day) {
	old, reached := *c, Period{}
	for _, p := range c.Parties {
		reached.To = max(reached.To, p.Now+1)
	}
	c.FirstDay, c.Redatings = rename(old.FirstDay), nil
	for _, e := range old.eras(reached) {
		for at := e.From; at < e.To; at = DayStart(at.Day() + 1) {
			if date := rename(e.date(at)); date != c.Date(at) {
				c.Redatings = append(c.Redatings, Redating{at, date})
			}
		}
	}
}

// Leader is the party that has played the furthest.
func (c *Campaign) Leader() *Party {
	leader := c.Parties[0]
	for _, p := range c.Parties {
		if p.Met > leader.Met {
			leader = p
		}
	}
	return leader
}
