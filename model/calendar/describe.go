package calendar

import (
	"fmt"
	"slices"
)

// Describe puts a repeat into words, such as "every Thirdday".
func (c *Calendar) Describe(r Repeat, first Day) string {
	text := c.describeEndless(r, first)
	if last, ends := r.Until(first); ends && r.Unit != Once {
		text += ", until " + c.Short(last) + " " + c.YearName(last)
	}
	return text
}

func (c *Calendar) describeEndless(r Repeat, first Day) string {
	switch {
	case r.Unit == Once:
		return "once"
	case c.Check(r) != nil:
		return "once (its repeat doesn't fit this calendar)"
	case r.Unit == Daily:
		return everyText(r, "day")
	case r.Unit == Lunar && c.veiled && c.moons[r.Moon].Secret:
		return "now and again"
	case r.Unit == Lunar:
		m := &c.moons[r.Moon]
		return fmt.Sprintf("every %s of %s", m.Phases[r.Phase].Name, m.Name)
	}
	a := c.anchor(r, inRange(first))
	switch {
	case r.Unit == Weekly && r.every() == 1:
		return "every " + a.weekday
	case r.Unit == Weekly:
		return everyText(r, "week") + " on " + a.weekday
	case r.Unit == Monthly && r.Nth != 0:
		return everyText(r, "month") + " on " + nthText(r, a.weekday)
	case r.Unit == Monthly:
		return everyText(r, "month") + " on the " + ordinal(max(a.slot.number, 1)+a.span.NumberOffset) + c.exactText(r, &a)
	case r.Nth != 0:
		return everyText(r, "year") + " on " + nthText(r, a.weekday) + " of " + a.span.label
	}
	return everyText(r, "year") + " on " + c.Short(first) + c.exactText(r, &a)
}

func everyText(r Repeat, noun string) string {
	if r.every() == 1 {
		return "every " + noun
	}
	return "every " + count(r.Every, noun)
}

func nthText(r Repeat, weekday string) string {
	if r.ByWeek {
		return weekday + " in the " + NthName(r.Nth) + " week"
	}
	return "the " + NthName(r.Nth) + " " + weekday
}

// NthName words a Repeat.Nth: "4th", "last", "2nd last".
func NthName(nth int) string {
	switch {
	case nth == Last:
		return "last"
	case nth < 0:
		return ordinal(-nth) + " last"
	}
	return ordinal(nth)
}

// exactText says where a repeat can miss a month or a year.
func (c *Calendar) exactText(r Repeat, a *anchor) string {
	short := func(m month) bool {
		fewest, _ := m.lengths()
		return fewest < a.slot.number
	}
	switch {
	case r.Unit == Yearly:
		if a.isLeap() || r.Exact && short(*a.span.month) {
			return ", when there is one"
		}
	case !r.Exact:
	case slices.ContainsFunc(c.months, func(m month) bool { return !m.Festival && short(m) }):
		return ", when there is one"
	case r.every() == 1 && slices.ContainsFunc(c.months, func(m month) bool { return m.Festival && !short(m) }):
		return ", festivals included"
	}
	return ""
}
