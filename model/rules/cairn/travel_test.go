package cairn_test

import (
	"slices"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/procedure/journey"
)

func left(g *apptest.Game) float64 { return journey.TripOf(g.Scene(stock).Party).Left().Number() }

func onTheWay(t *testing.T, legs string) *apptest.Game {
	t.Helper()
	g := withFen(t, `"items":{"ration":9}`)
	g.Do("set-out", `"to":"Fort","legs":"`+legs+`"`)
	return g
}

func TestK4ALegsWatchesAddUp(t *testing.T) {
	for legs, want := range map[string]float64{
		"2 mountain and forest by trail": 6, "1 mountains by trail": 4, "2 forest by road": 3, "1 swamp by trail": 4, "2 forest": 5, "3 tundra by road": 3,
	} {
		if got := left(onTheWay(t, legs)); got != want {
			t.Errorf("%s takes %v watches, want %v", legs, got, want)
		}
	}
}

func TestK6TheLowFacesAreLost(t *testing.T) {
	g := onTheWay(t, "1 mountain by trail")
	g.Do("watch", `"world":{"weather":[1],"lost":[3]}`)
	if g.Do("watch", `"world":{"lost":[2]}`); left(g) != 3 {
		t.Errorf("%v are left", left(g))
	}
}

func TestK12ExtremeWeatherCostsOnceAndASecondDayOfItStopsTravel(t *testing.T) {
	g := onTheWay(t, "3 forest by road")
	g.Do("watch", `"world":{"weather":[6]}`)
	g.Watch("travel")
	if g.Want("Fen", "fatigue=1"); left(g) != 4 {
		t.Errorf("%v are left", left(g))
	}
	g.Watch("rest")
	g.Refuse("Catastrophic", "watch", `"all":"travel","world":{"weather":[6]}`)
	g.Do("travel-on", `"world":{"weather":[6],"encounter":[2,2]}`)
	if g.Want(stock, "day=2, watch=3"); left(g) != 4 {
		t.Errorf("%v are left", left(g))
	}
}

func TestK43ThePartyCanTakeTheFatigueInPlaceOfTheWatch(t *testing.T) {
	g := onTheWay(t, "3 plains by road")
	draft := g.Preview("watch", `"world":{"weather":[3],"encounter":[2]}`)
	asked := draft.Outcome.Questions[slices.IndexFunc(draft.Outcome.Questions, func(q model.Question) bool { return !q.IsDie() })]
	if got := journey.TripOf(draft.Outcome.After.Parties[0]).Left().Number(); got != 3 {
		t.Errorf("as suggested, %v are left", got)
	}
	draft.Answer(model.Answer{Key: asked.Key, Picks: []string{"fatigue"}})
	if played, err := draft.Play(); !played || left(g) != 2 {
		t.Errorf("%v are left (%v)", left(g), err)
	}
	g.Want("Fen", "fatigue=1")
}

func TestK17TravellingUnsleptMakesTheLegHarderOnceUnlessItIsPerilous(t *testing.T) {
	for legs, want := range map[string]float64{"9 plains by road": 5, "7 swamp by road": 4} {
		g := onTheWay(t, legs)
		g.Do("weather", `"set":"Fair","days":2`)
		if g.Watches(5, "travel"); left(g) != want {
			t.Errorf("%s: %v are left, want %v", legs, left(g), want)
		}
	}
}

func TestK44OnlySomeEventsStopTravelOn(t *testing.T) {
	g := onTheWay(t, "9 plains by road")
	g.Do("travel-on", `"world":{"weather":[1,1],"encounter":[2,3,6,4]}`)
	g.Want(stock, "day=2, watch=2")
	g.Said("Time stopped for an event: Loss.")
}
