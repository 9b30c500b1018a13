package calendar

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Calendar is a checked Definition, ready for arithmetic. It never changes, so
// it may be shared freely.
//
// Inside the package, years are counted straight through zero; shownYear and
// countedYear convert at the edges.
type Calendar struct {
	def    Definition
	months []month
	moons  []moon
	eras   []Era
	// A year is its fixed part, plus each leap that picks it.
	fixed tally
	leaps []leap
	// A day divided by meanYear is within slack years of its own year.
	meanYear float64
	slack    int
	// veiled leaves the secret moons out.
	veiled bool
}

type month struct {
	Month
	// label is the name, with a number if another month has it too.
	label    string
	years    pattern
	leapDays []leapDay
	week     []string
	// steady is the size of a month that is the same every year, else zero.
	steady tally
}

type leapDay struct {
	LeapDay
	label string
	years pattern
}

// tally measures time three ways, since festivals count as days but move
// neither the week nor the count of months.
type tally struct{ days, weekdays, months int }

func (t tally) plus(u tally, times int) tally {
	return tally{t.days + u.days*times, t.weekdays + u.weekdays*times, t.months + u.months*times}
}

type leap struct {
	years pattern
	adds  tally
}

// New checks a definition and prepares it. Its errors are written for the GM.
func New(def Definition) (*Calendar, error) {
	if err := def.check(); err != nil {
		return nil, err
	}
	c := &Calendar{def: def.clone()}
	for _, m := range c.def.Months {
		if err := c.addMonth(m); err != nil {
			return nil, fmt.Errorf("the month %q: %w", m.Name, err)
		}
	}
	for _, m := range c.def.Moons {
		prepared, err := newMoon(m)
		if err != nil {
			return nil, fmt.Errorf("the moon %q: %w", m.Name, err)
		}
		c.moons = append(c.moons, prepared)
	}
	c.labelMonths()
	c.listEras()
	c.measureYear()
	return c, nil
}

// Definition returns a copy that the caller may change.
func (c *Calendar) Definition() Definition { return c.def.clone() }

func (c *Calendar) addMonth(def Month) error {
	years, err := newPattern(def.Years)
	if err != nil {
		return err
	}
	m := month{Month: def, years: years, week: def.Weekdays}
	if len(m.week) == 0 {
		m.week = c.def.Weekdays
	}
	adds := daysTally(def.Days, def.Festival)
	if !def.Festival {
		adds.months = 1
	}
	c.addLeap(years, adds)
	if len(def.Years) == 0 && len(def.LeapDays) == 0 {
		m.steady = adds
	}
	for _, day := range def.LeapDays {
		years, err := newPattern(def.Years, day.Years)
		if err != nil {
			return err
		}
		m.leapDays = append(m.leapDays, leapDay{LeapDay: day, years: years})
		c.addLeap(years, daysTally(day.Days, def.Festival && !day.MovesWeek || day.Festival))
	}
	slices.SortStableFunc(m.leapDays, func(a, b leapDay) int { return cmp.Compare(a.After, b.After) })
	c.months = append(c.months, m)
	return nil
}

func daysTally(days int, festival bool) tally {
	if festival {
		return tally{days: days}
	}
	return tally{days: days, weekdays: days}
}

func (c *Calendar) addLeap(years pattern, adds tally) {
	if years.total() == years.period() {
		c.fixed = c.fixed.plus(adds, 1)
		return
	}
	c.leaps = append(c.leaps, leap{years, adds})
}

func (c *Calendar) measureYear() {
	c.meanYear = float64(c.fixed.days)
	wander := 0.0
	for _, l := range c.leaps {
		c.meanYear += l.years.share() * float64(l.adds.days)
		// Twice, because days are counted from year 1, which has strayed too.
		wander += 2 * l.years.wander() * math.Abs(float64(l.adds.days))
	}
	c.slack = int(wander/c.meanYear) + 1
}
