package command_test

import (
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

// apart has Ivo and Nell in the first party, and Pim in the Scouts.
func apart(t *testing.T) *apptest.Game {
	t.Helper()
	g := murdham(t)
	for _, name := range []string{"Ivo", "Nell", "Pim"} {
		g.Add(name, "")
	}
	g.Do("give", `"coins":10,"items":{"ration":16,"water":15,"camping kit":3}`)
	g.Do("split", `"name":"Scouts","who":["Pim"]`)
	return g
}

func TestASplitTakesItsShareOfTheStockRoundedDown(t *testing.T) {
	g := apart(t)
	g.Want("Scouts", "coins=3¼, ration=5, water=5, camping kit=1")
	g.Want(stock, "coins=6¾, ration=11")
	g.Refuse("already a party called Scouts", "split", `"name":"scouts","who":["Nell"]`)
	g.Do("split", `"name":"Exiles","who":["Nell"],"share":false`)
	g.Want("Exiles", "coins=0, ration=0")
}

func TestEachPartyHasItsOwnTimeAndMeetsAnEventOnItsOwnDate(t *testing.T) {
	g := apart(t)
	g.Do("event", `"title":"Eclipse",`+on(g, 2))
	g.Do("event", `"title":"Signal","for":"Scouts",`+on(g, 3))
	g.Do("advance", `"days":3`)
	g.Want("Scouts", "day=1, ration=5")
	wantMet(t, g, 2)
	g.Do("advance", `"party":"Scouts","days":3`)
	wantMet(t, g, 2, 2, 3)
	g.Refuse("Pim is with Scouts", "watch", `"each":{"Pim":"rest"}`)
}

func TestTheEarlierSideCatchesUpByTheRulesOrForFreeInOneStep(t *testing.T) {
	for free, want := range map[string]string{"false": "ration=10", "true": "ration=12"} {
		g := apart(t)
		g.Do("event", `"title":"Signal","for":"Scouts",`+on(g, 2))
		g.Do("advance", `"days":2`)
		g.Do("join", `"party":"Scouts","free":`+free)
		g.Want(stock, "day=3, coins=10, "+want)
		wantMet(t, g, 2)
		if parties := g.Campaign().Parties; len(parties) != 1 || len(parties[0].Members) != 3 {
			t.Errorf("there are %d parties", len(parties))
		}
		g.Back()
		g.Want("Pim", "day=1")
	}
}

func TestNobodyMovesIfCatchingUpIsStopped(t *testing.T) {
	g := apart(t)
	g.Do("event", `"title":"Trap","for":"Scouts","stop":true,`+on(g, 2))
	g.Do("advance", `"days":3`)
	g.Do("join", `"party":"Scouts"`)
	g.Want("Scouts", "day=2")
	g.Want("Pim", "day=2")
}

func TestACharactersCountFoodAndConditionsGoWithThem(t *testing.T) {
	g := apart(t)
	g.Do("condition", `"who":"Nell","name":"Deaf"`)
	g.Watch("travel")
	g.Do("watch", `"each":{"Nell":"forage"}`, 1)
	g.Do("join", `"who":["Nell"],"to":"Scouts","free":true`)
	g.Do("watch", `"party":"Scouts","all":"travel"`)
	g.Want("Nell", "day=2, str=9, fresh ration=1, conditions=Deaf")
	g.Want("Pim", "str=10")
	g.Want("Ivo", "day=1, watch=3")
}

func TestTheRetiredCostNothingAndTheRemovedLeaveTheirPast(t *testing.T) {
	g := apart(t)
	g.Do("retire", `"who":"Nell"`)
	g.Watch("rest")
	g.Want(stock, "ration=10")
	g.Do("remove", `"who":"Nell"`)
	g.Said("Nell joined the party.")
	g.Refuse("nobody is called", "return", `"who":"Nell"`)
}

func TestAnyValueCanBeCorrectedWithoutUndoingLaterPlay(t *testing.T) {
	g := apart(t)
	g.Watches(3, "travel")
	g.Do("edit", `"who":"Ivo","str_now":"+1","health":4,"reason":"he rode"`)
	g.Want("Ivo", "str=10, agi=9, health=4, day=2")
	edit := g.Entries(model.Edited)[0]
	if edit.Sentence != "Ivo, STR now: now 10, was 9. (he rode)" || !edit.Ruling {
		t.Errorf("the journal says %q", edit.Sentence)
	}
	g.Refuse("already someone called Pim", "edit", `"who":"Ivo","name":"Pim"`)
}

func TestEntriesCarryTheSessionThatIsOpen(t *testing.T) {
	g := murdham(t)
	g.Refuse("no session is being played", "end-session", "")
	g.Do("start-session", `"title":"Into the fen"`)
	during := g.Do("note", `"text":"Rain"`)[0]
	g.Do("end-session", `"recap":"All wet"`)
	after := g.Do("note", `"text":"Sun"`)[0]
	want := model.Session{Number: 1, Title: "Into the fen", Recap: "All wet"}
	if got := g.Campaign().Sessions[0]; during.Session != 1 || after.Session != 0 || got != want {
		t.Errorf("sessions %d and %d, of %+v", during.Session, after.Session, got)
	}
}
