package journey_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/script"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
)

func play(t *rapid.T, c *model.Campaign, do, fields string) model.Outcome {
	request, err := script.ParseAction(c, apptest.Line(do, fields))
	if err != nil {
		t.Fatal(err)
	}
	o, err := model.Run(c, request)
	if err != nil {
		t.Fatalf("%s %s: %v", do, fields, err)
	}
	return o
}

// underway is a campaign with weather, getting lost and encounters, whose party has set out by some legs.
func underway(t *rapid.T, g *apptest.Game) *model.Campaign {
	c := new(*g.Campaign())
	c.Seed = rapid.Uint64().Draw(t, "seed")
	for _, ends := range []string{`"from":"Oakby","to":"Mill"`, `"from":"Tower","to":"Mill"`} {
		legs := rapid.SliceOfN(rapid.SampledFrom([]string{"1 fen", "2½ hills by road", "0.3 forest by trail", "4 mountain and forest"}), 1, 3).Draw(t, "legs")
		c = play(t, c, "route", fmt.Sprintf(`%s,"legs":%q`, ends, strings.Join(legs, ", "))).After
	}
	return play(t, c, "set-out", `"to":"Tower"`).After
}

func inEachGame(t *testing.T, property func(t *rapid.T, c *model.Campaign)) {
	for _, game := range app.Games {
		g := atOakby(t, game.Key, "lost.none = 2")
		g.Do("give", `"items":{"ration":200,"water":200}`)
		g.Do("weather", `"on":true`)
		g.Do("table", `"name":"Beasts","text":"d2\n1 Boar\n2 d4 wolves"`)
		g.Do("terrain", `"name":"forest","table":"Beasts"`)
		t.Run(game.Key, rapid.MakeCheck(func(t *rapid.T) { property(t, underway(t, g)) }))
	}
}

// told is all that a run said, but for why it stopped.
func told(c *model.Campaign, facts []model.Fact) (lines []string) {
	for _, line := range story.New(c.Rules).Journal(slices.DeleteFunc(facts, func(f model.Fact) bool { return f.Kind == model.Stopped })) {
		lines = append(lines, line.Text)
	}
	return lines
}

func TestEveryGameHasTravelOnEqualItsWatchesPlayedSingly(t *testing.T) {
	inEachGame(t, func(t *rapid.T, c *model.Campaign) {
		for n := 0; n < 4 && c.Parties[0].Underway; n++ {
			whole := play(t, c, "travel-on", "")
			var facts []model.Fact
			for c.Parties[0].Now < whole.After.Parties[0].Now {
				o := play(t, c, "watch", "")
				c, facts = o.After, append(facts, o.Facts...)
			}
			if got, want := told(c, whole.Facts), told(c, facts); !slices.Equal(got, want) || !reflect.DeepEqual(whole.After.Parties[0].States, c.Parties[0].States) {
				t.Fatalf("at once:\n%q\nsingly:\n%q", got, want)
			}
			c = whole.After
		}
	})
}

func TestEveryGameConservesDistance(t *testing.T) {
	inEachGame(t, func(t *rapid.T, c *model.Campaign) {
		left := journey.TripOf(c.Parties[0]).Left()
		for n := 0; n < 60 && c.Parties[0].Underway && !c.Parties[0].Members[0].Dead; n++ {
			if rapid.IntRange(0, 5).Draw(t, "dawdle") == 0 {
				c = play(t, c, "wait", `"minutes":50,"overrule":true`).After
			}
			o := play(t, c, "watch", "")
			for _, f := range o.Facts {
				switch f.Kind {
				case journey.Covered.Kind:
					left -= form.Figure(f.N)
				case "delayed":
					left += form.Figure(f.N)
				}
			}
			c = o.After
			if trip := journey.TripOf(c.Parties[0]); trip != nil && trip.Left() != left || trip == nil && left != 0 {
				t.Fatalf("the facts leave %s, and the trip is %+v", left, trip)
			}
		}
	})
}
