package calendar

import (
	"cmp"
	"errors"
	"fmt"
)

// Unit is what a Repeat counts.
type Unit string

// The units of a Repeat. Their values are saved in campaigns.
const (
	Once Unit = ""
	// Daily counts every day, festivals included.
	Daily Unit = "days"
	// Weekly keeps to the first day's weekday. If the first day is outside the
	// week, it takes the weekday that follows.
	Weekly Unit = "weeks"
	// Monthly keeps to the first day's number, and passes over festivals. In a
	// month that is too short, it falls on the last day.
	Monthly Unit = "months"
	// Yearly keeps to the first day's date. A leap day comes only in the years
	// that have it. A day that a leap year takes away gives way to the month's last.
	Yearly Unit = "years"
	// Lunar falls on the day that a moon enters a phase.
	Lunar Unit = "moon"
)

// Last is the Repeat.Nth of the last such weekday in a month.
const Last = -1

// Repeat says how an event comes round again. The zero value is once. Dates and
// weekdays are taken from the event's first day, so a Repeat still means
// something when the calendar is changed.
type Repeat struct {
	Unit Unit `json:"unit,omitempty"`
	// Every is the number of units between occurrences; 0 means 1. Lunar ignores it.
	Every int `json:"every,omitempty"`
	// Nth moves a Monthly or Yearly event to the nth of its weekday in the
	// month, counted from the end if negative. A month with too few uses the nearest.
	Nth int `json:"nth,omitempty"`
	// ByWeek makes Nth count the month's weeks, of which the first and last may be
	// short. The event misses a month in which that week lacks its weekday.
	ByWeek bool `json:"by_week,omitempty"`
	// Exact makes a Monthly or Yearly event fall wherever its very day exists,
	// and nowhere else: it misses short months, and every month includes festivals.
	Exact bool `json:"exact,omitempty"`
	// Day is the number that a Monthly event keeps to, if an edit has left the
	// month of its first day too short to have it.
	Day int `json:"day,omitempty"`
	// Moon indexes Definition.Moons, and Phase indexes PhaseNames(Moon).
	Moon  int `json:"moon,omitempty"`
	Phase int `json:"phase,omitempty"`
	// Within is the number of days, from the first, in which it may begin; 0 is for ever.
	Within int `json:"within,omitempty"`
}

// Until is the last day on which an event with this first day may begin, if it has an end.
func (r Repeat) Until(first Day) (last Day, ends bool) { return first + Day(r.Within-1), r.Within > 0 }

func (r Repeat) every() int { return max(r.Every, 1) }

// Check says what is wrong with a repeat in this calendar. Next treats one
// that fails as happening once.
func (c *Calendar) Check(r Repeat) error {
	switch r.Unit {
	case Once:
		return nil
	case Daily:
		return within("the number of days between repeats", cmp.Or(r.Every, 1), 1, MaxEveryDays)
	case Weekly, Monthly, Yearly:
		return cmp.Or(
			within("the number of weeks, months or years between repeats", cmp.Or(r.Every, 1), 1, MaxEvery),
			within("the count of the weekday in its month", r.Nth, -MaxYearDays, MaxYearDays),
			within("the day of the month", r.Day, 0, MaxYearDays),
		)
	case Lunar:
		if r.Moon < 0 || r.Moon >= len(c.moons) {
			return errNoMoon
		}
		if r.Phase < 0 || r.Phase >= len(c.moons[r.Moon].Phases) {
			return errNoPhase
		}
		return nil
	}
	return fmt.Errorf("events repeat by days, weeks, months, years or a moon, not by %q", r.Unit)
}

// These are made once because swapping the calendar can leave Next meeting them all day.
var (
	errNoMoon  = errors.New("the event follows a moon that this calendar doesn't have")
	errNoPhase = errors.New("the event follows a phase that its moon doesn't have")
)
