package journey_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model/procedure/journey"
)

const stock = apptest.Stock

func TestMain(m *testing.M) {
	apptest.Seed(25)
	os.Exit(m.Run())
}

// atOakby is Ann, well supplied, with a Tower and a Mill that she hasn't seen.
func atOakby(t testing.TB, rules string, houseRules ...string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, rules, houseRules...)
	g.Add("Ann", `"items":{"camping kit":1}`)
	g.Do("give", `"items":{"ration":20,"water":20}`)
	g.Do("place", `"name":"Tower","visit":false`)
	g.Do("place", `"name":"Mill","visit":false`)
	g.Do("place", `"name":"Oakby"`)
	return g
}

func setOut(g *apptest.Game, legs string) {
	g.Do("route", `"from":"Oakby","to":"Tower","legs":`+legs)
	g.Do("set-out", `"to":"Tower"`)
}

// want checks where the party is, and how far it has left to go.
func want(t *testing.T, g *apptest.Game, place string, left float64) {
	t.Helper()
	s, got := g.Scene(stock), 0.0
	if trip := journey.TripOf(s.Party); trip != nil {
		got = trip.Left().Number()
	}
	if s.Place().Name != place || got != left {
		t.Errorf("the party is at %s with %v left, want %s with %v", s.Place().Name, got, place, left)
	}
}

func TestJ4TimeLeftAtTheEndOfALegGoesOnIntoTheNext(t *testing.T) {
	g := atOakby(t, "murdham")
	setOut(g, `[{"distance":3,"terrain":"plains"},{"distance":2,"terrain":"forest","path":"none","drinkable":true}]`)
	want(t, g, "Oakby", 5)
	g.Watches(2, "travel")
	want(t, g, "Forest", 1.5)
	g.Said("The party covered 1½ regions, with no path; 1½ regions to go.")
	g.Watch("rest")
	g.Want(stock, "water=20, ration=19")
	g.Watches(2, "travel")
	want(t, g, "Tower", 0)
}

func TestJ3ProgressNeedsEveryoneAndMinutesSpentAreDistanceLost(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Add("Bob", "")
	setOut(g, `[{"distance":6}]`)
	g.Do("watch", `"all":"travel","each":{"Bob":"other"}`)
	g.Said("The party made no progress: it would leave Bob behind.")
	g.Do("wait", `"minutes":240`)
	g.Watch("travel")
	want(t, g, "The road", 5)
}

func TestJ3TheHelplessAreCarried(t *testing.T) {
	g := atOakby(t, "fatigue")
	g.Add("Bob", `"hp":0`)
	setOut(g, `"6 by road"`)
	g.Do("watch", `"all":"travel","each":{"Bob":"other"}`)
	want(t, g, "The road", 5)
}

func TestJ3ThePartyTakesTheQuickestChainUnlessToldAnother(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Do("route", `"from":"Oakby","to":"Mill","legs":"1 by road"`)
	g.Do("route", `"from":"Tower","to":"Mill","legs":"5 by road"`)
	setOut(g, `"4 moor"`)
	want(t, g, "Oakby", 6)
	g.Watch("travel")
	g.Said("The party reached Mill (dry wilderness).")
	g.Do("set-out", `"to":"Tower","via":"Oakby"`)
	want(t, g, "The road", 8)
}

func TestJ3APartyTurnsBackByTheWayThatItCame(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Do("set-out", `"to":"To the Crag: 1 fen, 9 hills by road."`)
	g.Watches(2, "travel")
	g.Do("turn-back", "")
	want(t, g, "Hills", 3)
	g.Roll("travel-on", "")
	want(t, g, "Oakby", 0)
	g.Do("set-out", `"to":"crag"`)
	want(t, g, "Oakby", 10)
	g.Do("turn-back", "")
	g.Refuse("hasn't set out", "travel-on", "")
}

func TestJ3GoingSomewhereByHandEndsTheJourney(t *testing.T) {
	g := atOakby(t, "murdham")
	setOut(g, `"9 by road"`)
	g.Watch("travel")
	g.Do("go", `"name":"Oakby"`)
	want(t, g, "Oakby", 0)
}

func TestJ3APartyLeavesASettlementByTheRoutine(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Do("place", `"name":"Oakby","settlement":true`)
	setOut(g, `"9 by road"`)
	g.Do("watch", "")
	want(t, g, "The road", 7)
}

func TestJ5EachHindranceHalvesAndANavigatorNeedsNoPath(t *testing.T) {
	g := atOakby(t, "murdham")
	setOut(g, `"9 moor"`)
	g.Do("give", `"who":"Ann","items":{"navigation tools":1}`)
	g.Do("watch", `"all":"travel","world":{"lost":[10]}`)
	want(t, g, "Moor", 7)
	g.Do("weather", `"set":"storm"`)
	g.Do("condition", `"who":"Ann","name":"Hobbled"`)
	g.Do("watch", `"all":"travel","world":{"lost":[11]}`)
	g.Said("The party covered ¼ of a region, slowed by Ann's limp, in harsh weather, with no path; 6¾ regions to go.")
}

func TestJ6ALostWatchMakesNoProgressAndThePlayersArentTold(t *testing.T) {
	g := atOakby(t, "murdham", "lost.trail = 2")
	setOut(g, `"9 moor by trail"`)
	g.Do("watch", `"all":"travel","world":{"lost":[3]}`)
	g.Do("watch", `"all":"travel","world":{"lost":[2]}`)
	want(t, g, "Moor", 7)
	players, err := g.Players()
	if err != nil {
		t.Fatal(err)
	}
	if known := players.Campaign; journey.TripOf(known.Parties[0]) != nil || len(journey.Routes(known)) > 0 || known.Parties[0].Between.Name != "Moor" {
		t.Errorf("the players know %+v", known.Parties[0])
	}
	for _, e := range g.Entries() {
		if public, ok := players.Admit(&e); ok && regexp.MustCompile("lost|Tower|region").MatchString(players.Tell(public).Sentence) {
			t.Errorf("the players read: %s", players.Tell(public).Sentence)
		}
	}
}

func TestJ7TravelOnGoesToTheEndInOneStep(t *testing.T) {
	g := atOakby(t, "murdham")
	setOut(g, `"9 by road"`)
	g.Do("travel-on", "")
	g.Want(stock, "day=3, watch=2, ration=18")
	g.Said("Time stopped on arriving at Tower.")
	g.Back()
	want(t, g, "Oakby", 9)
}

func TestJ7ItStopsOnceBeforeAnyoneGoesWithout(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Do("give", `"items":{"ration":-19}`)
	setOut(g, `"9 by road"`)
	g.Do("travel-on", "")
	g.Want("Ann", "day=2, watch=3, str=10")
	g.Said("Time stopped before a watch in which Ann would go without food.")
	g.Do("travel-on", "")
	g.Want("Ann", "str=9")
	want(t, g, "Tower", 0)
}

func TestJ7ItStopsAfterADayInWhichNobodyTravelled(t *testing.T) {
	g := atOakby(t, "murdham")
	setOut(g, `"9 by road"`)
	g.Do("orders", `"morning":"other","afternoon":"other"`)
	g.Do("travel-on", "")
	g.Want(stock, "day=2, watch=1")
}

func TestLegsAreReadAsPeopleTypeThem(t *testing.T) {
	spec := atOakby(t, "murdham").Campaign().Spec()
	for typed, read := range map[string]string{
		"3 forest, 2 hills by road":                      "[3 forest 2 hills by road]",
		"3 Forest,2 HILLS on the road.":                  "[3 forest 2 hills by road]",
		"1,5 regions of fen with water; ½ road":          "[1½ fen with water ½ by road]",
		"2 mountain & forest by trail then 4 off-road":   "[2 mountain and forest by trail 4]",
		"2 hexes through salt marsh with no path":        "[2 salt marsh]",
		"1 coast along a path with fishing and desolate": "[1 coast by trail with desolate and fishing]",
		"forest":            "needs its distance first",
		"0 forest":          "leg 1 has no length",
		"3 forest 2 hills":  "two distances",
		"3 fen with ghosts": "nothing that a place can have",
		"99999 sea":         "over the limit",
	} {
		legs, err := journey.ParseLegs(spec, typed)
		if err != nil && !strings.Contains(err.Error(), read) || err == nil && fmt.Sprint(legs) != read {
			t.Errorf("%q: got %v (%v), want %s", typed, legs, err, read)
		}
	}
}

func TestBadJourneysAreRefused(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Refuse("no place is called", "route", `"from":"Oakby","to":"Nowhere","legs":"1 fen"`)
	g.Refuse("two different places", "route", `"from":"Oakby","to":"oakby","legs":"1 fen"`)
	g.Refuse("has no length", "route", `"from":"Oakby","to":"Mill","legs":[{"distance":0}]`)
	g.Refuse("from 1 to 100 legs", "route", `"from":"Oakby","to":"Mill"`)
	g.Refuse("path", "route", `"from":"Oakby","to":"Mill","legs":[{"distance":1,"path":"canal"}]`)
	g.Refuse("table", "route", `"from":"Oakby","to":"Mill","legs":[{"distance":1,"table":"Ghosts"}]`)
	g.Refuse("no route leads", "set-out", `"to":"Mill"`)
	g.Refuse("there already", "set-out", `"to":"Oakby"`)
	setOut(g, `"9 by road"`)
	g.Refuse("too many dice", "watch", `"world":{"lost":[1]}`)
	g.Watch("travel")
	g.Refuse("on its way", "forget-place", `"name":"Tower"`)
	g.Refuse("has just left", "forget-place", `"name":"Oakby"`)
	g.Do("route", `"from":"Tower","to":"Mill","legs":"1 fen"`)
	if g.Do("forget-place", `"name":"Mill"`); len(journey.Routes(g.Campaign())) != 1 {
		t.Error("a route should go with its end")
	}
}

func TestThoseWhoSplitOnTheRoadMeetAgainOnIt(t *testing.T) {
	g := atOakby(t, "murdham")
	g.Add("Bob", "")
	g.Do("split", `"name":"Rear","who":["Bob"]`)
	setOut(g, `"9 by road"`)
	g.Watch("travel")
	g.Do("join", `"to":"Rear","here":true,"free":true`)
	want(t, g, "The road", 7)
}
