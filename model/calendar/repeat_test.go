package calendar

import (
	"strings"
	"testing"
)

func mixedRepeats() []Repeat {
	return []Repeat{
		{Unit: Daily, Every: 30},
		{Unit: Weekly},
		{Unit: Monthly},
		{Unit: Monthly, Nth: 2},
		{Unit: Yearly},
		{Unit: Yearly, Every: 4, Exact: true},
		{Unit: Lunar, Phase: 4},
	}
}

func TestRepeatsFallAsTheyAreDescribed(t *testing.T) {
	c := build(t, small())
	for _, test := range []struct {
		repeat             Repeat
		first, words, days string
	}{
		{Repeat{}, "3 Frost 1", "once", "3 Frost 1"},
		{Repeat{Unit: Daily, Every: 3}, "28 Frost 1", "every 3 days", "28 Frost 1; Fair 1; 3 Harvest 1"},
		{Repeat{Unit: Weekly}, "19 Frost 1", "every Cedar", "19 Frost 1; 27 Frost 1; 5 Harvest 1"},
		{Repeat{Unit: Weekly}, "Fair 1", "every Gorse", "Fair 1; 1 Harvest 1; 9 Harvest 1"},
		{Repeat{Unit: Weekly, Every: 2}, "3 Frost 1", "every 2 weeks on Cedar", "3 Frost 1; 19 Frost 1; 5 Harvest 1"},
		{Repeat{Unit: Monthly}, "1 Frost 1", "every month on the 1st", "1 Frost 1; 1 Harvest 1; 1 Dusk 1"},
		{Repeat{Unit: Monthly}, "22 Frost 1", "every month on the 22nd", "22 Frost 1; 20 Harvest 1; 22 Dusk 1"},
		{Repeat{Unit: Monthly, Every: 2}, "5 Frost 2", "every 2 months on the 5th", "5 Frost 2; 5 Dusk 2; 5 Harvest 3"},
		{Repeat{Unit: Monthly, Exact: true}, "22 Frost 1", "every month on the 22nd, when there is one", "22 Frost 1; 22 Dusk 1; 22 Frost 2"},
		{Repeat{Unit: Monthly, Exact: true}, "1 Frost 1", "every month on the 1st, festivals included", "1 Frost 1; Fair 1; 1 Harvest 1"},
		{Repeat{Unit: Monthly, Nth: Last}, "1 Frost 1", "every month on the last Ash", "25 Frost 1; 19 Harvest 1; 23 Dusk 1"},
		{Repeat{Unit: Yearly}, "21 Harvest 4", "every year on 21 Harvest, when there is one", "21 Harvest 4; 21 Harvest 8; 21 Harvest 12"},
		{Repeat{Unit: Yearly}, "2 Haze 3", "every year on 2 Haze, when there is one", "2 Haze 3; 2 Haze 6; 2 Haze 9"},
		{Repeat{Unit: Yearly, Exact: true}, "21 Harvest 4", "every year on 21 Harvest, when there is one", "21 Harvest 4; 21 Harvest 8; 21 Harvest 12"},
		{Repeat{Unit: Yearly, Every: 2, Exact: true}, "Fair -2", "every 2 years on Fair", "Fair -2; Fair 1; Fair 3"},
		{Repeat{Unit: Yearly, Nth: 2}, "1 Frost 1", "every year on the 2nd Ash of Frost", "9 Frost 1; 16 Frost 2; 15 Frost 3"},
		{Repeat{Unit: Lunar, Phase: 4}, "1 Frost 1", "every Full Moon of Pearl", "15 Frost 1; 12 Harvest 1; 20 Dusk 1"},
	} {
		first := on(t, c, test.first)
		if got := c.Describe(test.repeat, first); got != test.words {
			t.Errorf("got %q, want %q", got, test.words)
		}
		from := first - 100
		for want := range strings.SplitSeq(test.days, "; ") {
			got, ok := c.Next(test.repeat, first, from)
			if !ok || got != on(t, c, want) {
				t.Errorf("%s: got %s (%v), want %s", test.words, c.Format(got), ok, want)
			}
			from = got + 1
		}
		if _, more := c.Next(test.repeat, first, from); more != (test.repeat.Unit != Once) {
			t.Errorf("%s: goes on is %v", test.words, more)
		}
	}
}

func TestAWeeklyEventFiresEveryWeekAndAgainAfterGoingBack(t *testing.T) {
	c := build(t, small())
	_, end := c.Year(on(t, c, "1 Frost 2"))
	for range 2 {
		fired := 0
		for day, ok := Day(0), true; ok && day <= end; day, ok = c.Next(Repeat{Unit: Weekly}, 0, day+1) {
			fired++
		}
		if fired != 19 {
			t.Errorf("fired %d times in 146 weekdays", fired)
		}
	}
}

func TestARepeatThatDoesNotFitTheCalendarHappensOnce(t *testing.T) {
	c := build(t, small())
	for _, r := range []Repeat{
		{Unit: Lunar, Moon: 1},
		{Unit: Lunar, Phase: 8},
		{Unit: Lunar, Moon: -1},
		{Unit: Daily, Every: -1},
		{Unit: Monthly, Nth: -MaxYearDays - 1},
		{Unit: Yearly, Every: MaxEvery + 1},
		{Unit: "tides"},
	} {
		day, ok := c.Next(r, 5, 0)
		if _, again := c.Next(r, 5, 6); c.Check(r) == nil || !ok || day != 5 || again || !strings.HasPrefix(c.Describe(r, 5), "once") {
			t.Errorf("%+v falls on %d (%v), and again is %v", r, day, ok, again)
		}
	}
}

func TestTheSearchForADayThatNeverComesEnds(t *testing.T) {
	c := build(t, small())
	for _, unit := range []Unit{Monthly, Yearly} {
		if day, ok := c.Next(Repeat{Unit: unit, Nth: 9, Exact: true}, 0, 0); ok {
			t.Errorf("%s is the 9th of its weekday", c.Format(day))
		}
	}
}
