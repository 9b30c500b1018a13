package calendar

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const walkDays = 600

// agreesWithWalk checks Next against a plain statement of the rule, asked of each day in turn.
func agreesWithWalk(t *rapid.T, c *Calendar, r Repeat, first Day, falls func(Day) bool) {
	from := first
	for day := first; day < first+walkDays; day++ {
		if !falls(day) {
			continue
		}
		for ; from <= day; from++ {
			if got, ok := c.Next(r, first, from); !ok || got != day {
				t.Fatalf("%s from %s: got %s (%v), want %s", c.Describe(r, first), c.Format(from), c.Format(got), ok, c.Format(day))
			}
		}
	}
	if got, ok := c.Next(r, first, from); ok && got < first+walkDays {
		t.Fatalf("%s: also falls on %s", c.Describe(r, first), c.Format(got))
	}
}

// anyOrdinaryDay has a weekday, and so a number too.
func anyOrdinaryDay(t *rapid.T, c *Calendar) Day {
	day := anyDay(t)
	for c.Date(day).Weekday == "" {
		day++
	}
	return day
}

func TestWeeklyAgreesWithAWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := build(t, anyDefinition(t))
		first := anyOrdinaryDay(t, c)
		agreesWithWalk(t, c, Repeat{Unit: Weekly}, first, func(day Day) bool { return c.Date(day).Weekday == c.Date(first).Weekday })
	})
}

func TestEveryFewWeeksAgreesWithAWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := build(t, anyRunningWeek(t))
		first, every, seen := anyOrdinaryDay(t, c), between(t, "every", 2, 5), -1
		agreesWithWalk(t, c, Repeat{Unit: Weekly, Every: every}, first, func(day Day) bool {
			if c.Date(day).Weekday != c.Date(first).Weekday {
				return false
			}
			seen++
			return seen%every == 0
		})
	})
}

func TestMonthlyAndYearlyAgreeWithAWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		def := anyDefinition(t)
		c := build(t, def)
		first := anyOrdinaryDay(t, c)
		number := func(d Date) int { return d.Number - def.Months[d.Month].NumberOffset }
		want := c.Date(first)
		sameNumber := func(day Day) bool {
			// Only an unnumbered day goes by a leap day's name.
			return number(c.Date(day)) == number(want) && !strings.HasPrefix(c.Short(day), "Feast")
		}
		agreesWithWalk(t, c, Repeat{Unit: Monthly, Exact: true}, first, sameNumber)
		agreesWithWalk(t, c, Repeat{Unit: Yearly, Exact: true}, first, func(day Day) bool {
			return c.Date(day).Month == want.Month && sameNumber(day)
		})
		every, months, due := between(t, "every", 1, 4), 0, true
		agreesWithWalk(t, c, Repeat{Unit: Monthly, Every: every}, first, func(day Day) bool {
			if date := c.Date(day); day > first && date.Day == 1 && !def.Months[date.Month].Festival {
				months++
				due = months%every == 0
			}
			falls := due && (sameNumber(day) || c.Date(day+1).Day == 1)
			due = due && !falls
			return falls
		})
	})
}

func TestAYearlyEventFallsOnceInEveryYearUnlessOnALeapDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, first := build(t, anyDefinition(t)), anyDay(t)
		r := Repeat{Unit: Yearly, Nth: between(t, "nth", Last, 3)}
		if a := c.anchor(r, first); a.isLeap() {
			return
		}
		_, end := c.Year(first + 500)
		for range 10 {
			day, ok := c.Next(r, first, end+1)
			start, last := c.Year(day)
			if again, _ := c.Next(r, first, day+1); !ok || start != end+1 || again <= last {
				t.Fatalf("after %s it falls on %s and %s", c.Format(end), c.Format(day), c.Format(again))
			}
			end = last
		}
	})
}

func TestNthWeekdayAgreesWithAWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := build(t, anyDefinition(t))
		first, nth := anyOrdinaryDay(t, c), between(t, "nth", 1, 4)
		weekday := c.Date(first).Weekday
		agreesWithWalk(t, c, Repeat{Unit: Monthly, Nth: nth, Exact: true}, first, func(day Day) bool {
			seen := 0
			for earlier := day - Day(c.Date(day).Day) + 1; earlier <= day; earlier++ {
				if c.Date(earlier).Weekday == weekday {
					seen++
				}
			}
			return c.Date(day).Weekday == weekday && seen == nth
		})
	})
}

func TestLunarFallsWhenTheMoonEntersItsPhase(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, phase := build(t, anyDefinition(t)), between(t, "phase", 0, 7)
		name := c.PhaseNames(0)[phase]
		agreesWithWalk(t, c, Repeat{Unit: Lunar, Phase: phase}, anyDay(t), func(day Day) bool {
			return c.Moons(day)[0].Name == name && c.Moons(day - 1)[0].Name != name
		})
	})
}

func TestAJumpFindsTheSameOccurrencesAsSingleDays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, first := build(t, anyDefinition(t)), anyDay(t)
		r := rapid.SampledFrom(mixedRepeats()).Draw(t, "repeat")
		agreesWithWalk(t, c, r, first, func(day Day) bool {
			next, ok := c.Next(r, first, day)
			return ok && next == day
		})
	})
}
