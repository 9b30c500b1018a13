package calendar_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/command"
	"bivouac/ui/theme"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

// atCalendar is a GM looking at 14 Harvest 1204, with two people who won't starve.
func atCalendar(t *testing.T) *uitest.GM {
	t.Helper()
	gm := uitest.Empty(t, "murdham")
	for _, name := range []string{"Ada", "Bram"} {
		gm.Given("add", `"name":"`+name+`","str":9,"agi":8,"wit":10,"coins":99,"items":{"ration":12,"water":12,"camping kit":1}`)
	}
	gm.Tap("Calendar")
	return gm
}

func press(gm *uitest.GM, keys ...fyne.KeyName) {
	for _, key := range keys {
		gm.Press(widgets.Bare(key))
	}
}

func wantDay(t *testing.T, gm *uitest.GM, want int) {
	t.Helper()
	if got := gm.Party().Now.Day(); got != want {
		t.Fatalf("%s is on day %d, want %d", gm.Party().Name, got, want)
	}
}

func useCalendar(t *testing.T, gm *uitest.GM, def calendar.Definition, events ...model.Event) {
	t.Helper()
	cal, err := calendar.New(def)
	if err != nil {
		t.Fatal(err)
	}
	if !gm.Shell().Do(&command.SetCalendar{Calendar: cal, Today: 3, Events: events}) {
		t.Fatal(gm.Shell().Notice.Text)
	}
}

func TestAPastDayTellsWhatHappenedInEachWatch(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("note", `"text":"A wolf howled."`)
	gm.Press(uitest.Play, uitest.Play, uitest.Play)
	gm.Sees("Today · day 2", "now, The wilderness")
	gm.Misses("A wolf howled.")
	gm.Tap("14 Harvest")
	gm.Sees("Yesterday", "Travel: Ada and Bram", "A wolf howled.", "Rest: Ada and Bram")
	gm.Misses("Advance to this date")
}

func TestLookingNeverChangesToday(t *testing.T) {
	gm := atCalendar(t)
	before := gm.Table().Campaign()
	press(gm, fyne.KeyRightBracket, fyne.KeyDown, fyne.KeyRight)
	gm.Sees("Leaffall 1204", "In 38 days")
	press(gm, fyne.KeyY, fyne.KeyLeftBracket)
	gm.Sees("Year 1203", "Deepfrost", "Longnight")
	gm.Press(widgets.Key(fyne.KeyG))
	gm.Type("31 Thaw 100000")
	gm.Press(uitest.Enter)
	gm.Sees("Look at a date")
	gm.Fill("Date to look at", "3 Thaw 100000")
	gm.Press(uitest.Enter)
	gm.Sees("Thaw 100000")
	gm.Tap("Today")
	gm.Sees("Today · day 1")
	if gm.Table().Campaign() != before {
		t.Error("the campaign changed")
	}
}

func TestAFestivalIsABandUnderTheMonthThatItFollows(t *testing.T) {
	gm := atCalendar(t)
	useCalendar(t, gm, calendar.Definition{
		Weekdays: []string{"Up", "Down"},
		Months:   []calendar.Month{{Name: "Sun", Days: 5}, {Name: "Yule", Days: 1, Festival: true}, {Name: "Rain", Days: 5}},
	})
	gm.Tap("Yule")
	gm.Sees("Sun 1", "In 2 days")
	gm.Tap("Later")
	gm.Sees("Rain 1")
	gm.Misses("Yule")
}

func TestTheWeekShowsEachCharactersWatches(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("orders", `"who":"Bram","morning":"other"`)
	gm.Given("advance", `"days":1`)
	gm.Tap("Week")
	gm.Sees("12 Harvest – 18 Harvest")
	gm.Control("Ada, 14 Harvest: travel, travel and rest", fyne.AccessibleRoleButton)
	gm.Tap("Bram, 14 Harvest: other, travel and rest")
	gm.Sees("Other: Bram")
}

func TestAnEventIsAddedEditedAndDeletedOnItsDay(t *testing.T) {
	gm := atCalendar(t)
	gm.Tap("20 Harvest", "Add an event")
	gm.Type("Fair")
	gm.Fill("Lasts for days", "3")
	gm.Press(uitest.Enter)
	gm.Tap("22 Harvest")
	gm.Sees("20 Harvest to 22 Harvest")
	gm.Tap("Edit Fair")
	gm.Fill("Title", "Goose fair")
	gm.Press(uitest.Enter)
	gm.Sees("Goose fair", "20 Harvest to 22 Harvest")
	gm.Tap("Edit Goose fair", "Delete")
	gm.Misses("Goose fair")
	gm.Press(uitest.Undo)
	gm.Sees("Goose fair")
}

func TestComingUpLeavesOutWhatIsOverUntilAsked(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("event", `"title":"Old war","date":"1 Thaw 900"`)
	gm.Given("event", `"title":"Rent","date":"10 Harvest 1204","repeat":"weeks","cost":5`)
	gm.Tap("Coming up")
	gm.Sees("In 3 days", "Rent", "costs 5")
	gm.Misses("Old war")
	gm.Fill("Find an event", "war")
	gm.Sees("Old war")
	gm.Misses("Rent")
	gm.Fill("Find an event", "")
	gm.Tap("Every event", "Show Old war")
	gm.Sees("Thaw 900")
}

func TestDiscreetHidesSecretEventsMoonsAndCharacters(t *testing.T) {
	gm := atCalendar(t)
	def := gm.Table().Campaign().Calendar.Definition()
	def.Moons = []calendar.Moon{{Name: "Nemesis", Cycle: 8, NewOn: 3, Secret: true}}
	useCalendar(t, gm, def,
		model.Event{Title: "Plot", First: 3, Thing: model.Thing{Secret: true}}, model.Event{Title: "Tide", First: 3, Repeat: calendar.Repeat{Unit: calendar.Lunar}})
	gm.Given("add", `"name":"Spy","str":9,"agi":8,"wit":10,"secret":true`)
	gm.Given("orders", `"who":"Spy","morning":"other"`)
	gm.Press(uitest.Play)
	secrets := []string{"Nemesis", "Plot", "Spy"}
	gm.Sees(secrets...)
	press(gm, fyne.KeyF2)
	for _, tab := range []string{"Week", "Year", "Coming up", "Month"} {
		gm.Tap(tab)
		gm.Misses(secrets...)
	}
	gm.Sees("Tide")
	for _, way := range [][]string{{"Add an event"}, {"Party", "Split the party"}} {
		gm.Tap(way...)
		gm.Misses(secrets...)
		gm.Tap("Cancel")
	}
	gm.Tap("Calendar menu", "Edit the calendar")
	gm.Sees("Show the secrets first")
}

func TestAWeekOfAnyLengthDrawsOnlyWhatIsInSight(t *testing.T) {
	var events []model.Event
	for i := range 500 {
		events = append(events, model.Event{Title: fmt.Sprint("Rite ", i), First: calendar.Day(i % 9), Repeat: calendar.Repeat{Unit: calendar.Daily, Every: 1 + i%40}})
	}
	for _, length := range []int{1, 10, 400} {
		t.Run(fmt.Sprint(length), func(t *testing.T) {
			gm := atCalendar(t)
			def := calendar.Definition{Months: []calendar.Month{{Name: "Long", Days: 365}}}
			for i := range length {
				def.Weekdays = append(def.Weekdays, fmt.Sprint("D", i))
			}
			useCalendar(t, gm, def, events...)
			for _, tab := range []string{"Week", "Year", "Coming up", "Month"} {
				if gm.Tap(tab); len(gm.Objects()) > 4000 {
					t.Errorf("%s draws %d objects", tab, len(gm.Objects()))
				}
			}
			press(gm, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
			gm.Tap("365 Long")
			gm.Sees("4 days ago")
		})
	}
}

func TestWithLargeTextADayOpensInADialog(t *testing.T) {
	gm := atCalendar(t)
	look := theme.Current()
	t.Cleanup(func() { gm.SetLook(look) })
	gm.SetLook(theme.Look{Zoom: 1.5})
	gm.Window().Draw()
	gm.Tap("16 Harvest", "Advance to this date", "Advance ·")
	wantDay(t, gm, 3)
	if gm.Window().InDialog() {
		t.Error("the day is still open")
	}
}
