package plan_test

import (
	"math"
	"reflect"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/plan"
)

func toTheTower(t *testing.T, j plan.Journey, seed uint64, houseRules ...string) plan.Outlook {
	t.Helper()
	g := apptest.New(t, "murdham", houseRules...)
	g.Add("Ann", `"items":{"camping kit":1}`)
	g.Add("Bob", "")
	g.Do("give", `"items":{"ration":4,"water":40}`)
	g.Do("table", `"name":"Beasts","text":"d2\n1-2 Boar"`)
	g.Do("weather", `"set":"Storm"`)
	g.Do("weather", `"set":"Clear","in":1,"days":60`)
	g.Do("place", `"name":"Tower","visit":false`)
	g.Do("route", `"from":"The wilderness","to":"Tower","legs":[{"distance":7,"table":"Beasts","odds":2}]`)
	s := g.Scene(apptest.Stock)
	s.Campaign = new(*s.Campaign)
	s.Campaign.Seed = seed
	tower, _ := s.Campaign.PlaceNamed("Tower")
	j.To = tower.ID
	o, err := plan.Forecast{Scene: s, Journey: j, Runs: 4000}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestAJourneysForecastGivesItsWatchesEncountersAndBeds(t *testing.T) {
	// 2 regions in the storm, 4 the next day and 1 on the third morning. The check of the last watch is at the tower.
	o := toTheTower(t, plan.Journey{}, 1)
	if j := o.Result.Journey; j.Watches != 7 || j.There.High.Day() != 3 || math.Abs(j.Encounters-6.0/3) > 0.06 || o.Lack.String() != "1 camping kit" || len(o.Result.Days) != 4 {
		t.Errorf("got %+v over %d days, lacking %s", j, len(o.Result.Days), o.Lack)
	}
	o = toTheTower(t, plan.Journey{Back: true, Who: []string{"Ann"}}, 1)
	if j := o.Result.Journey; j.Watches != 13 || j.End.Low.Day() != 5 || o.Lack.String() != "2 rations" || len(o.Result.Risks) != 1 {
		t.Errorf("alone and back: got %+v, lacking %s", j, o.Lack)
	}
}

func TestAJourneysForecastOwesNothingToTheCampaignsDice(t *testing.T) {
	one, other := toTheTower(t, plan.Journey{}, 1, "lost.road = 2"), toTheTower(t, plan.Journey{}, 2, "lost.road = 2")
	if !reflect.DeepEqual(one, other) || one.Result.Journey.Watches < 9 {
		t.Errorf("%+v\n%+v", one.Result.Journey, other.Result.Journey)
	}
}
