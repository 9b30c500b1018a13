package command_test

import (
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

const provisioned = `"items":{"ration":9,"water":9,"camping kit":1}`

func TestS1ARestTakesItsWholeLengthAndOtherWatchesEndInStep(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ivo", `"fatigue":2`)
	g.Do("wait", `"minutes":230`)
	g.Watch("sleep")
	g.Want("Ivo", "time=13:50, watch=2, fatigue=1")
	g.Watch("travel")
	g.Want("Ivo", "time=14:00, watch=3")
	for range 24 {
		g.Want("Ivo", "watch=3")
		g.Do("short-rest", "")
	}
	g.Want("Ivo", "watch=4, fatigue=1")
}

func TestS1AShortWatchCoversLessGround(t *testing.T) {
	for minutes, want := range map[string]string{"60": "2 regions", "240": "1 region, in the 4 hours that were left"} {
		g := murdham(t)
		g.Add("Ivo", "")
		g.Do("wait", `"minutes":`+minutes)
		g.Watch("travel")
		g.Said("The party covered " + want + ".")
	}
}

func TestS6WhatIsLeftIsShownInTheUnitThatFits(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Do("wait", `"minutes":470`)
	for length, want := range map[string]string{`"minutes":60`: "1 hour", `"minutes":50`: "50 minutes", `"minutes":90`: "1 hour 30 minutes", `"watches":2`: "2 watches", `"days":2`: "2 days"} {
		g.Do("condition", `"who":"Ivo","name":"Bless",`+length)
		if got := g.Scene("Ivo").Display().Tags[0].Detail; got != want {
			t.Errorf("%s is shown as %q, want %q", length, got, want)
		}
	}
}

func TestStandingOrdersKeepTheirTimeOfDayWhenTheWatchesChange(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"items":{"ration":9,"water":9,"camping kit":1}`)
	g.Do("orders", `"morning":"other","night":"rest"`)
	g.Watch("travel")
	g.Do("house-rules", `"toml":"watches = ['a','b','c','d','e','f']"`)
	g.Do("advance", `"days":3`)
	g.Want("Ivo", "str=10, ration=6")
}

func TestS1AWatchFilledWithMinutesCountsTowardsPushingOn(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Do("wait", `"minutes":1440`)
	g.Want("Ivo", "day=2, str=9")
}

func TestS3APlaceIsRememberedWithEachOfItsProperties(t *testing.T) {
	g := murdham(t)
	g.Do("place", `"name":"Salt port","terrain":"coast","settlement":true,"desolate":true,"fishing":true`)
	g.Do("go", `"name":"the wilderness"`)
	g.Do("go", `"name":"salt port"`)
	if got := g.Scene(stock).Place().Describe(g.Campaign().Spec()); got != "coast, settlement, desolate, fishing" {
		t.Errorf("the place is %s", got)
	}
	g.Want(stock, "day=1, watch=1")
	g.Refuse("The party is at Salt port", "forget-place", `"name":"Salt port"`)
	g.Do("forget-place", `"name":"The wilderness"`)
	g.Refuse("no place is called", "go", `"name":"The wilderness"`)
}

func TestS6ConditionsEndByThemselvesAndTheJournalSaysWhen(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", provisioned)
	for _, condition := range []string{
		`"A","minutes":45`, `"B","watches":2`, `"C","until":"day rest"`, `"D","days":2`, `"E"`, `"F","permanent":true`,
	} {
		g.Do("condition", `"who":"Ivo","name":`+condition)
	}
	for _, want := range []string{"B+C+D+E+F", "C+D+E+F", "D+E+F", "D+E+F", "D+E+F", "E+F"} {
		g.Do("watch", "")
		g.Want("Ivo", "conditions="+want)
	}
	g.Said("Ivo lost the condition A (at 06:45).")
	g.Do("end-condition", `"who":"Ivo","name":"f"`)
	g.Want("Ivo", "conditions=E")
}

func TestS6TheGMCanMakeAPermanentConditionPassing(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":64`)
	g.Do("condition", `"who":"Ivo","name":"Deaf","permanent":true`)
	g.Do("condition", `"who":"Ivo","name":"Deaf"`)
	g.Said("Ivo gained the condition Deaf.")
	g.Town()
	g.Do("full-rest", "")
	g.Want("Ivo", "conditions=")
}

func wantDoings(t *testing.T, g *apptest.Game, want string) {
	t.Helper()
	if got := g.Roll("watch", "")[0].Sentence; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStandingOrdersGoOwnThenThePartysThenTheRoutine(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", provisioned)
	g.Add("Nell", provisioned)
	g.Add("Goat", `"kind":"animal"`)
	g.Do("orders", `"morning":"forage"`)
	g.Do("orders", `"who":"Nell","morning":"travel"`)
	wantDoings(t, g, "The wilderness: Ivo foraged; Nell travelled; Goat did other things.")
	wantDoings(t, g, "The wilderness: everyone travelled.")
	wantDoings(t, g, "The wilderness: everyone rested.")
	g.Town()
	wantDoings(t, g, "Town: Nell travelled; Ivo and Goat did other things.")
}

func TestACharactersStandingOptionCanUndoThePartys(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":4,`+provisioned)
	g.Add("Nell", `"coins":4,`+provisioned)
	g.Do("orders", `"lodge":false`)
	g.Do("orders", `"who":"Nell","lodge":true`)
	g.Town()
	g.Watch("rest")
	g.Want("Ivo", "coins=4, ration=8")
	g.Want("Nell", "coins=0, ration=9")
}

func TestAnAdvanceRunsTheRealRulesAsOneStep(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", provisioned)
	g.Do("advance", `"days":11`)
	g.Want("Ivo", "day=12, ration=0, str=8")
	if undo, _ := g.Labels(); undo != "advancing 11 days" {
		t.Errorf("undo is %q", undo)
	}
	g.Back()
	g.Want("Ivo", "day=1, ration=9")
}

func TestAnAdvanceStopsBeforeADeath(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"agi":3`)
	g.Do("advance", `"days":30`)
	g.Want("Ivo", "alive=true, agi=1, day=3, watch=3")
	if deaths := g.Entries(model.Died); len(deaths) > 0 {
		t.Error("the watch that was taken back is in the journal")
	}
	g.Do("advance", `"days":30`)
	g.Want("Ivo", "alive=false, day=4, watch=1")
}

func TestAnAdvanceNeedsOneDestinationAhead(t *testing.T) {
	g := murdham(t)
	g.Refuse("say how far", "advance", "")
	g.Refuse("not both", "advance", `"days":1,"to":"20 Harvest 1204"`)
	g.Refuse("already begun", "advance", `"to":"14 Harvest 1204"`)
	g.Refuse("3660 days at most", "advance", `"weeks":600`)
}
