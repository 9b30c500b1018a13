package light_test

import (
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/procedure/light"
)

func wantLight(t *testing.T, g *apptest.Game, want model.Time) {
	t.Helper()
	if got := light.Longest(g.Scene(apptest.Stock)); got != want {
		t.Errorf("the light has %d minutes left, want %d", got, want)
	}
}

func TestL2TheNextTorchIsLitWhenItIsNeededAndTheDarkStopsARun(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", `"items":{"torch":3}`)
	g.Do("give", `"items":{"torch":1}`)
	g.Do("light", `"who":"Ann","item":"Torches"`)
	wantLight(t, g, 10)
	g.Do("turn", `"count":3`)
	g.Want("Ann", "torch=0, time=06:30")
	g.Want(apptest.Stock, "torch=1")
	g.Do("turn", `"count":6`)
	g.Want(apptest.Stock, "torch=0, time=06:40")
	g.Said("Time stopped as the last light goes out.")
	wantLight(t, g, 0)
	g.Do("turn", `"count":2`)
	g.Want("Ann", "time=07:00")
}

func TestL2ALightKeepsWhatIsLeftAndAWatchLightsNoMore(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", `"items":{"torch":3}`)
	g.Do("light", `"who":"Cole","item":"torch"`)
	g.Refuse("already burning", "light", `"who":"Cole","item":"torch"`)
	g.Do("turn", `"count":2`)
	g.Do("douse", `"who":"Cole","item":"torch"`)
	g.Do("turn", "")
	wantLight(t, g, 0)
	g.Do("light", `"who":"Cole","item":"torch"`)
	wantLight(t, g, 40)
	g.Watch("other")
	g.Said("Cole's torch burnt out.")
	g.Do("turn", "")
	wantLight(t, g, 0)
	g.Want("Cole", "torch=2")
}

func TestL3ALanternBurnsOilAndASpellNothing(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", `"items":{"oil":2}`)
	g.Refuse("no lantern", "light", `"who":"Cole","item":"lantern"`)
	g.Do("give", `"who":"Cole","items":{"lantern":1}`)
	g.Do("light", `"who":"Cole","item":"lantern"`)
	g.Want("Cole", "oil=1, lantern=1")
	wantLight(t, g, 240)
	g.Refuse("say how long", "light", `"who":"Cole","item":"Witchfire"`)
	g.Do("light", `"who":"Cole","item":"Witchfire","minutes":300`)
	wantLight(t, g, 300)
}

func TestK28CairnsLightHasNoTimerAndEachLightingIsAUse(t *testing.T) {
	g := apptest.New(t, "cairn")
	g.Add("Fen", `"items":{"torch":3}`)
	g.Do("light", `"who":"Fen","item":"torch"`)
	g.Do("turn", `"count":60`)
	wantLight(t, g, light.Endless)
	if events := g.Entries("wild-event", model.Encountered); len(events) > 0 {
		t.Errorf("turns brought %v unasked", apptest.Sentences(events))
	}
	g.Do("check", `"world":{"encounter":[4]}`)
	g.Said("An event befell the party: Loss (a light or a spell goes out, or the like).")
	g.Do("douse", `"who":"Fen","item":"torch"`)
	g.Do("light", `"who":"Fen","item":"torch"`)
	g.Want("Fen", "torch=1")
}

func TestL1EveryThirdTurnFromArrivalHasACheckAndThePlaceRemembers(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", "")
	g.Do("turn", "")
	if got := g.Scene("Cole").Standing(0); got != model.Travel {
		t.Errorf("after a turn in the open wilderness the routine is %s", got)
	}
	g.Do("table", `"name":"Crypt","text":"1-3 Ghouls\n4-6 Rats"`)
	g.Do("place", `"name":"Barrow","table":"Crypt"`)
	g.Do("turn", `"count":12,"world":{"encounter":[2,1,4]}`)
	g.Want("Cole", "time=07:10")
	g.Said("Encounter: Rats.")
	if got := g.Scene("Cole").Standing(0); got != model.Other {
		t.Errorf("in the barrow the routine is %s", got)
	}
	// The watch that these fill has no check of its own, so six faces are just enough.
	g.Do("turn", `"count":18,"world":{"encounter":[6,6,6,6,6,6]}`)
	if n := len(g.Entries(model.Rolled)); n != 9 {
		t.Errorf("%d dice were rolled, want 9", n)
	}
}
