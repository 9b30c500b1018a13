package calendar

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestABadCalendarIsRefusedWithItsReason(t *testing.T) {
	for want, spoil := range map[string]func(*Definition){
		`"Frost": it needs at least one day`: func(d *Definition) { d.Months[0].Days = 0 },
		"the 2nd month: it needs a name":     func(d *Definition) { d.Months[1].Name = " " },
		"one line of plain text":             func(d *Definition) { d.Weekdays[0] = "a\nb" },
		"length of its name":                 func(d *Definition) { d.Moons[0].Name = strings.Repeat("é", 101) },
		"number of months":                   func(d *Definition) { d.Months = make([]Month, MaxMonths+1) },
		"days in a week":                     func(d *Definition) { d.Weekdays = nil },
		"first weekday":                      func(d *Definition) { d.FirstWeekday = 8 },
		"days in a year":                     func(d *Definition) { d.Months[0].Days = MaxYearDays },
		"not a festival":                     func(d *Definition) { d.Months, d.Seasons = d.Months[1:2], nil },
		"take away more days":                func(d *Definition) { d.Months[2].LeapDays[0].Days = -21 },
		"every 0 years":                      func(d *Definition) { d.Months[3].Years[0].Every = 0 },
		"years to repeat":                    func(d *Definition) { d.Months[3].Years = LeapRule{{Every: 997}, {Every: 991}} },
		"days in its cycle":                  func(d *Definition) { d.Moons[0].Cycle = math.NaN() },
		"no year in which it resets":         func(d *Definition) { d.Moons[0].Reset.Years = LeapRule{{Every: 1, Not: true}} },
		"its day of Dusk":                    func(d *Definition) { d.Seasons[0].Day = 24 },
		"every season has a length":          func(d *Definition) { d.Seasons[1].Length = 9 },
	} {
		def := small()
		spoil(&def)
		if _, err := New(def); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACalendarSharesNothingWithItsDefinitions(t *testing.T) {
	given := small()
	given.Months[2].LeapDays[0].Years = LeapRule{{Every: 4}}
	c := build(t, given)
	for _, def := range []Definition{given, c.Definition()} {
		def.Weekdays[0], def.Seasons[0].Day, def.Moons[0].Cycle = "Changed", 1, 1
		def.Months[2].LeapDays[0].Years[0].Every, def.Months[3].Years[0].Every = 9, 9
	}
	if got := c.Definition(); !reflect.DeepEqual(got, small()) {
		t.Errorf("got %+v", got)
	}
}

func TestADefinitionSurvivesBeingSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		def := anyDefinition(t)
		saved, err := json.Marshal(def)
		if err != nil {
			t.Fatal(err)
		}
		var loaded Definition
		if err := json.Unmarshal(saved, &loaded); err != nil || !reflect.DeepEqual(loaded, def) {
			t.Fatalf("%s gave %+v (%v)", saved, loaded, err)
		}
	})
}
