package calendar

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestMoonsDoNotDriftOverLeapDays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		def := anyDefinition(t)
		c, day := build(t, def), anyDay(t)
		// Cycles are drawn in quarter days, so four make a whole number of days.
		later := day + Day(4*def.Moons[0].Cycle)*Day(between(t, "cycles", 1, 1000))
		a, b := c.Moons(day)[0], c.Moons(later)[0]
		if a.Name != b.Name || math.Abs(a.Turn-b.Turn) > 1e-6 || a.Turn < 0 || a.Turn >= 1 {
			t.Fatalf("day %d has %+v, and day %d %+v", day, a, later, b)
		}
	})
}

func TestTheUsualMoonIsFullForOneNight(t *testing.T) {
	c := build(t, small())
	for day, want := range map[Day]string{-1: "Waning Crescent", 0: "New Moon", 7: "First Quarter", 13: "Waxing Gibbous", 14: "Full Moon", 15: "Waning Gibbous"} {
		if got := c.Moons(day)[0].Name; got != want {
			t.Errorf("day %d: got %s, want %s", day, got, want)
		}
	}
	if turn := c.Moons(14)[0].Turn; math.Abs(turn-0.5) > 1e-6 {
		t.Errorf("the full moon's turn is %v", turn)
	}
}

func TestAResetMoonIsNewOnItsDateInEachResetYear(t *testing.T) {
	def := small()
	def.Moons[0].Reset = MoonReset{Years: fourYears, Month: 2, Day: 5}
	c := build(t, def)
	for _, text := range []string{"5 Harvest 4", "5 Harvest 1204", "5 Harvest -5"} {
		day := on(t, c, text)
		next, _ := c.Next(Repeat{Unit: Lunar}, day-500, day-9)
		if got := c.Moons(day)[0].Name; got != "New Moon" || next != day {
			t.Errorf("%s: %s, and the next new moon is %s", text, got, c.Format(next))
		}
	}
}

func TestTheLastSeasonRunsOnIntoTheNewYear(t *testing.T) {
	c := build(t, small())
	for text, want := range map[string]string{"19 Frost 2": "Cold", "20 Frost 2": "Warm", "9 Dusk 2": "Warm", "10 Dusk 2": "Cold"} {
		if got := c.Season(on(t, c, text)); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestSeasonsWithLengthsFollowOneAnother(t *testing.T) {
	def := small()
	def.Seasons, def.SeasonsFrom = []Season{{Name: "Wet", Length: 10.5}, {Name: "Dry", Length: 5}}, 2
	c := build(t, def)
	for day, want := range map[Day]string{1: "Dry", 2: "Wet", 12: "Wet", 13: "Dry", 17: "Dry", 18: "Wet"} {
		if got := c.Season(day); got != want {
			t.Errorf("day %d is %s, want %s", day, got, want)
		}
	}
}
