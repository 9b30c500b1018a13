package calendar

import (
	"math"
	"slices"
)

// maxTries bounds the search for a day that may never come again, in years for
// a yearly event or a moon, and in months otherwise.
const maxTries = MaxLeapCycle

// Next returns the first occurrence, at or after from, of an event whose first
// day is first. That day is itself an occurrence, unless the repeat names a day
// of its own (a phase, or an Nth weekday): then it is only the earliest allowed.
func (c *Calendar) Next(r Repeat, first, from Day) (Day, bool) {
	day, comes := c.nextEndless(r, first, from)
	last, ends := r.Until(first)
	return day, comes && (!ends || day <= last)
}

func (c *Calendar) nextEndless(r Repeat, first, from Day) (Day, bool) {
	if first != inRange(first) || from > maxDays {
		return 0, false
	}
	from = max(from, first)
	switch {
	case r.Unit == Once || c.Check(r) != nil:
		return first, from == first
	case r.Unit == Daily:
		return from + Day(mod(int(first-from), r.every())), true
	case r.Unit == Lunar:
		return c.nextPhase(&c.moons[r.Moon], r.Phase, from)
	case from == first && (r.Nth == 0 && r.Day == 0 || r.Unit == Weekly):
		return first, true
	}
	a := c.anchor(r, first)
	if r.Unit == Yearly {
		return c.nextYearly(r, &a, from)
	}
	s := c.spanOf(from)
	for range maxTries {
		var day Day
		var ok bool
		if r.Unit == Weekly {
			day, ok = c.weeklyIn(&s, r, &a, from)
		} else {
			day, ok = c.monthlyIn(&s, r, &a)
		}
		if ok && day >= from {
			return day, true
		}
		c.advance(&s)
	}
	return 0, false
}

// anchor is what a repeat takes from its event's first day.
type anchor struct {
	span span
	slot slot
	// These are set if the repeat needs a weekday. weekdays counts the days in
	// the week before that one, from year 1.
	weekday          string
	column, weekdays int
}

func (c *Calendar) anchor(r Repeat, first Day) anchor {
	byWeekday, column := r.Unit == Weekly || r.Nth != 0, 0
	if byWeekday {
		first, column = c.nearestWeekday(first, 1)
	}
	a := anchor{span: c.spanOf(first), column: column}
	a.slot = a.span.slot(a.span.position(first))
	if r.Day != 0 {
		a.slot.number = r.Day
	}
	if byWeekday {
		a.weekday, a.weekdays = a.span.week[column], a.span.start.weekdays+a.slot.regular-1
	}
	return a
}

// firstOfWeekday is the first regular day in a month to have the anchor's weekday.
func (c *Calendar) firstOfWeekday(s *span, a *anchor) (regular int, ok bool) {
	column := a.column
	if column >= len(s.week) || s.week[column] != a.weekday {
		column = slices.Index(s.week, a.weekday)
	}
	regular = mod(column-c.firstColumn(s), len(s.week)) + 1
	return regular, column >= 0 && !s.Festival && regular <= s.size.weekdays
}

func (c *Calendar) weeklyIn(s *span, r Repeat, a *anchor, from Day) (Day, bool) {
	regular, ok := c.firstOfWeekday(s, a)
	for ; ok && regular <= s.regular; regular += len(s.week) {
		// A week cut short by the start of a month still counts as a week.
		weeks := -floorDiv(a.weekdays-(s.start.weekdays+regular-1), len(s.week))
		if mod(weeks, r.every()) != 0 || s.day(regular+len(s.leapDays)) < from {
			continue
		}
		if position, _ := s.findRegular(regular); s.day(position) >= from {
			return s.day(position), true
		}
	}
	return 0, false
}

func (c *Calendar) monthlyIn(s *span, r Repeat, a *anchor) (Day, bool) {
	months := s.start.months + s.size.months - a.span.start.months - a.span.size.months
	if s.size.days == 0 || mod(months, r.every()) != 0 || s.Festival && (!r.Exact || r.every() > 1) {
		return 0, false
	}
	if r.Nth != 0 {
		return c.nthWeekday(s, r, a)
	}
	if position, ok := s.findNumber(max(a.slot.number, 1)); ok {
		return s.day(position), true
	}
	return s.last(), !r.Exact
}

func (c *Calendar) nextYearly(r Repeat, a *anchor, from Day) (Day, bool) {
	year := c.yearOf(from)
	year += mod(a.span.year-year, r.every())
	for range maxTries {
		s := c.spanAt(year, a.span.index)
		if day, ok := c.yearlyIn(&s, r, a); ok && day >= from {
			return day, true
		}
		year += r.every()
	}
	return 0, false
}

func (c *Calendar) yearlyIn(s *span, r Repeat, a *anchor) (Day, bool) {
	switch {
	case r.Nth != 0:
		if day, ok := c.nthWeekday(s, r, a); ok || r.ByWeek {
			return day, ok
		}
	case a.slot.festival != nil:
		position, ok := s.findFestival(a.slot.festival)
		return s.day(position), ok
	default:
		if position, ok := s.findNumber(a.slot.number); ok {
			return s.day(position), true
		}
	}
	return max(s.last(), Day(c.yearStart(s.year).days)), !r.Exact && !a.isLeap()
}

// isLeap reports whether the anchor is a day that ordinary years lack.
func (a *anchor) isLeap() bool {
	return a.slot.festival != nil || len(a.span.Years) > 0 || a.slot.regular > a.span.Days
}

func (c *Calendar) nthWeekday(s *span, r Repeat, a *anchor) (Day, bool) {
	regular, ok := c.firstOfWeekday(s, a)
	if !ok {
		return 0, false
	}
	week, opens := len(s.week), c.firstColumn(s)
	there, nth := (s.regular-regular)/week+1, r.Nth
	if r.ByWeek {
		if nth < 0 {
			nth += (opens+s.regular-1)/week + 2
		}
		nth -= (opens + regular - 1) / week // the first week lacks this weekday
	} else if nth < 0 {
		nth += there + 1
	}
	nearest := min(max(nth, 1), there)
	position, _ := s.findRegular(regular + (nearest-1)*week)
	return s.day(position), nth == nearest || !r.Exact && !r.ByWeek
}

// nextPhase finds the first day at or past the start of a phase, so that even a
// phase shorter than a day comes round once in every cycle.
func (c *Calendar) nextPhase(m *moon, phase int, from Day) (Day, bool) {
	begins := -m.Lead
	for _, p := range m.Phases[:phase] {
		begins += p.Days
	}
	for range maxTries {
		newOn, until := c.newMoonFor(m, from)
		day := from
		if since := intoCycle(float64(from)-newOn-begins, m.Cycle); since >= 1 {
			day += Day(math.Ceil(m.Cycle - since))
		}
		if day <= until {
			return day, true
		}
		from = until + 1
	}
	return 0, false
}
