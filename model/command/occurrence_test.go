package command_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
)

// wantDates checks the dates under which the journal has its events.
func wantDates(t *testing.T, g *apptest.Game, want ...string) {
	t.Helper()
	var got []string
	for _, e := range g.Entries(model.Occurred) {
		got = append(got, e.What+" "+g.Campaign().Calendar.Short(g.Campaign().Date(e.At)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("events were met as %q, want %q", got, want)
	}
}

func watches(g *apptest.Game, n int) {
	g.Do("house-rules", `"toml":"watches = ['`+strings.Join(strings.Split("abcdef"[:n], ""), "','")+`']"`)
}

func split(t *testing.T, event string) *apptest.Game {
	t.Helper()
	g := murdham(t)
	g.Do("give", `"coins":100`)
	g.Do("event", `"title":"Rent","repeat":"days",`+event)
	g.Do("split", `"name":"Scouts"`)
	g.Do("give", `"party":"Scouts","coins":100`)
	g.Do("advance", `"days":3`)
	g.Do("advance", `"party":"Scouts","days":3`)
	return g
}

func TestOnePartyPaysUnlessEachDoes(t *testing.T) {
	g := split(t, `"cost":10`)
	wantMet(t, g, 2, 3, 2, 3)
	g.Want(stock, "coins=80")
	g.Want("Scouts", "coins=100")
	g.Do("join", `"to":"Scouts"`)
	g.Do("advance", `"days":1`)
	g.Want("Scouts", "coins=170")

	g = split(t, `"cost":10,"each_pays":true`)
	g.Want(stock, "coins=80")
	g.Want("Scouts", "coins=80")
}

func TestThePartyInHandWhenACostIsSetPaysIt(t *testing.T) {
	g := split(t, `"cost":0`)
	g.Do("event", `"party":"Scouts","number":1,"cost":7`)
	g.Do("event", `"number":1,"cost":5`)
	g.Do("event", `"title":"Toll","cost":1,"for":"Scouts",`+on(g, 4))
	g.Do("advance", `"days":1`)
	g.Do("advance", `"party":"Scouts","days":1`)
	g.Want(stock, "coins=100")
	g.Want("Scouts", "coins=94")
}

func TestAnEventWithNoPayerFallsToTheFirstPartyOrItsHeir(t *testing.T) {
	g := split(t, `"cost":10`)
	g.Do("split", `"name":"Third"`)
	c := g.Campaign()
	if c.Payer(&model.Event{}) != c.Parties[0].ID {
		t.Error("the first party doesn't pay")
	}
	g.Do("join", `"to":"Third"`)
	if g.Campaign().Payer(&model.Event{}) != c.Parties[2].ID {
		t.Error("the party that it joined doesn't pay")
	}
}

func TestChangingTheWatchesNeitherRepeatsNorSkipsAnEvent(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Dawn",`+on(g, 1))
	g.Do("event", `"title":"Noon","watch":"afternoon",`+on(g, 1))
	g.Do("watch", "")
	watches(g, 2)
	reopened, err := app.Open(g.Path())
	if err != nil {
		t.Fatal(err)
	}
	if met := reopened.Campaign().Parties[0].Met; met != 8*model.Hour || reopened.Close() != nil {
		t.Errorf("reopened, it has met events up to minute %d", met)
	}
	g.Do("event", `"title":"New","watch":"a",`+on(g, 1))
	g.Do("split", `"name":"Scouts"`)
	g.Do("watch", `"party":"Scouts"`)
	wantDates(t, g, "Dawn 14 Harvest", "New 14 Harvest", "Noon 14 Harvest")

	g = murdham(t)
	g.Do("event", `"title":"Dawn",`+on(g, 1))
	g.Do("wait", `"minutes":300`)
	watches(g, 6)
	g.Do("watch", "")
	wantMet(t, g, 1)
}

func TestAMergeAfterAChangeOfWatchesPaysWhatOnlyTheOtherHadMet(t *testing.T) {
	g := murdham(t)
	g.Do("give", `"coins":100`)
	g.Do("event", `"title":"Rent","cost":10,`+on(g, 1))
	g.Do("split", `"name":"Scouts"`)
	g.Do("watch", `"party":"Scouts"`)
	watches(g, 2)
	g.Do("join", `"to":"Scouts"`)
	g.Do("advance", `"days":1`)
	wantMet(t, g, 1, 1)
	g.Want("Scouts", "coins=90")
}

func TestSettingTheDateBackBringsOnlyWhatHasntCome(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Before","date":"13 Harvest 1204"`)
	g.Do("event", `"title":"Toll","repeat":"days","every":2`)
	g.Do("advance", `"days":3`)
	g.Do("event", `"title":"Late","date":"14 Harvest 1204"`)
	g.Do("set-date", `"date":"13 Harvest 1204"`)
	g.Do("event", `"title":"New","date":"16 Harvest 1204"`)
	g.Do("advance", `"days":5`)
	wantDates(t, g, "Toll 15 Harvest", "Before 13 Harvest", "Late 14 Harvest", "New 16 Harvest", "Toll 17 Harvest")
}

func TestSettingTheDateForwardNamesWhatItSkipsAndLeavesThePast(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Rent","repeat":"weeks","cost":5,"secret":false`)
	g.Do("event", `"title":"Plot","date":"20 Harvest 1204"`)
	g.Do("event", `"title":"Fair","date":"30 Harvest 1204"`)
	g.Do("advance", `"days":2`)
	g.Do("watch", "")
	var said []string
	for _, e := range g.Do("set-date", `"date":"30 Harvest 1204"`) {
		said = append(said, fmt.Sprint(e.Sentence, " ", e.Secret))
	}
	if want := []string{
		"Today is Fifthday, 30 Harvest 1204. false",
		"This skips Rent 2 times from Fourthday, 22 Harvest 1204, and its 5ʂ isn't paid. false",
		"This skips Plot on Secondday, 20 Harvest 1204. true",
		"This skips Fair on Fifthday, 30 Harvest 1204. true", // its watch is over
	}; !slices.Equal(said, want) {
		t.Errorf("it said %q", said)
	}
	c := g.Campaign()
	if then, now := c.Calendar.Short(c.Date(model.DayStart(3))), c.Calendar.Short(c.Date(c.Parties[0].Now)); then != "16 Harvest" || now != "30 Harvest" {
		t.Errorf("the morning was %s, and it is now %s", then, now)
	}
	g.Do("set-date", `"date":"16 Harvest 1204"`)
	g.Do("advance", `"to":"21 Harvest 1204"`)
	wantDates(t, g, "Rent 15 Harvest", "Plot 20 Harvest")
	if jumps := g.Campaign().Redatings; len(jumps) > 0 {
		t.Errorf("a date that was put right left %v", jumps)
	}
}

func TestAPartyThatIsBehindFollowsAJumpButCantMakeOne(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Bell","repeat":"days"`)
	g.Do("split", `"name":"Scouts"`)
	g.Do("advance", `"days":2`)
	g.Refuse("The party has played further", "set-date", `"party":"Scouts","date":"1 Thaw 1205"`)
	g.Do("set-date", `"date":"1 Thaw 1205"`)
	g.Do("advance", `"party":"Scouts","to":"2 Thaw 1205"`)
	wantDates(t, g, "Bell 15 Harvest", "Bell 15 Harvest", "Bell 1 Thaw")
}

func TestTheOpeningDatePlacesTheCampaign(t *testing.T) {
	g := murdham(t)
	g.Do("event", `"title":"Bell","repeat":"days"`)
	said := g.Do("set-date", `"date":"1 Thaw 1300"`)
	if c := g.Campaign(); len(said) != 1 || len(c.Redatings) > 0 || c.Calendar.Short(c.FirstDay) != "1 Thaw" {
		t.Errorf("it said %q, and day 1 is %s", apptest.Sentences(said), c.Calendar.Format(c.FirstDay))
	}
}

func TestAYearlyEventOnALeapDayWaitsForOne(t *testing.T) {
	g := inCalendar(t, "Gregorian", "29 February 2024")
	g.Do("event", `"title":"Leap","repeat":"years",`+on(g, 1))
	g.Said("Event 1, Leap, is set for Thursday, 29 February 2024, morning; every year on 29 February, when there is one.")
	g.Do("advance", `"days":1500`)
	wantMet(t, g, 1, 1462)
}

func TestAMoonsEventIsSetForTheDayThatItComes(t *testing.T) {
	g := murdham(t)
	said := g.Do("event", `"title":"Howl","repeat":"moon 1 phase 5"`)[0].Sentence
	g.Do("advance", `"days":31`)
	c := g.Campaign()
	came := g.Entries(model.Occurred)[0].At
	if want := "is set for " + c.Calendar.Format(c.Date(came)); came.Day() == 2 || !strings.Contains(said, want) {
		t.Errorf("%q lacks %q", said, want)
	}
}
