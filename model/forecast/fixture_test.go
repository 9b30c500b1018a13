package forecast_test

import (
	"math"
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/forecast"
)

// usualDay is a day with some foraging, where the game has any.
var usualDay = map[string]string{
	"murdham":  "travel,forage,rest",
	"fatigue":  "travel,travel,travel,rest,sleep,sleep",
	"combined": "travel,travel,forage,rest,sleep,sleep",
}

var games = []string{"murdham", "fatigue", "combined"}

func scene(g *apptest.Game) model.Scene { return g.Scene(apptest.Stock) }

// planOf is so many days where the party is.
func planOf(g *apptest.Game, days int, day string) forecast.Plan {
	leg := forecast.Leg{Days: days, Place: scene(g).Place()}
	for word := range strings.SplitSeq(day, ",") {
		leg.Everyone = append(leg.Everyone, model.Activity(word))
	}
	return forecast.Plan{Legs: []forecast.Leg{leg}}
}

// company is six, hurt and variously equipped, with food for about so many days.
func company(t testing.TB, rules, stock string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, rules)
	g.Do("place", `"name":"The fen","fishing":true`)
	g.Add("Ada", `"ranged":"d6","items":{"camping kit":1,"trapping kit":1}`)
	g.Add("Bram", `"items":{"camping kit":1,"fishing kit":1}`)
	for _, name := range []string{"Cass", "Dov", "Eli"} {
		g.Add(name, `"items":{"camping kit":1}`)
	}
	g.Add("Odo", `"kind":"follower","wage":2,"items":{"camping kit":1}`)
	g.Do("give", `"coins":100,"items":{`+stock+`}`)
	g.Do("damage", `"who":"Ada","amount":4`)
	g.Do("damage", `"who":"Bram","amount":3`)
	return g
}

// unlucky is a company that runs short of everything, with standing orders and a toll to pay.
func unlucky(t testing.TB, rules string) *apptest.Game {
	t.Helper()
	g := company(t, rules, `"ration":9,"water":30`)
	g.Do("give", `"who":"Cass","items":{"camping kit":-1,"ration":3}`)
	g.Do("condition", `"who":"Dov","name":"Sick"`)
	g.Do("condition", `"who":"Eli","name":"Cursed","watches":5`)
	g.Do("event", `"title":"Toll","cost":90`)
	if rules != "murdham" {
		g.Do("wound", `"who":"Ada","severity":"moderate"`)
		g.Do("wound", `"who":"Bram","severity":"serious"`)
		g.Do("orders", `"tend":"worst"`)
	}
	return g
}

func run(t *testing.T, g *apptest.Game, p forecast.Plan) *forecast.Result {
	t.Helper()
	r, err := forecast.Run(t.Context(), scene(g), p, 40_000)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}
