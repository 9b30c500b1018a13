package command_test

import (
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	importer "bivouac/app/importer/calendar"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/command"
)

// edit changes the calendar as its editor does.
func edit(t *testing.T, g *apptest.Game, change func(*calendar.Definition)) {
	t.Helper()
	if _, err := g.Table.Do(model.Request{Command: apptest.EditCalendar(t, g.Scene(stock), change)}); err != nil {
		t.Fatal(err)
	}
}

func resize(month, days int) func(*calendar.Definition) {
	return func(d *calendar.Definition) { d.Months[month].Days = days }
}

func schedules(g *apptest.Game) (all []string) {
	for _, e := range g.Campaign().Events {
		all = append(all, e.Title+": "+command.Schedule(g.Campaign(), e))
	}
	return all
}

func TestAnEditKeepsEachEventToWhatItGoesBy(t *testing.T) {
	g := inCalendar(t, "Gregorian", "28 March 2023")
	g.Do("event", `"title":"Past","date":"29 March 2023"`)
	g.Do("event", `"title":"Wages","date":"31 March 2023","repeat":"months"`)
	g.Do("event", `"title":"Gone","date":"30 April 2023"`)
	g.Do("event", `"title":"Feast","date":"1 May 2023","repeat":"years"`)
	g.Do("event", `"title":"Market","date":"10 May 2023","repeat":"weeks","every":9`)
	g.Do("event", `"title":"Dose","date":"28 March 2023","repeat":"days","every":40`)
	g.Do("advance", `"days":5`)
	edit(t, g, resize(2, 29))
	edit(t, g, resize(3, 28))
	g.Said("Today is Sunday, 2 April 2023, in the calendar Gregorian.")
	g.Said("The date of Gone is gone, so it is set for Friday, 28 April 2023, morning.")
	g.Do("advance", `"to":"1 June 2023"`)
	wantDates(t, g, "Dose 28 March", "Past 29 March", "Wages 29 March",
		"Wages 28 April", "Gone 28 April", "Feast 1 May", "Dose 9 May", "Market 12 May", "Wages 31 May")
	if !slices.Contains(schedules(g), "Market: Wednesday, 12 May 2023, morning; every 9 weeks on Wednesday") {
		t.Errorf("the events are %q", schedules(g))
	}
}

func TestAnEditKeepsAFortnightlyEventInItsStride(t *testing.T) {
	for days := 24; days < 31; days++ {
		g := inCalendar(t, "Gregorian", "1 June 2023")
		g.Do("event", `"title":"Fair","date":"6 January 2020","repeat":"weeks","every":2`)
		edit(t, g, resize(0, days))
		g.Do("advance", `"days":14`)
		wantDates(t, g, "Fair 5 June")
	}
}

func TestAnEditBringsNothingAgain(t *testing.T) {
	g := inCalendar(t, "Gregorian", "31 January 2023")
	g.Do("event", `"title":"Rent","repeat":"months",`+on(g, 1))
	g.Do("advance", `"days":28`)
	g.Do("watch", "")
	edit(t, g, resize(1, 30))
	edit(t, g, resize(1, 31))
	g.Do("advance", `"to":"1 April 2023"`)
	wantDates(t, g, "Rent 31 January", "Rent 28 February", "Rent 31 March")
	g.Do("set-date", `"date":"29 February 2023"`)
	g.Do("advance", `"days":5`)
	wantDates(t, g, "Rent 31 January", "Rent 28 February", "Rent 31 March")

	g = inCalendar(t, "Gregorian", "30 April 2023")
	g.Do("event", `"title":"Duel",`+on(g, 1))
	g.Do("advance", `"days":2`)
	edit(t, g, func(d *calendar.Definition) { d.Months[3], d.Months[4] = d.Months[4], d.Months[3] })
	g.Do("advance", `"days":70`)
	wantDates(t, g, "Duel 30 April")
}

func TestAnEditSaysWhatItPutsInThePast(t *testing.T) {
	g := inCalendar(t, "Gregorian", "30 April 2023")
	g.Do("event", `"title":"Duel","date":"3 May 2023"`)
	edit(t, g, func(d *calendar.Definition) { d.Months[3], d.Months[4] = d.Months[4], d.Months[3] })
	g.Said("This skips Duel on Wednesday, 3 May 2023.")
}

func TestImportingAgainAddsAndMovesNothing(t *testing.T) {
	file, err := importer.Load("Gregorian")
	if err != nil {
		t.Fatal(err)
	}
	file.Events = []importer.Event{
		{Title: "Duel", First: file.Today + 20, Days: 1},
		{Title: "Market", First: 3, Days: 1, Repeat: calendar.Repeat{Unit: calendar.Weekly}},
	}
	g := murdham(t)
	load := func() {
		if _, err := g.Table.Do(model.Request{Command: app.UseCalendar(file, false)}); err != nil {
			t.Fatal(err)
		}
	}
	load()
	g.Do("advance", `"days":10`)
	g.Do("event", `"number":1,"title":"Rematch","date":"2 March 2000"`)
	before, first := schedules(g), g.Campaign().FirstDay
	load()
	g.Said("The calendar had 2 of the file's 2 events already.")
	if c := g.Campaign(); !slices.Equal(schedules(g), before) || c.FirstDay != first || len(c.Redatings) > 0 {
		t.Errorf("the events are %q, and day 1 has moved by %d", schedules(g), c.FirstDay-first)
	}
	edit(t, g, resize(1, 20))
	load()
	if c := g.Campaign(); len(c.Events) != 2 || c.Calendar.Format(c.Date(c.Parties[0].Now)) != "Tuesday, 11 January 2000" {
		t.Errorf("after an edit, the events are %q, and day 1 has moved by %d", schedules(g), c.FirstDay-first)
	}
}
