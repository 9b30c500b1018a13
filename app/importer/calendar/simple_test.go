package calendar_test

import (
	"fmt"
	"testing"

	"bivouac/model/calendar"
)

const (
	simpleMonths = `[
		{"name": "Rime", "numberOfDays": 10, "numberOfLeapYearDays": 9, "startingWeekday": null},
		{"name": "Unused", "numberOfDays": 0, "numberOfLeapYearDays": 0},
		{"name": "Revel", "numberOfDays": 0, "numberOfLeapYearDays": 2, "intercalary": true, "intercalaryInclude": false},
		{"name": "Bloom", "numberOfDays": 11, "numberOfLeapYearDays": 11, "numericRepresentationOffset": 0}]`
	simpleWeek = `[{"name": "Sun"}, {"name": "Rain"}, {"name": "Wind"}, {"name": "Snow"}]`
	simpleBody = `{"id": "main", "currentDate": {"year": 4, "month": 0, "day": 0},
		"year": {"yearZero": 4, "firstWeekday": 1, "postfix": " AF"}, "leapYear": {"rule": "custom", "customMod": 4},
		"months": ` + simpleMonths + `, "weekdays": ` + simpleWeek + `, "time": {"hoursInDay": 20, "minutesInHour": 60},
		"seasons": [{"name": "Green", "startingMonth": 3, "startingDay": 1}, {"name": "White", "startingMonth": 0, "startingDay": 4}],
		"moons": [{"name": "Eye", "cycleLength": 8, "cycleDayAdjust": 0,
			"firstNewMoon": {"yearReset": "none", "yearX": 2, "year": 4, "month": 0, "day": 1},
			"phases": [{"name": "Shut", "length": 1}, {"name": "Opening", "length": 3}, {"name": "Wide", "length": 3}]}]}`
	simpleNoteText = `{"name": "Market", "ownership": {"default": 0, "someone": 3},
		"pages": [{"type": "text", "text": {"content": "<p>Eels &amp; <b>ale</b>\u0002</p><ul><li>@UUID[Actor.1]{Hob}</li></ul><script>x()</script>"}}],
		"flags": {"foundryvtt-simple-calendar": {"noteData": {"repeats": 0,
			"startDate": {"year": 6, "month": 3, "day": 1}, "endDate": {"year": 6, "month": 3, "day": 3}}}}}`
	simplePreset = `{"calendar": ` + simpleBody + `, "notes": [` + simpleNoteText + `]}`
	simpleV2File = `{"exportVersion": 2, "calendars": [` + simpleBody + `, {"name": "Elven"}], "notes": {"main": [` + simpleNoteText + `]}}`
	simpleV1File = `{"currentDate": {"year": 1, "month": 4, "day": 2}, "yearSettings": {"yearZero": 1}, "leapYearSettings": {"rule": "none"},
		"monthSettings": ` + simpleMonths + `, "weekdaySettings": ` + simpleWeek + `,
		"seasonSettings": [{"name": "White", "startingMonth": 1, "startingDay": 1}, {"name": "Green", "startingMonth": 4, "startingDay": 2}],
		"moonSettings": [{"name": "Eye", "cycleLength": 8, "firstNewMoon": {"year": 1, "month": 4, "day": 2}}]}`
)

func TestSimpleCalendarLeapYearsMayShortenAndAddMonths(t *testing.T) {
	for _, file := range []string{simplePreset, simpleV2File} {
		wantDates(t, imported(t, file), map[calendar.Day]string{
			0: "Rain, 1 Rime 4", 8: "Rain, 9 Rime 4", 9: "1 Revel 4", 11: "Wind, 1 Bloom 4",
			31: "Wind, 10 Rime 5", 32: "Snow, 1 Bloom 5",
		})
	}
}

func TestSimpleCalendarRulesAreCarriedOver(t *testing.T) {
	for name, test := range map[string]struct {
		old, new string
		days     calendar.Day
		want     string
	}{
		"stale leap lengths":      {`"custom"`, `"none"`, 9, "Wind, 10 Rime 4"},
		"an interval of zero":     {`"customMod": 4`, `"customMod": 0`, 9, "Wind, 10 Rime 4"},
		"a starting year":         {`"customMod": 4`, `"customMod": 4, "startingYear": 1`, 30, "1 Revel 5"},
		"a festival in the week":  {`"intercalaryInclude": false`, `"intercalaryInclude": true`, 11, "Sun, 1 Bloom 4"},
		"a pinned month":          {`"startingWeekday": null`, `"startingWeekday": 4`, 0, "Snow, 1 Rime 4"},
		"the month after the pin": {`"startingWeekday": null`, `"startingWeekday": 4`, 11, "Wind, 1 Bloom 4"},
		"offset day numbers":      {`Offset": 0`, `Offset": 5`, 11, "Wind, 6 Bloom 4"},
		"a date out of range":     {`"month": 0, "day": 0`, `"month": 9, "day": 50`, 0, "Rain, 1 Rime 4"},
		"a year zero":             {`"year": 4`, `"year": 0`, 0, "Wind, 1 Rime 0"},
	} {
		t.Run(name, func(t *testing.T) {
			wantDates(t, imported(t, simplePreset, test.old, test.new), map[calendar.Day]string{test.days: test.want})
		})
	}
}

func TestSimpleCalendarVersion1CountsFromOne(t *testing.T) {
	c := imported(t, simpleV1File)
	wantDates(t, c, map[calendar.Day]string{0: "Snow, 2 Bloom 1"})
	wantPhases(t, c, map[calendar.Day]string{0: "New Moon"})
	if before, now := c.Calendar.Season(c.Today-1), c.Calendar.Season(c.Today); before != "White" || now != "Green" {
		t.Errorf("got %s, then %s", before, now)
	}
}

func TestSimpleCalendarMoonsWalkTheirPhasesAndReset(t *testing.T) {
	wantPhases(t, imported(t, simplePreset), map[calendar.Day]string{0: "Shut", 1: "Shut", 2: "Opening", 5: "Wide"})
	wantPhases(t, imported(t, simplePreset, `Adjust": 0`, `Adjust": 2`), map[calendar.Day]string{1: "Opening", 3: "Wide", 6: "Shut"})
	// Day 86 is 2 Rime 8, when a free moon is 5 days old.
	wantPhases(t, imported(t, simplePreset, `"none"`, `"leap-year"`), map[calendar.Day]string{86: "Shut", 87: "Opening"})
	// Day 65 is 2 Rime 7, which is counted from 2 Rime 6 with half a day added.
	wantPhases(t, imported(t, simplePreset, `"none"`, `"x-years"`), map[calendar.Day]string{65: "Wide", 68: "Shut", 69: "Opening", 86: "Wide"})
}

func TestSimpleCalendarRepeatsReachBackBeforeTheirNote(t *testing.T) {
	for repeats, want := range []string{
		"Market | once | Rain, 2 Bloom 6 | 3",
		"Market | every Rain | Rain, 1 Rime 4 | 3",
		"Market | every month on the 2nd | Wind, 2 Rime 4 | 3",
		"Market | every year on 2 Bloom | Snow, 2 Bloom 4 | 3",
	} {
		wantEvents(t, imported(t, simpleV2File, `"repeats": 0`, fmt.Sprint(`"repeats": `, repeats)), want)
	}
}

func TestSimpleCalendarNotesBecomePlainText(t *testing.T) {
	if got := imported(t, simpleV2File).Events[0].Text; got != "Eels & ale\n\n- Hob" {
		t.Errorf("got %q", got)
	}
}

func TestSimpleCalendarNotesAreHiddenUnlessEveryoneCouldReadThem(t *testing.T) {
	hidden := func(file string, oldNew ...string) bool { return imported(t, file, oldNew...).Events[0].Hidden }
	if !hidden(simpleV2File) || hidden(simplePreset) || hidden(simpleV2File, `"default": 0`, `"default": 2`) ||
		hidden(simpleV2File, `"ownership": {"default": 0`, `"permission": {"default": 2`) {
		t.Error("a note is hidden from the wrong people")
	}
}

func TestSimpleCalendarListsWhatItLeavesOut(t *testing.T) {
	c := imported(t, simpleV2File, `"year": 6, "month": 3`, `"year": 6, "month": 2`)
	wantSkipped(t, c, `"Elven"`, `"AF"`, "20 hours", `"Unused"`, `"Market": the year 6 has no Revel`)
}

func TestSimpleCalendarRefusesWhatItCannotDate(t *testing.T) {
	wantRefused(t, `{"exportVersion": 2, "calendars": []}`, "holds no calendar")
	wantRefused(t, `{"exportVersion": 3}`, "version 3")
	wantRefused(t, edited(t, simplePreset, `"custom"`, `"lunar"`), `"lunar"`)
}

func TestSimpleCalendarStartsGregorianLeapYearsFromItsStartingYear(t *testing.T) {
	c := imported(t, simplePreset, `"custom", "customMod": 4`, `"gregorian", "startingYear": 1`)
	for year, leaps := range map[int]bool{4: false, 5: true, 101: false, 401: true} {
		if _, err := c.Calendar.DayOf(year, 1, 1); (err == nil) != leaps {
			t.Errorf("Revel of %d: %v", year, err)
		}
	}
}

func TestSimpleCalendarWeekdaysCountYearZeroAsALeapYear(t *testing.T) {
	// Years 0 to 3 have 21, 20, 21 and 21 days in the week, but year 0 is counted as 20.
	c := imported(t, simplePreset, `"yearZero": 4`, `"yearZero": 0`, `"customMod": 4`, `"customMod": 4, "startingYear": 1`)
	wantDates(t, c, map[calendar.Day]string{0: "Snow, 1 Rime 4"})
}

func TestAWeeklyNoteGoesByItsWeekdaysPlace(t *testing.T) {
	c := imported(t, simpleV2File, `"repeats": 0`, `"repeats": 1`, `"Sun"`, `"Rain"`, `"Snow"`, `"Rain"`, `"Wind"`, `"Rain"`, `"day": 3}`, `"day": 1}`)
	if got := fmt.Sprint(eventDays(c, 9)); got != "[0 4 8]" {
		t.Errorf("got %s", got)
	}
}
