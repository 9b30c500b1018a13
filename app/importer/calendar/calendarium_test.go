package calendar_test

import (
	"fmt"
	"strings"
	"testing"

	importer "bivouac/app/importer/calendar"
	"bivouac/model/calendar"
)

const (
	calendariumTerms = `[{"interval": 4}]`
	calendariumFile  = `{"name": "Vale", "current": {"year": 1, "month": 0, "day": 1},
		"static": {"firstWeekDay": 1, "overflow": true, "weekdays": ` + simpleWeek + `,
			"months": [{"name": " Rime ", "type": "month", "length": 10}, {"name": "Revel", "type": "intercalary", "length": 1}, {"name": "Bloom", "type": "month", "length": 9}],
			"leapDays": [{"name": "Leap", "timespan": 2, "intercalary": false, "offset": "0", "interval": ` + calendariumTerms + `}],
			"moons": [{"name": "Eye", "cycle": 24, "offset": null}],
			"eras": [{"name": "Ash", "date": {"year": 3, "month": 0, "day": 5}, "endsYear": false}]},
		"seasonal": {"type": "Periodic", "offset": 0, "seasons": [{"name": "White", "duration": 10, "peak": 1, "month": 0, "day": 1}, {"name": "Green", "duration": 8, "month": 0, "day": 4}]},
		"events": []}`
	seasonal, predecessor = `"seasonal"`, `"unused"`
)

func TestCalendariumRulesAreCarriedOver(t *testing.T) {
	const leap, year = `"intercalary": false`, `"year": 1`
	for name, test := range map[string]struct {
		edits []string
		dates map[calendar.Day]string
	}{
		"as it is":                   {nil, map[calendar.Day]string{0: "Rain, 1 Rime 1", 10: "Revel 1", 11: "Snow, 1 Bloom 1", 80: "Rain, 10 Bloom 4"}},
		"an offset":                  {[]string{`"overflow"`, `"offset": 2, "overflow"`}, map[calendar.Day]string{0: "Snow, 1 Rime 1"}},
		"a restarting week":          {[]string{`true`, `false`}, map[calendar.Day]string{0: "Sun, 1 Rime 1", 11: "Sun, 1 Bloom 1"}},
		"a leap day in a festival":   {[]string{`"timespan": 2`, `"timespan": 1`}, map[calendar.Day]string{71: "2 Revel 4", 72: "Rain, 1 Bloom 4"}},
		"a leap day outside":         {[]string{leap, `"intercalary": true, "after": "2"`}, map[calendar.Day]string{73: "3 Bloom 4", 74: "Wind, 4 Bloom 4"}},
		"after 0 is last":            {[]string{leap, `"intercalary": true, "after": 0`}, map[calendar.Day]string{80: "10 Bloom 4"}},
		"but first in the old":       {[]string{leap, `"intercalary": true, "after": 0`, seasonal, predecessor}, map[calendar.Day]string{71: "Leap 4", 72: "Sun, 1 Bloom 4"}},
		"a leap year before zero":    {[]string{year, `"year": -4`}, map[calendar.Day]string{20: "Snow, 10 Bloom -4"}},
		"a current year of 0":        {[]string{year, `"year": 0`}, map[calendar.Day]string{0: "Rain, 1 Rime 0"}},
		"a year cut short, long ago": {[]string{year, `"year": 4`, `"endsYear": false`, `"endsYear": true`}, map[calendar.Day]string{0: "Rain, 1 Rime 4"}},
	} {
		t.Run(name, func(t *testing.T) { wantDates(t, imported(t, calendariumFile, test.edits...), test.dates) })
	}
	wantRefused(t, edited(t, calendariumFile, `"endsYear": false`, `"endsYear": true`), `"Ash" is yet to end its year early`)
	wantRefused(t, edited(t, calendariumFile, calendariumTerms, `[{"interval": 997}, {"interval": 991}]`), "repeats within 100000 years")
}

func TestCalendariumLeapTermsPickTheirYears(t *testing.T) {
	for terms, leaps := range map[string]func(year int) bool{
		`[{"interval": 40}, {"interval": 4}, {"interval": 20, "exclusive": true}]`: func(y int) bool { return y%4 == 0 && y%20 != 0 || y%40 == 0 },
		`[{"interval": 3, "exclusive": true}]`:                                     func(y int) bool { return y%3 != 0 },
		`[{"interval": 2}, {"interval": 3, "exclusive": true}, {"interval": 5}, {"interval": 7, "exclusive": true}]`: func(y int) bool {
			return y%2 == 0 && y%3 != 0 || y%5 == 0 && y%7 != 0
		},
	} {
		c := imported(t, calendariumFile, calendariumTerms, terms, `"0"`, `"1"`)
		for year := 1; year < 500; year++ {
			if _, err := c.Calendar.DayOf(year, 2, 10); (err == nil) != leaps(year-1) {
				t.Fatalf("%s, year %d: %v", terms, year, err)
			}
		}
	}
}

func TestCalendariumsMoonsAndSeasonsWaitForFestivals(t *testing.T) {
	c := imported(t, calendariumFile)
	wantPhases(t, c, map[calendar.Day]string{0: "New Moon", 13: "Full Moon", 25: "New Moon"})
	wantPhases(t, imported(t, calendariumFile, seasonal, predecessor), map[calendar.Day]string{12: "Full Moon", 24: "New Moon"})
	full, _ := c.Calendar.Next(calendar.Repeat{Unit: calendar.Lunar, Phase: 12}, 0, 0)
	dated := imported(t, calendariumFile, "Periodic", "Dated").Calendar
	if got := fmt.Sprintln(full, c.Calendar.Season(11), c.Calendar.Season(12), dated.Season(2), dated.Season(3)); got != "13 White Green White Green\n" {
		t.Errorf("got %s", got)
	}
}

func TestCalendariumEventsFallOnTheirDays(t *testing.T) {
	for event, want := range map[string]string{
		`"type": "Date", "date": {"year": 2, "month": 2, "day": 1}`:                                              "[31]",
		`"type": "Date", "date": {"year": 2, "month": 2, "day": 40}`:                                             "[]",
		`"type": "Undated", "date": {"year": 2, "month": 2, "day": 1}`:                                           "[]",
		`"type": "Range", "date": {"year": 1, "month": 0, "day": 10}, "end": {"year": 1, "month": 2, "day": 1}`:  "[9 10 11]",
		`"type": "Recurring", "date": {"year": [null, null], "month": 0, "day": 2}`:                              "[1 21 41]",
		`"type": "Recurring", "date": {"year": [2, null], "month": 0, "day": [2, 3]}`:                            "[21 22 41 42]",
		`"type": "Recurring", "date": {"year": [null, 1], "month": [null, null], "day": 1}`:                      "[0 10 11]",
		`"type": "Recurring", "date": {"year": 3, "month": [1, 2], "day": 1}`:                                    "[50 51]",
		`"date": {"year": null, "month": null, "day": null}`:                                                     "[]",
		`"date": {"year": null, "month": 1, "day": null}`:                                                        "[10 30 50]",
		`"date": {"year": null, "month": 2, "day": 9}, "end": {"year": null, "month": 0, "day": 1}`:              "[19 20 39 40 59 60]",
		`"date": {"year": 1, "month": 0, "day": 2}, "formulas": [{"number": 25}]`:                                "[1 26 51]",
		`"date": {"year": 1, "month": 0, "day": 2}, "formulas": [{"number": 4}], "end": {"month": 0, "day": 10}`: "[1 5 9]",
	} {
		c := imported(t, calendariumFile, `"events": []`, `"events": [{"name": "Feast", `+event+`}]`)
		if got := fmt.Sprint(eventDays(c, 60)); got != want {
			t.Errorf("%s: got %s, want %s; skipped %q", event, got, want, c.Skipped)
		} else if want == "[]" {
			wantSkipped(t, c, `"Feast"`)
		}
	}
}

func TestAFileOfSeveralCalendarsGivesAnyAndReadsTheFirst(t *testing.T) {
	text := `{"calendars": [` + calendariumFile + `,` + edited(t, calendariumFile, "Vale", "Hill", `"year": 1`, `"year": 7`) + `]}`
	file, err := importer.Open(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	if second, err := file.Calendar(1); err != nil || fmt.Sprint(file.Names, second.Calendar.Date(second.Today).Year) != "[Vale Hill] 7" {
		t.Errorf("got %q (%v)", file.Names, err)
	}
	wantSkipped(t, imported(t, text), `the calendar "Hill"`)
	wantRefused(t, `{"calendars": []}`, "holds no calendar")
}
