package forage_test

import (
	"math"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/reports"
)

func TestOddsAreThoseWorkedOnPaper(t *testing.T) {
	const bow = `"ranged":"d6","items":{"fishing kit":1,"trapping kit":1}`
	for name, c := range map[string]struct {
		rules, who, place string
		any, expected     float64
	}{
		"bare hands": {"murdham", "", lake, 2. / 8, 2. / 8},
		// A 7 needs the save (10 in 20), then 4 or more on the d6 (3 in 6).
		"well equipped": {"murdham", bow, lake, (6 + .25) / 8, (6 + 4*.25) / 8},
		"desolate":      {"murdham", bow, lake + `,"desolate":true`, 2. / 8, 2. / 8},
		// A d2 reaches 4 only by showing 2 three times: 2, then 1 more, then 1 more.
		"exploding d2": {"murdham", `"ranged":"d2"`, lake, (2 + .5/8) / 8, (2 + 4*.5/8) / 8},
		"two rolls":    {"murdham", `"skills":["bushcraft"]`, lake, 1 - 36./64, 4. / 8},
		"kitchen":      {"murdham", `"skills":["hunting"],"items":{"field kitchen":1}`, lake, 4. / 8, 1},
		// WIL +2 passes on 8 or more: 13 in 20.
		"combined": {"combined", `"wil":2,"ranged":"d8"`, lake, (2 + .65*5/8) / 8, (2 + 4*.65*5/8) / 8},
	} {
		t.Run(name, func(t *testing.T) {
			g := apptest.New(t, c.rules)
			g.Add("Ivo", c.who)
			g.Do("place", c.place)
			odds, _ := reports.Odds(g.Scene("Ivo"))
			rolled := 0.0
			for _, row := range odds.Rows {
				rolled += row.Chance
			}
			if math.Abs(odds.Any-c.any)+math.Abs(odds.Expected-c.expected)+math.Abs(rolled-1) > 1e-9 {
				t.Errorf("got %v and %v rations, with rows adding up to %v; want %v and %v", odds.Any, odds.Expected, rolled, c.any, c.expected)
			}
		})
	}
}

func TestAGameWithoutForagingHasNoOdds(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ivo", "")
	if _, has := reports.Odds(g.Scene("Ivo")); has {
		t.Error("it has")
	}
}
