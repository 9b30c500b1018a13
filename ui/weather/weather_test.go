package weather_test

import (
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/procedure/weather"
	"bivouac/ui/start"
	"bivouac/ui/uitest"
	view "bivouac/ui/weather"
)

func card(g *uitest.GM, day int) string {
	c := g.Table().Campaign()
	return "Weather of " + c.Calendar.Short(c.Date(model.DayStart(day)))
}

func TestADayOrARunOfDaysIsSet(t *testing.T) {
	g := uitest.Empty(t, "murdham").Alone(view.New)
	g.Tap("Turn the weather on")
	g.Sees("To be rolled")
	g.Misses("Stored")
	g.Tap(card(g, 2), "Gale", card(g, 4), "Several days", "Blizzard")
	g.Fill("For how many days", "2")
	g.Press(uitest.Enter)
	g.Sees("Stored")
	for i, want := range []string{"", "Gale", "", "Blizzard", "Blizzard", ""} {
		if got := weather.Stored(g.Table().Campaign(), i+1); got != want {
			t.Errorf("day %d is %q, want %q", i+1, got, want)
		}
	}
	g.Tap("Turn it off")
	g.Sees("The weather is off")
}

func TestNothingIsForeseenWhileTheSecretsAreHidden(t *testing.T) {
	g := uitest.Empty(t, "murdham")
	g.Given("weather", `"set":"Gale","in":1`)
	g.Shell().SetDiscreet(true)
	if g = g.Alone(view.New); strings.Count(g.Text(), "Not yet known") != 14 {
		t.Errorf("some day is shown:\n%s", g.Text())
	}
}

func TestASeasonWithAnotherNameIsMatched(t *testing.T) {
	g := uitest.Empty(t, "cairn").Alone(view.New)
	g.Misses("Which table")
	rename := apptest.EditCalendar(t, g.Shell().Scene(), func(d *calendar.Definition) {
		for i := range d.Seasons {
			d.Seasons[i].Name = `The "Dark"`
		}
	})
	if !g.Shell().Do(rename) {
		t.Fatal(g.Shell().Notice)
	}
	g.Sees("Spring · now")
	g.Tap(`Table for The "Dark"`, "Winter")
	g.Sees("Winter · now")
}

func TestEditingTheTablesOpensTheirHouseRules(t *testing.T) {
	g := uitest.Empty(t, "cairn")
	g.Alone(view.New).Tap("Edit the tables")
	g.Window().Draw()
	g.Sees("Weather by season")
}

func TestTheCalendarShowsOnlyStoredWeather(t *testing.T) {
	g := uitest.Empty(t, "murdham")
	g.Given("weather", `"set":"Blizzard","in":1`)
	g.Tap("Calendar")
	g.Sees("Blizzard")
	g.Misses("Clear", "Overcast")
	g.Tap("Week")
	g.Sees("Blizzard")
	g.Given("weather", `"on":false`)
	g.Misses("Blizzard")
}

func TestANewCampaignIsOfferedWeather(t *testing.T) {
	g := uitest.Start(t)
	g.Fill(start.NameKey, "Marsh")
	g.Tap("Roll the weather each day", "Create the campaign")
	if c := g.Table().Campaign(); !weather.Of(c.Spec()).On(c) {
		t.Error("the weather is off")
	}
}
