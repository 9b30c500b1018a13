package calendar_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bivouac/model/calendar"
)

const (
	fantasyHead = `{"name": "Vale", "dynamic_data": {"year": 1, "timespan": 0, "day": 1, "epoch": 999, "hour": null},
	"static_data": {
		"year_data": {"first_day": 2, "overflow": true, "global_week": ["Sun", "Rain", "Wind", "Snow"],
			"timespans": [{"name": "Rime", "type": "month", "length": 10, "interval": 1},
				{"name": "Fool&#39;s Day", "type": "intercalary", "length": 1},
				{"name": "Bloom", "type": "month", "length": "9", "offset": 0}],
			"leap_days": [{"name": "Leap", "timespan": 2, "day": 3, "interval": "4", "offset": 0, "intercalary": false}]},
		"moons": [{"name": "Eye", "cycle": "16", "shift": 1, "granularity": 4, "hidden": false}],
		"seasons": {"data": [{"name": "White", "timespan": 0, "day": 1, "transition_length": 4, "duration": 1.5},
			{"name": "Green", "timespan": 2, "day": 2, "transition_length": 14.5}],
			"global_settings": {"periodic_seasons": false, "season_offset": 2}},
		"eras": [{"name": "Age of Ash", "date": {"year": 3, "timespan": 0, "day": 5}, "settings": {"ends_year": false}}],
		"settings": {"hide_events": false}},
	"categories": [{"id": 0, "name": "Feasts"}, {"id": 0, "name": "GM's Plots", "category_settings": {"hide": true}}],`
	fantasyFile       = fantasyHead + `"events": []}`
	fantasyWithEvents = fantasyHead + `"events": [
		{"name": "Siege", "event_category_id": "gms-plots", "data": {"date": [2, 2, 3], "conditions": [["Day", "0", ["1"]]], "has_duration": true, "duration": 9}},
		{"name": "Feast", "event_category_id": "feasts", "data": {"date": [], "conditions": [["Month", "0", ["2"]], ["&&"], ["Day", "0", ["10"]]]}},
		{"name": "Rent", "settings": {"hide": true}, "data": {"conditions": [["Day", "0", [5]]]}},
		{"name": "Howl", "event_category_id": -1, "data": {"conditions": [["", [["Moons", "0", ["0", "2"]]]]]}},
		{"name": "Thaw", "data": {"conditions": [["Season", "0", [1]], ["&&"], ["Season", "8", [1]]]}},
		{"name": "Moot", "data": {"conditions": [["Weekday", "0", ["Sun"]], ["&&"], ["Weekday", "8", ["2"]]]}},
		{"name": "Rite", "data": {"conditions": [["Month", "0", ["0"]], ["&&"], ["Day", "0", ["2"]], ["||"], ["Day", "0", ["3"]]]}},
		{"name": "Market", "data": {"conditions": [["Weekday", "0", ["Wind"]]]}},
		{"name": "Rare market", "data": {"conditions": [["Weekday", "0", ["Wind"]]], "limited_repeat": true, "limited_repeat_num": 9}},
		{"name": "Fete", "data": {"conditions": [["Month", "0", ["2"]], ["&&"], ["Weekday", "0", ["Sun"]], ["&&"], ["Weekday", "14", ["1"]]]}},
		{"name": "Never", "data": {"conditions": [["Weekday", "0", ["Sun"]], ["&&"], ["Weekday", "8", ["4"]]]}},
		{"name": "Omen", "data": {"conditions": [["Random", "0", ["5", "1"]]]}},
		{"name": "Not Sun", "data": {"conditions": [["!", [["Weekday", "0", ["Sun"]]]]]}},
		{"name": "Helper", "settings": {"hide_full": true}, "data": {"date": [1, 0, 1]}},
		{"name": "Broken", "data": {"duration": "long"}}]}`
)

func TestFantasyCalendarRulesAreCarriedOver(t *testing.T) {
	const running, restarting = `"overflow": true`, `"overflow": false`
	for name, test := range map[string]struct {
		edits []string
		dates map[calendar.Day]string
	}{
		"as it is": {nil, map[calendar.Day]string{
			-1: "Sun, 10 Bloom -1", 0: "Rain, 1 Rime 1", 10: "Fool's Day 1", 11: "Snow, 1 Bloom 1", 80: "Rain, 10 Bloom 4",
		}},
		"a year zero":        {[]string{`"hide_events"`, `"year_zero_exists": true, "x"`}, map[calendar.Day]string{-21: "Rain, 1 Rime 0"}},
		"a restarting week":  {[]string{running, restarting}, map[calendar.Day]string{0: "Sun, 1 Rime 1", 11: "Sun, 1 Bloom 1"}},
		"a week of its own":  {[]string{running, restarting, `"9"`, `9, "week": ["Up", "Down"]`}, map[calendar.Day]string{14: "Down, 4 Bloom 1"}},
		"a current day of 0": {[]string{`"timespan": 0, "day": 1`, `"timespan": 2, "day": 0`}, map[calendar.Day]string{0: "Fool's Day 1"}},
		"a festival leap day": {
			[]string{`"intercalary": false`, `"intercalary": true`},
			map[calendar.Day]string{73: "Wind, 3 Bloom 4", 74: "4 Bloom 4", 75: "Snow, 5 Bloom 4"},
		},
		"an unnumbered leap day": {
			[]string{`"intercalary": false`, `"intercalary": true, "not_numbered": true`},
			map[calendar.Day]string{74: "Leap 4", 75: "Snow, 4 Bloom 4"},
		},
	} {
		t.Run(name, func(t *testing.T) { wantDates(t, imported(t, fantasyFile, test.edits...), test.dates) })
	}
}

func TestFantasyCalendarIntervalsPickTheirYears(t *testing.T) {
	const interval = `"interval": "4", "offset": 0`
	for _, test := range []struct {
		edits []string
		years []int
	}{
		{[]string{interval, `"interval": "12,!6,3"`}, []int{3, 9, 12}},
		{[]string{interval, `"interval": "+!5,4", "offset": 1`}, []int{1, 9}},
		{[]string{interval, `"interval": 6`}, []int{6, 12}},
		{[]string{interval, `"interval": "2,5", "offset": 7, "cyclic_interval": true`}, []int{2, 5, 9, 12}},
		// The month comes in years 1, 4, 7 and 10, and its leap day every second time.
		{[]string{interval, `"interval": "2"`, `"9", "offset": 0`, `9, "interval": 3, "offset": 1`}, []int{4, 10}},
	} {
		var got []int
		c := imported(t, fantasyFile, test.edits...)
		for year := 1; year <= 12; year++ {
			if _, err := c.Calendar.DayOf(year, 2, 10); err == nil {
				got = append(got, year)
			}
		}
		if !slices.Equal(got, test.years) {
			t.Errorf("%s: got %v, want %v", test.edits[1], got, test.years)
		}
	}
}

func TestFantasyCalendarRefusesByNameARuleThatWouldShiftDates(t *testing.T) {
	wantRefused(t, edited(t, fantasyFile, `"ends_year": false`, `"ends_year": true`), `"Age of Ash" ends its year early`)
	wantRefused(t, edited(t, fantasyFile, `"intercalary": false`, `"adds_week_day": true`), `"Leap" adds a day`)
	wantRefused(t, edited(t, fantasyFile, `"9"`, `9, "week": ["Up"]`), `"Bloom" has a week of its own`)
	wantRefused(t, edited(t, fantasyFile, `"4"`, `"4,often"`), `"Leap": its interval`)
}

func TestAnEraThatCutsNoDaysIsOnlyListed(t *testing.T) {
	ending := imported(t, fantasyFile, `"timespan": 0, "day": 5`, `"timespan": 2, "day": 9`, `"ends_year": false`, `"ends_year": true`)
	wantSkipped(t, ending, `"Age of Ash"`)
}

func TestYearsCountAfreshInAnEraThatRestarts(t *testing.T) {
	c := imported(t, fantasyFile, `"ends_year": false}}`, `"restart": true}},
		{"name": "Calm", "date": {"year": 5, "timespan": 0, "day": 1}}, {"name": "Dawn", "date": {"year": 9}, "settings": {"starting_era": true}}`)
	wantDates(t, c, map[calendar.Day]string{
		-1: "Sun, 10 Bloom -1 Dawn", 43: "Wind, 4 Rime 3 Dawn", 44: "Snow, 5 Rime 1 Age of Ash", 60: "Wind, 1 Rime 2 Age of Ash", 81: "Wind, 1 Rime 3 Calm",
	})
	for day := calendar.Day(-30); day < 120; day++ {
		if read, err := c.Calendar.ParseNear(c.Calendar.Format(day), 50); read != day || err != nil {
			t.Errorf("%s is read as %d (%v)", c.Calendar.Format(day), read, err)
		}
	}
	if day, err := c.Calendar.ParseNear("1 Rime 2", 50); day != 60 || err != nil {
		t.Errorf("a bare year gives %d (%v)", day, err)
	}
	if _, err := c.Calendar.ParseNear("4 Rime 1", 50); err == nil || !strings.Contains(err.Error(), "4 Rime 3 Dawn") {
		t.Errorf("a day before its era gives %v", err)
	}
}

func TestFantasyCalendarMoonsRoundAsTheyAreTold(t *testing.T) {
	for setting, phases := range map[string]map[calendar.Day]string{
		`"cycle_rounding": "round"`:                       {0: "New Moon", 2: "New Moon", 3: "First Quarter", 9: "Full Moon"},
		`"cycle_rounding": "floor"`:                       {0: "Last Quarter", 4: "New Moon", 5: "First Quarter"},
		`"cycle_rounding": "ceil"`:                        {0: "New Moon", 1: "New Moon", 2: "First Quarter", 5: "First Quarter", 6: "Full Moon"},
		`"custom_phase": true, "custom_cycle": "2,2,0,3"`: {0: "Full Moon", 1: "Full Moon", 2: "New Moon", 7: "Last Quarter"},
	} {
		wantPhases(t, imported(t, fantasyFile, `"hidden": false`, setting), phases)
	}
}

func TestAHiddenMoonIsSecret(t *testing.T) {
	for _, edits := range [][]string{nil, {`"hidden": false`, `"hidden": true`}, {`"hide_events": false`, `"hide_moons": true`}} {
		if got := imported(t, fantasyFile, edits...).Calendar.Moons(0)[0].Secret; got != (edits != nil) {
			t.Errorf("%q: secret is %v", edits, got)
		}
	}
}

func TestFantasyCalendarSeasonsGoByDateOrByLength(t *testing.T) {
	dated := imported(t, fantasyFile).Calendar
	periodic := imported(t, fantasyFile, `"periodic_seasons": false`, `"periodic_seasons": true`).Calendar
	got := fmt.Sprintln(dated.Season(11), dated.Season(12), periodic.Season(1), periodic.Season(7), periodic.Season(8))
	if got != "White Green Green White Green\n" {
		t.Errorf("got %s", got)
	}
}

func TestFantasyCalendarConditionsBecomeRepeatsOrAreListed(t *testing.T) {
	c := imported(t, fantasyWithEvents)
	wantEvents(t, c,
		"Siege | once | Sun, 3 Bloom 2 | 9",
		"Feast | every year on 10 Bloom, when there is one | Rain, 10 Bloom 4 | 1",
		"Rent | every month on the 5th | Rain, 5 Rime 1 | 1",
		"Howl | every Full Moon of Eye | Sun, 8 Rime 1 | 4",
		"Thaw | every year on 2 Bloom | Sun, 2 Bloom 1 | 1",
		"Moot | every month on the 2nd Sun | Sun, 8 Rime 1 | 1",
		"Rite | every year on 2 Rime | Wind, 2 Rime 1 | 1",
		"Rite | every year on 3 Rime | Snow, 3 Rime 1 | 1",
		"Market | every Wind | Wind, 2 Rime 1 | 1",
		"Fete | every year on the last Sun of Bloom | Sun, 6 Bloom 1 | 1",
	)
	wantSkipped(t, c, `"Rare market"`, `"Never"`, `"Omen"`, `"Not Sun"`, `"Helper"`, `"Broken"`)
}

func TestFantasyCalendarHidesByEventCategoryOrCalendar(t *testing.T) {
	for _, all := range []bool{false, true} {
		for _, e := range imported(t, fantasyWithEvents, `"hide_events": false`, fmt.Sprint(`"hide_events": `, all)).Events {
			if e.Hidden != (all || e.Title == "Siege" || e.Title == "Rent") {
				t.Errorf("with hide_events %v, %s has hidden %v", all, e.Title, e.Hidden)
			}
		}
	}
}

func TestPlainHolidaysFallOnTheirDays(t *testing.T) {
	const rime2 = `["Month", "0", ["0"]], ["&&"], ["Day", "0", ["2"]], ["&&"], `
	for _, test := range []struct {
		conditions string
		overflow   bool
		want       string // in the first five years, of 20 days each
	}{
		{rime2 + `["Year", "2", ["4"]]`, true, "[61 82]"},
		{rime2 + `["Year", "4", ["1"]], ["&&"], ["Year", "5", ["4"]]`, true, "[21 41]"},
		{rime2 + `["Year", "6", ["2", "1"]]`, true, "[1 41 82]"},
		{rime2 + `["Weekday", "0", ["Rain"]]`, false, "[1 21 41 61 82]"},
		{rime2 + `["Weekday", "0", ["Rain"]]`, true, "[]"},
		{`["Epoch", "6", ["30", "4"]]`, true, "[4 34 64 94]"},
		{`["Year", "0", ["1"]], ["&&"], ["Weekday", "2", ["2"]]`, false, "[1 5 9 12 16]"},
		{`["Year", "0", ["1"]], ["&&"], ["Weekday", "0", [2]]`, false, "[1 5 9 12 16]"},
		{`["Year", "0", ["1"]], ["&&"], ["Week", "0", ["1"]], ["&&"], ["Weekday", "0", ["Wind"]]`, false, "[2 13]"},
		// Bloom opens on Snow, so its first week has no Wind.
		{`["Year", "0", ["1"]], ["&&"], ["Week", "0", ["1"]], ["&&"], ["Weekday", "0", ["Wind"]]`, true, "[1]"},
		{`["Year", "0", ["1"]], ["&&"], ["Week", "0", ["2"]], ["&&"], ["Weekday", "0", ["Wind"]]`, true, "[5 14]"},
		{`["Year", "0", ["1"]], ["&&"], ["Weekday", "14", ["2"]], ["&&"], ["Weekday", "0", ["Wind"]]`, true, "[5 14]"},
		{`["Year", "0", ["2"]], ["&&"], ["Month", "0", ["2"]], ["&&"], ["Day", "2", ["3"]], ["&&"], ["Day", "3", ["5"]]`, true, "[33 34 35]"},
	} {
		c := imported(t, fantasyFile, `"overflow": true`, fmt.Sprint(`"overflow": `, test.overflow),
			`"events": []`, `"events": [{"name": "Feast", "data": {"conditions": [`+test.conditions+`]}}]`)
		if got := fmt.Sprint(eventDays(c, 100)); got != test.want {
			t.Errorf("%s, overflow %v: got %s, want %s; skipped %q", test.conditions, test.overflow, got, test.want, c.Skipped)
		}
	}
}
