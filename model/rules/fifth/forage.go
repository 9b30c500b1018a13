package fifth

import (
	"bivouac/model"
	"bivouac/model/procedure/camp"
	"bivouac/model/words"
)

// ForageRules are what foraging yields, of which the text says nothing.
type ForageRules struct {
	Rations int `toml:"rations" label:"Rations on a success" rule:"D43 R" range:"0,1000"`
	Water   int `toml:"water" label:"Gallons of water" rule:"D43 R" range:"0,1000"`
	Step    int `toml:"step" label:"One more of each for every so many over the DC" rule:"D43 R" range:"1,40"`
}

const found = "food and water"

// extra is how many more of each a face gives. A check that is declared has no face, and gives none.
func (g *game) extra(s *sheet, face, dc int) int {
	if face == 0 {
		return 0
	}
	return max(0, face+s.Survival-g.hindrance(s)-dc) / g.Foraging.Step
}

// forage is rule D43.
func (g *game) forage(t *model.Turn) {
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Is.Gathers && a.Active() {
			g.gather(t, a.Character, g.terrain(t.Place.Terrain).Forage)
		}
	}
}

func (g *game) gather(t *model.Turn, ch *model.Character, dc int) {
	defer camp.Attempt(t)()
	s := of(ch)
	switch roll := t.CheckRoll(ch, g.test(s, "D43", camp.ForageDie, s.Survival, dc)); {
	case roll.Verdict == model.Pass:
		more, cause := g.extra(s, roll.Face, dc), model.Cause{Rule: "D43", Why: camp.Found, For: ch}
		t.Emit(t.Gathering(ch, "D43", found, g.Foraging.Rations+more, ""))
		t.StowStack(ch, model.Stack{Name: camp.Ration, Key: camp.Ration, N: g.Foraging.Rations + more}, cause)
		t.StowStack(ch, model.Stack{Name: camp.Water, Key: camp.Water, N: g.Foraging.Water + more}, cause)
	case roll.Verdict == model.Fail && !t.Quiet():
		t.Emit(t.Gathering(ch, "D43", "nothing", 0, ""))
	}
}

// Odds are those of one Survival check where the party is.
func (g *game) Odds(scene model.Scene, _ []model.ID) camp.Odds {
	s, dc := of(scene.Who), g.terrain(scene.Place().Terrain).Forage
	die := g.test(s, "", "", s.Survival, dc)
	odds, last := camp.Odds{Rolls: 1, Any: die.Chance()}, -1
	for face := 1; face <= die.Sides; face++ {
		name, n := "nothing", 0
		if die.Judge(face).Passed() {
			n = g.Foraging.Rations + g.extra(s, face, dc)
			name = words.Count(n, camp.Ration)
		}
		if n != last {
			odds.Rows, last = append(odds.Rows, camp.RowOdds{Faces: model.Faces{From: face}, Name: name}), n
		}
		row, chance := &odds.Rows[len(odds.Rows)-1], 1/float64(die.Sides)
		row.To, row.Chance, row.Food, row.Expected = face, row.Chance+chance, row.Food+chance*float64(min(n, 1)), row.Expected+chance*float64(n)
		odds.Expected += chance * float64(n)
	}
	return odds
}

// Chances are none: they differ by forager and by terrain.
func (g *game) Chances() []camp.RowOdds { return nil }
