package calendar

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestADateConvertsToItsDayAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, start := build(t, anyDefinition(t)), anyDay(t)
		for day := start; day < start+100; day++ {
			date := c.Date(day)
			if back, err := c.DayOf(date.Year, date.Month, date.Day); back != day || err != nil {
				t.Fatalf("day %d is %+v, which is day %d (%v)", day, date, back, err)
			}
		}
	})
}

func TestConsecutiveDaysHaveConsecutiveDates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		def := anyDefinition(t)
		c, start := build(t, def), anyDay(t)
		for day := start; day < start+300; day++ {
			a, b := c.Date(day), c.Date(day+1)
			nextYear := a.Year + 1
			if nextYear == 0 && !def.YearZero {
				nextYear = 1
			}
			sameMonth := b.Year == a.Year && b.Month == a.Month && b.Day == a.Day+1
			newMonth := b.Day == 1 && (b.Year == a.Year && b.Month > a.Month || b.Year == nextYear)
			if !sameMonth && !newMonth {
				t.Fatalf("%+v is followed by %+v", a, b)
			}
		}
	})
}

// picks is the plain reading of a leap rule, to check the package's tables against.
func picks(rule LeapRule, year int) bool {
	for _, term := range rule {
		if (year-term.Offset)%term.Every == 0 {
			return !term.Not
		}
	}
	return len(rule) == 0
}

func TestAYearsLengthIncludesItsLeapDaysAndMonths(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		def := anyDefinition(t)
		def.YearZero = true
		c, day := build(t, def), anyDay(t)
		year, want := c.Date(day).Year, 0
		for _, m := range def.Months {
			if !picks(m.Years, year) {
				continue
			}
			want += m.Days
			for _, l := range m.LeapDays {
				if picks(l.Years, year) {
					want += l.Days
				}
			}
		}
		if first, last := c.Year(day); int(last-first)+1 != want || day < first || day > last {
			t.Fatalf("year %d of day %d runs from %d to %d, want %d days", year, day, first, last, want)
		}
	})
}

func TestYearMinusOnePrecedesOneUnlessThereIsAYearZero(t *testing.T) {
	for yearZero, want := range map[bool]int{false: -1, true: 0} {
		def := small()
		def.YearZero = yearZero
		c := build(t, def)
		if got := c.Date(-1).Year; got != want || c.Date(0).Year != 1 {
			t.Errorf("year zero %v: the year before 1 is %d, want %d", yearZero, got, want)
		}
		if _, err := c.DayOf(0, 0, 1); (err == nil) != yearZero {
			t.Errorf("year zero %v: asking for it gave %v", yearZero, err)
		}
	}
}

func TestAnUnnumberedDayTakesAPositionButNoNumber(t *testing.T) {
	def := small()
	def.Months[0].LeapDays = []LeapDay{{Name: "Still Day", Days: 1, Festival: true, After: 2, Unnumbered: true}}
	c := build(t, def)
	for day, want := range []string{"Ash, 1 Frost 1", "Birch, 2 Frost 1", "Still Day 1", "Cedar, 3 Frost 1"} {
		if got := c.Format(Day(day)); got != want || c.Date(Day(day)).Day != day+1 {
			t.Errorf("day %d is %q at position %d, want %q", day, got, c.Date(Day(day)).Day, want)
		}
	}
}

func TestANamedLeapDayGivesItsName(t *testing.T) {
	c := build(t, small())
	day := on(t, c, "21 Harvest 4")
	if before, got := c.Date(day-1).Name, c.Date(day).Name; before != "" || got != "Gleaning" {
		t.Errorf("got %q then %q", before, got)
	}
}

func TestWildDayNumbersAreHarmless(t *testing.T) {
	c := build(t, small())
	for _, day := range []Day{math.MinInt, math.MaxInt} {
		c.Week(day)
		c.Year(day)
		c.Month(day)
		c.Moons(day)
		c.Season(day)
		c.Next(Repeat{Unit: Monthly}, 0, day)
		c.Next(Repeat{Unit: Yearly}, day, 0)
		if _, err := c.Parse(c.Format(day)); err == nil {
			t.Errorf("%s was accepted", c.Format(day))
		}
	}
}

func TestDateAndNextDoNotAllocate(t *testing.T) {
	c := build(t, small())
	repeats := mixedRepeats()
	allocations := testing.AllocsPerRun(10, func() {
		c.Date(7_000_000)
		for _, r := range repeats {
			c.Next(r, 5, 7_000_000)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
