package calendar_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/ui/start"
	"bivouac/ui/uitest"
)

func edit(gm *uitest.GM) { gm.Tap("Calendar menu", "Edit the calendar") }

func TestTheEditorPreviewsEachChangeAndAppliesThemAsOneStep(t *testing.T) {
	gm := atCalendar(t)
	edit(gm)
	gm.Fill("Month 9's name", "Reaping")
	gm.Tap("Month 1's menu", "Add a leap day")
	gm.Sees("14 Reaping 1204", "has 361 days")
	gm.Fill("Month 1's leap day 1: years", "400, not 4")
	gm.Sees("has 360 days")
	gm.Tap("Month 2's menu", "Remove", "Week", "Add a weekday", "Moons")
	gm.Fill("Moon 1's age", "0")
	gm.Sees("14 Reaping 1204", "has 330 days, and a week has 8", "New Moon")
	gm.Tap("Apply")
	gm.Sees("14 Reaping 1204", "Autumn", "New Moon")
	gm.Press(uitest.Undo)
	gm.Sees("Thirdday, 14 Harvest 1204")
}

func TestTheEditorNamesAMistakeAndAppliesNothing(t *testing.T) {
	gm := atCalendar(t)
	before := gm.Table().Campaign()
	edit(gm)
	for _, bad := range []struct{ field, text, cause, mended string }{
		{"Month 1's years", "often", "write the years as", ""},
		{"Month 1's name", "", "it needs a name", "First"},
		{"Month 9's days", "3", "Today needs another date", "30"},
		{"Today is", "1 Nowhen 3", "Today is:", "1 First 3"},
	} {
		gm.Fill(bad.field, bad.text)
		gm.Press(uitest.Enter)
		gm.Sees(bad.cause)
		gm.Fill(bad.field, bad.mended)
		gm.Misses(bad.cause)
	}
	if gm.Table().Campaign() != before {
		t.Error("the campaign changed")
	}
}

func TestTheEditorKeepsWhatItDoesntShow(t *testing.T) {
	gm := atCalendar(t)
	def := calendar.Definition{
		Weekdays: []string{"A", "B, or C"}, FirstWeekday: 1, SeasonsFrom: 2.5,
		Months: []calendar.Month{
			{Name: "One", Days: 9, Weekdays: []string{"X", "Y"}, StartsOn: 2, NumberOffset: 4},
			{Name: "Two", Days: 9, LeapDays: []calendar.LeapDay{{Name: "Gap", Days: 1, Festival: true, After: 3, Unnumbered: true}}},
		},
		Seasons: []calendar.Season{{Name: "Wet", Length: 7.123456789012}},
		Moons: []calendar.Moon{{
			Name: "Eye", Cycle: 5.123456789012, Lead: 1, Stepped: true, Phases: []calendar.MoonPhase{{Name: "Shut", Days: 5, Turn: 0.1}},
			Reset: calendar.MoonReset{Years: calendar.LeapRule{{Every: 4}}, Month: 1, Day: 2, Gain: 0.5},
		}},
	}
	useCalendar(t, gm, def)
	edit(gm)
	gm.Tap("Month 2's menu", "Move up", "Week", "Seasons", "Moons", "Apply")
	def.Months[0], def.Months[1], def.Moons[0].Reset.Month = def.Months[1], def.Months[0], 0
	if got := gm.Table().Campaign().Calendar.Definition(); !reflect.DeepEqual(got, def) {
		t.Errorf("got  %+v\nwant %+v", got, def)
	}
}

func TestAnEventStaysWithItsMoon(t *testing.T) {
	gm := atCalendar(t)
	def := gm.Table().Campaign().Calendar.Definition()
	def.Moons = []calendar.Moon{{Name: "Red", Cycle: 9}, {Name: "Blue", Cycle: 20}, {Name: "Grey", Cycle: 30}}
	useCalendar(t, gm, def, model.Event{Title: "Howl", Repeat: calendar.Repeat{Unit: calendar.Lunar, Moon: 1}})
	edit(gm)
	gm.Tap("Moons", "Remove moon 1", "Apply", "Coming up")
	gm.Sees("Blue")
	edit(gm)
	gm.Tap("Moons", "Remove moon 1", "Apply")
	gm.Sees("The event Howl can't repeat")
}

func TestAPresetAndANewDateMoveNoPartyInGameTime(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("advance", `"days":2`)
	edit(gm)
	gm.Tap("Start from a preset", "Gregorian", "Apply", "Calendar menu", "Set today's date")
	gm.Type("29 Feb 2024")
	gm.Press(uitest.Enter)
	gm.Sees("Thursday, 29 February 2024", "Today · day 3")
}

func written(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "calendar.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const donjon = `{"year_len":20,"events":1,"n_months":2,"months":["Su\u0007n","Rain"],"month_len":{"Su\u0007n":10,"Rain":10},
"week_len":2,"weekdays":["Up","Down"],"n_moons":0,"year":77,"first_day":0,"notes":{"77-1-3":"Fe\u001bast\nBring \u009bale"}}`

func pick(gm *uitest.GM, path string) {
	gm.Fill("File name", path)
	gm.Press(uitest.Enter)
}

func TestAnImportIsPreviewedAndItsEventsAreSecretUnlessAsked(t *testing.T) {
	gm := atCalendar(t)
	gm.Tap("Calendar menu", "Import a calendar")
	pick(gm, written(t, "[]"))
	gm.Sees("not a calendar")
	pick(gm, written(t, donjon))
	gm.Sees("Sun 77", "1 event, secret", "The sky events that donjon generates.")
	gm.Press(uitest.Enter)
	e := gm.Table().Campaign().Events[0]
	if !e.Secret || e.Title != "Feast" || strings.ContainsFunc(strings.ReplaceAll(e.Text, "\n", ""), unicode.IsControl) {
		t.Errorf("the event is %+v", e)
	}
	gm.Press(uitest.Undo)
	gm.Sees("Harvest 1204")
	for range 2 {
		gm.Tap("Calendar menu", "Import a calendar")
		pick(gm, written(t, donjon))
		gm.Tap("Make the events public", "Use this calendar")
	}
	if events := gm.Table().Campaign().Events; len(events) != 1 || events[0].Secret {
		t.Errorf("the events are %+v", events)
	}
}

func TestANewCampaignMayStartOnAPresetOrAFile(t *testing.T) {
	gm := uitest.Start(t)
	gm.Fill(start.NameKey, "One")
	gm.Tap("Gregorian", "Create the campaign")
	gm.Sees("1 January 2000")
	gm.Leave()
	gm.Fill(start.NameKey, "Two")
	gm.Tap("From a file")
	pick(gm, written(t, donjon))
	gm.Tap("Use this calendar", "Create the campaign", "Calendar")
	gm.Sees("Sun 77", "Feast")
}
