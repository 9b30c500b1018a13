package command_test

import (
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	importer "bivouac/app/importer/calendar"
	"bivouac/model"
)

const stock = apptest.Stock

func murdham(t *testing.T) *apptest.Game {
	t.Helper()
	return apptest.New(t, "murdham")
}

// on is the field that dates an event on a day of the campaign.
func on(g *apptest.Game, day int) string {
	c := g.Campaign()
	return `"date":"` + c.Calendar.Format(c.Date(model.DayStart(day))) + `"`
}

func wantMet(t *testing.T, g *apptest.Game, days ...int) {
	t.Helper()
	var met []int
	for _, e := range g.Entries(model.Occurred) {
		met = append(met, e.At.Day())
	}
	if !slices.Equal(met, days) {
		t.Errorf("events were met on days %v, want %v", met, days)
	}
}

func changeCalendar(g *apptest.Game, preset string) error {
	cal, err := importer.Load(preset)
	if err == nil {
		_, err = g.Table.Do(model.Request{Command: app.UseCalendar(cal, false)})
	}
	return err
}

func inCalendar(t *testing.T, preset, today string) *apptest.Game {
	t.Helper()
	g := murdham(t)
	if err := changeCalendar(g, preset); err != nil {
		t.Fatal(err)
	}
	g.Do("set-date", `"date":"`+today+`"`)
	return g
}

func TestNoWayOfPassingTimeSkipsAnEvent(t *testing.T) {
	for do, fields := range map[string]string{
		"advance": `"days":9`, "full-rest": "", "full-day-rest": "", "extended-rest": "", "wait": `"minutes":1440`,
	} {
		t.Run(do, func(t *testing.T) {
			g := apptest.New(t, "combined")
			g.Add("Ivo", `"coins":99`)
			g.Town()
			g.Do("event", `"title":"Omen","watch":"midday",`+on(g, 1))
			g.Roll(do, fields)
			wantMet(t, g, 1)
		})
	}
}

func TestEventsComeAgainOnDaysThatAreReplayed(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Fair",`+on(g, 3))
	g.Do("advance", `"days":5`)
	g.Back()
	wantMet(t, g)
	g.Do("advance", `"days":5`)
	wantMet(t, g, 3)
}

func TestAWeeklyEventComesEveryWeekAndCostsEachTime(t *testing.T) {
	g := murdham(t)
	g.Do("give", `"coins":25`)
	g.Do("event", `"title":"Rent","repeat":"weeks","cost":10,`+on(g, 2))
	g.Do("advance", `"weeks":3`)
	wantMet(t, g, 2, 9, 16)
	g.Want(stock, "coins=5")
	g.Said("The party couldn't pay 10ʂ for Rent.")
}

func TestAWeekIsAsLongAsTheCalendarSays(t *testing.T) {
	g := inCalendar(t, "Lantern Year", "1 Kindling 612")
	g.Do("advance", `"weeks":1`)
	g.Want(stock, "day=9")
}

func TestAWeeklyEventKeepsItsWeekdayOverFestivals(t *testing.T) {
	g := inCalendar(t, "Lantern Year", "30 Goldgrass 612")
	g.Do("event", `"title":"Market","repeat":"weeks",`+on(g, 1))
	g.Do("advance", `"days":20`)
	wantMet(t, g, 1, 12, 20) // the three Lantern Nights are outside the week
}

func TestALeapYearCountsItsLeapDay(t *testing.T) {
	g := inCalendar(t, "Gregorian", "1 January 2024")
	g.Do("event", `"title":"New year","repeat":"years",`+on(g, 1))
	g.Do("advance", `"to":"2 January 2025"`)
	wantMet(t, g, 1, 367)
}

func TestAMoonsEventDoesntDriftOverALeapDay(t *testing.T) {
	g := inCalendar(t, "Gregorian", "1 February 2024")
	g.Do("event", `"title":"Dark night","repeat":"moon 1 phase 1",`+on(g, 1))
	g.Do("advance", `"days":120`)
	met := g.Entries(model.Occurred)
	if len(met) < 4 {
		t.Fatalf("met %d times", len(met))
	}
	for i := range met[1:] {
		if gap := met[i+1].At.Day() - met[i].At.Day(); gap != 29 && gap != 30 {
			t.Errorf("%d days between new moons", gap)
		}
	}
}

func TestAnAdvanceStopsBeforeAMarkedEventAndThenGoesOn(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Ambush","stop":true,"watch":"night",`+on(g, 3))
	g.Do("advance", `"days":10`)
	g.Want(stock, "day=3, watch=3")
	g.Said("Time stopped for Ambush.")
	wantMet(t, g)
	g.Do("advance", `"days":1`)
	wantMet(t, g, 3)
}

func TestAMarkedEventInTheFirstWatchStopsAnAdvanceOnce(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Ambush","stop":true,`+on(g, 2))
	g.Do("advance", `"days":1`)
	g.Do("advance", `"days":5`)
	g.Want(stock, "day=2, watch=1")
	if undo, _ := g.Labels(); undo != "stopping for an event" {
		t.Errorf("undo is %q", undo)
	}
	g.Back()
	g.Do("advance", `"days":5`)
	wantMet(t, g)
	g.Do("advance", `"days":5`)
	g.Want(stock, "day=7")
	wantMet(t, g, 2)
}

func TestNobodyTravelsByRoutineWhileAFullRestIsStopped(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":99`)
	g.Add("Goat", `"kind":"animal"`)
	g.Town()
	g.Do("event", `"title":"Riot","stop":true,`+on(g, 2))
	g.Do("full-rest", "")
	g.Roll("watch", "")
	did := g.Entries(model.Did)
	if last := did[len(did)-1]; last.Who.Name != "Goat" || last.What != string(model.Other) {
		t.Errorf("the last to act: %s", last.Sentence)
	}
}

func TestEventsAreSecretByDefaultAndCanBeChangedAndRemoved(t *testing.T) {
	g := murdham(t)
	g.Refuse("title: this can't be empty", "event", `"cost":1`)
	g.Refuse("say what it repeats by", "event", `"title":"Toll","every":2`)
	g.Do("event", `"title":"Toll","repeat":"days","every":2,"cost":1`)
	g.Do("give", `"coins":9`)
	g.Do("event", `"number":1,"every":3`)
	g.Do("advance", `"days":6`)
	g.Do("remove-event", `"number":1`)
	g.Do("advance", `"days":6`)
	wantMet(t, g, 2, 5)
	if coins := g.Entries(model.Coin); !g.Entries(model.Occurred)[0].Secret || !coins[len(coins)-1].Secret {
		t.Error("the event or its cost is public")
	}
	g.Refuse("there is no event 1", "event", `"number":1,"title":"Toll"`)
}

func TestAChangeOfCalendarMovesNothingInGameTime(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Duel",`+on(g, 6))
	g.Do("advance", `"days":2`)
	if err := changeCalendar(g, "Gregorian"); err != nil {
		t.Fatal(err)
	}
	g.Want(stock, "day=3")
	g.Do("advance", `"to":"10 January 2000"`)
	g.Want(stock, "day=12")
	wantMet(t, g, 6)
}

func TestSettingTheDateLeavesEventsOnTheirDates(t *testing.T) {
	g := inCalendar(t, "Gregorian", "1 May 1900")
	g.Do("event", `"title":"Duel","date":"9 May 1900"`)
	g.Do("set-date", `"date":"8 May 1900"`)
	g.Do("advance", `"days":9`)
	wantMet(t, g, 2)
}
