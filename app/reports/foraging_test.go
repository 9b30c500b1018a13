package reports_test

import (
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/reports"
)

func foraged(t *testing.T) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"ranged":"d6"`)
	g.Add("Nell", "")
	g.Do("give", `"items":{"water":9,"camping kit":2}`)
	g.Watch("forage", 7, 3, 5, 5)
	g.Watch("rest")
	g.Do("place", `"name":"Fen"`)
	g.Watch("forage", 1, 2)
	g.Watch("rest", 1)
	g.Watch("forage", 1, 8)
	return g
}

func TestTheForagingLogHasEachAttemptsDiceResultAndFate(t *testing.T) {
	log, err := reports.ForagingLog(foraged(t).Everything(), app.Query{})
	var got []string
	for _, a := range log {
		got = append(got, a.Who.Name+"|"+a.Dice()+"|"+a.Result()+"|"+a.Fate.String())
	}
	want := []string{
		"Ivo|d8: 7, d20: 3, d6: 5|Big game: 4 rations|2 eaten, 2 spoiled",
		"Nell|d8: 5|No small game: no trapping kit to hand|",
		"Ivo|d8: 1|Fruit and greens: 1 ration|1 eaten",
		"Nell|d8: 2|Mushrooms: 1 ration|1 eaten; made Nell sick",
		"Ivo|d8: 1|Fruit and greens: 1 ration|1 uneaten",
		"Nell|d8: 8|Nothing|",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestForagingTotalsByForagerPlaceAndResult(t *testing.T) {
	totals, err := reports.TotalForaging(foraged(t).Everything(), app.Query{})
	if err != nil {
		t.Fatal(err)
	}
	if want := (reports.Total{ID: totals.ByForager[0].ID, Name: "Ivo", Attempts: 3, Finds: 3, Rations: 6}); totals.ByForager[0] != want {
		t.Errorf("by forager: %+v", totals.ByForager)
	}
	if want := (reports.Total{ID: totals.ByPlace[0].ID, Name: "Fen", Attempts: 4, Finds: 3, Rations: 3}); totals.ByPlace[0] != want {
		t.Errorf("by place: %+v", totals.ByPlace)
	}
	if totals.Results[0] != (reports.ResultCount{Name: "fruit and greens", Count: 2, Expected: .75}) ||
		totals.Results[2] != (reports.ResultCount{Name: "fish", Expected: 1.5}) {
		t.Errorf("by result: %+v", totals.Results)
	}
}
