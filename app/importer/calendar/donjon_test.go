package calendar_test

import (
	"testing"

	"bivouac/model/calendar"
)

const donjonFile = `{"year_len": 30, "n_months": 3, "months": ["Été", "Fall"], "month_len": {"Été": 10, "Fall": "12", "2": 8},
	"week_len": 4, "weekdays": ["One"], "year": 10, "first_day": 2, "events": 1, "era": "of Kings",
	"n_moons": 2, "moons": ["Eye"], "lunar_cyc": {"Eye": 16, "1": 5}, "lunar_shf": {"Eye": 14},
	"notes": {"10-2-10": "Fair\nBring <coin>", "10-2-9": "Eve", "10-9-1": "Lost"}}`

func TestDonjonTrustsItsCountsAndRunsOnFromItsYear(t *testing.T) {
	wantDates(t, imported(t, donjonFile), map[calendar.Day]string{
		0: "Weekday 3, 1 Été 10", 10: "One, 1 Fall 10", 29: "Weekday 4, 8 Month 3 10", 30: "One, 1 Été 11",
	})
}

func TestDonjonMoonsCountTheFirstWeekdayAndRoundDown(t *testing.T) {
	// Today is donjon's day 302, and (302 - 14) / 16 is whole.
	wantPhases(t, imported(t, donjonFile), map[calendar.Day]string{
		-1: "Waning Crescent", 0: "New Moon", 1: "New Moon", 2: "Waxing Crescent", 8: "Full Moon",
	})
}

func TestDonjonNotesComeInDateOrderAndTheRestIsListed(t *testing.T) {
	c := imported(t, donjonFile)
	wantEvents(t, c, "Eve | once | One, 9 Fall 10 | 1", "Fair | once | Weekday 2, 10 Fall 10 | 1")
	wantSkipped(t, c, `"Lost"`, `"era"`, "sky events")
	if got := c.Events[1].Text; got != "Fair\nBring <coin>" {
		t.Errorf("got %q", got)
	}
}

func TestDonjonMonthsOfOneNameShareALength(t *testing.T) {
	c := imported(t, donjonFile, `"Fall"]`, `"Été"]`, `"year_len": 30`, `"year_len": 28`)
	wantDates(t, c, map[calendar.Day]string{19: "Weekday 2, 10 Été (2) 10"})
}

func TestDonjonRefusesAYearThatItsMonthsDoNotFill(t *testing.T) {
	wantRefused(t, edited(t, donjonFile, `"year_len": 30`, `"year_len": 31`), "add up to 30")
	wantRefused(t, edited(t, donjonFile, `"2": 8`, `"2": 0`), "at least one day")
}
