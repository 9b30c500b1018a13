package model

import (
	"cmp"
	"fmt"
	"strings"

	"bivouac/model/form"
)

// Time is whole minutes since the first watch of the campaign's first day.
type Time int64

// Lengths of time. A game day runs from its first watch, at 06:00, to the next.
const (
	Hour      Time = 60
	Day            = 24 * Hour
	FirstHour      = 6
)

// MaxDays is the furthest that one action moves the clock.
const MaxDays = 3660

// Day is the day of the campaign, from 1.
func (t Time) Day() int { return int(t/Day) + 1 }

// DayStart is the time at which a day of the campaign begins.
func DayStart(day int) Time { return Time(day-1) * Day }

// Clock is the time of day: "22:00".
func (t Time) Clock() string {
	minutes := (t + FirstHour*Hour) % Day
	return fmt.Sprintf("%02d:%02d", minutes/Hour, minutes%Hour)
}

// Length words a length of time in the largest unit that keeps it exact.
func (t Time) Length() string {
	switch {
	case t > Day && t%Day == 0:
		return form.Plural(int(t/Day), "day")
	case t >= Hour && t%Hour == 0:
		return form.Plural(int(t/Hour), "hour")
	}
	return form.Plural(int(t), "minute")
}

// Watches names the watches of a day, which divide it evenly.
type Watches []string

// Length is the length of one watch.
func (w Watches) Length() Time { return Day / Time(len(w)) }

// Index is the watch of the day that holds t, from 0.
func (w Watches) Index(t Time) int { return int(t % Day / w.Length()) }

// Start is the start of the watch that holds t.
func (w Watches) Start(t Time) Time { return t - t%w.Length() }

// End is the start of the watch after the one that holds t.
func (w Watches) End(t Time) Time { return w.Start(t) + w.Length() }

// Name is the name of the watch that holds t.
func (w Watches) Name(t Time) string { return w[w.Index(t)] }

// When writes a moment as the journal does: "Day 12, night".
func (w Watches) When(t Time) string { return fmt.Sprintf("Day %d, %s", t.Day(), w.Name(t)) }

// Moment is When with the time of day, as the window writes it: "Day 12, night, 22:00".
func (w Watches) Moment(t Time) string { return w.When(t) + ", " + t.Clock() }

// Left words the time from now to a later moment, in the unit that fits (S6): watches
// and days if it runs to the end of a watch, and otherwise hours and minutes.
func (w Watches) Left(now, until Time) string {
	if until != w.Start(until) || until-now < w.Length() {
		return (until - now).Span()
	}
	watches := int((until - w.Start(now)) / w.Length())
	return twoUnits(form.Count{Name: "day", N: watches / len(w)}, form.Count{Name: "watch", N: watches % len(w)})
}

// Span words a length of time in its two largest units: "2 hours 20 minutes".
func (t Time) Span() string {
	return twoUnits(form.Count{Name: "day", N: int(t / Day)}, form.Count{Name: "hour", N: int(t % Day / Hour)}, form.Count{Name: "minute", N: int(t % Hour)})
}

func twoUnits(parts ...form.Count) string {
	var said []string
	for _, part := range parts {
		if part.N > 0 && len(said) < 2 {
			said = append(said, form.Plural(part.N, part.Name))
		}
	}
	return cmp.Or(strings.Join(said, " "), "0 minutes")
}
