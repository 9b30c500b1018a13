package forecast_test

import (
	"math"
	"slices"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
)

func loneForager(t *testing.T, houseRules ...string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "murdham", houseRules...)
	g.Do("place", `"name":"River","drinkable":true,"fishing":true`)
	g.Add("Ada", `"items":{"camping kit":1}`)
	return g
}

func TestALoneForagerEatsOnTwoFacesOfEight(t *testing.T) {
	g := loneForager(t)
	r := run(t, g, planOf(g, 3, usualDay["murdham"]))
	for day, d := range r.Days {
		near(t, "hunger", d.Chances[forecast.Hunger], 1-math.Pow(2.0/8, float64(day)), 0.01)
	}
	// Only a 1 is sure to be safe, and mushrooms are three times in four.
	near(t, "ability loss on the first day", r.Days[1].Chances[forecast.Wear], 1-(1.0/8+3.0/32), 0.01)
	near(t, "rations foraged", r.Foraged, 3*2.0/8, 0.02)
	near(t, "thirst", r.End().Chances[forecast.Thirst], 0, 0)
}

func TestAnExtraFishingKitAddsTwoFaces(t *testing.T) {
	g := loneForager(t)
	p := planOf(g, 1, usualDay["murdham"])
	p.Extra = []form.Count{{Name: "Fishing kits", N: 1}}
	near(t, "hunger", run(t, g, p).End().Chances[forecast.Hunger], 4.0/8, 0.01)
}

func TestTheWeakestStarvesFirstAndIsMostAtRisk(t *testing.T) {
	g := loneForager(t)
	g.Add("Bram", `"str":2,"items":{"camping kit":1}`)
	r := run(t, g, planOf(g, 2, "travel,travel,rest"))
	if r.Days[1].Chances[forecast.Death] != 0 || r.Days[2].Chances[forecast.Death] != 1 || r.Risks[0].Name != "Bram" || r.Risks[1].Chances[forecast.Death] != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestASleeplessDayTiresOnElevenFacesOfTwenty(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ada", "")
	near(t, "fatigue", run(t, g, planOf(g, 1, "travel,travel,travel,travel,travel,travel")).End().Chances[forecast.Wear], 11.0/20, 0.01)
}

func TestCostsFollowHouseRulesWagesAndEventsLegByLeg(t *testing.T) {
	g := loneForager(t, "lodging.night = 5")
	g.Add("Odo", `"kind":"follower","wage":2`)
	g.Do("give", `"coins":100,"items":{"ration":10}`)
	g.Do("event", `"title":"Toll","cost":7`)
	p := planOf(g, 2, "travel,travel,rest")
	p.Legs = append(p.Legs, forecast.Leg{Days: 3, Place: model.Place{Settlement: true}, Everyone: []model.Activity{"forage", "", ""}})
	r := run(t, g, p)
	near(t, "the cost", r.Spent, 5*2+7+3*2*5, 0)
	if want := (forecast.Band[int]{Low: 6, Median: 6, High: 6}); r.End().Left[model.Food] != want || r.Foraged != 0 || r.Unpaid != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestBuyingTheProvisionsMakesThePartySure(t *testing.T) {
	g := loneForager(t)
	g.Do("place", `"name":"Coast","fishing":true,"desolate":true`)
	g.Do("give", `"coins":100,"items":{"fishing kit":1,"water":3}`)
	p := planOf(g, 12, usualDay["murdham"])
	// A day in four brings a fish: none in 12 days has a chance of 3%, and at most one of 16%.
	lack, err := forecast.Provide(t.Context(), scene(g), p, forecast.UsualRuns)
	if err != nil || lack.String() != "11 rations and 9 water" {
		t.Fatalf("got %+v, %v", lack, err)
	}
	g.Do("stock-up", `"items":{"ration":11,"water":9}`)
	near(t, "the purse", scene(g).Party.Stock.Coins.Number(), 100-11*4-9, 0)
	near(t, "hunger", run(t, g, p).End().Chances[forecast.Hunger], math.Pow(0.75, 12), 0.005)
}

func TestACompanionsSpareCountsOnlyIfThePartyShares(t *testing.T) {
	g := loneForager(t)
	g.Add("Bram", `"items":{"ration":20}`)
	for hoards, want := range map[bool]int{false: 0, true: 5} {
		s := scene(g)
		s.Party = s.Party.Clone()
		s.Party.Hoards = hoards
		s.Campaign = new(*s.Campaign)
		s.Campaign.Parties = []*model.Party{s.Party}
		if lack, err := forecast.Provide(t.Context(), s, planOf(g, 5, "travel,travel,rest"), 100); err != nil || lack.For(s.Campaign.Spec().Need(model.Food)) != want {
			t.Errorf("hoarding %v: got %+v, %v", hoards, lack, err)
		}
	}
}

func recovery(t *testing.T, g *apptest.Game, p forecast.Plan) forecast.Recovery {
	t.Helper()
	r, err := forecast.Recover(t.Context(), scene(g), p, forecast.UsualRuns)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRecoveryIsANightForHealthAndAWeekForAnAbility(t *testing.T) {
	g := loneForager(t)
	g.Do("damage", `"who":"Ada","amount":2`)
	if r := recovery(t, g, forecast.Plan{}); r.Time.High != 8*model.Hour || r.Cost.High != 4*model.MainCoin {
		t.Errorf("from a bruise: %+v", r)
	}
	if r := recovery(t, g, planOf(g, 1, "travel,travel,rest")); r.Time.Low != 7*model.Day || r.Cost.High != 64*model.MainCoin {
		t.Errorf("after a hungry day: %+v", r)
	}
}

func TestAGraveWoundLingersUnlessTheGameHasAFullRest(t *testing.T) {
	for rules, want := range map[string][]string{"fatigue": {"Ada"}, "combined": nil} {
		g := apptest.New(t, rules)
		g.Add("Ada", "")
		g.Do("wound", `"who":"Ada","severity":"serious"`)
		if r := recovery(t, g, forecast.Plan{}); !slices.Equal(r.Lingering, want) || r.Chance != float64(1-len(want)) {
			t.Errorf("%s: %+v", rules, r)
		}
	}
}
