package forecast_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/forecast"
)

// usualDay is a day with some foraging, where the game has any.
var usualDay = map[string]string{}

var games = func() (keys []string) {
	for _, game := range app.Games {
		config, _ := game.Config()
		spec := config.Build(game.Key, "").Spec()
		day := slices.Clone(spec.Routine)
		for _, a := range spec.Activities {
			if a.Gathers {
				day[len(day)/3] = a.Key
			} else if a.Rests && !a.Sleeps && !a.Booked {
				day[len(day)/2] = a.Key
			}
		}
		keys, usualDay[game.Key] = append(keys, game.Key), strings.Trim(strings.ReplaceAll(fmt.Sprint(day), " ", ","), "[]")
	}
	return keys
}()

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
	if _, err := command.Find(command.Verbs(g.Campaign()), "wound"); err == nil {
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
