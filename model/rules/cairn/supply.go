package cairn

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/procedure/camp"
	"bivouac/model/words"
)

const found = "supplies"

// supplyDie is rule K22: a step up for each further forager, and for each with know-how or gear.
func (g *game) supplyDie(steps int) int { return g.Supply[min(steps, len(g.Supply))-1].Sides }

// meals is how many meals are in one of what the die counts.
func (g *game) meals() int {
	item, _ := g.spec.Item(camp.Ration)
	return max(1, item.Uses)
}

// supply rolls once for the foragers, and the find goes to the stock (K45). Someone
// secret forages alone and keeps what they find, or the players could count them.
func (g *game) supply(t *model.Turn) {
	var first *model.Character
	together := 0
	for i := range t.Actors {
		a, steps := &t.Actors[i], 1
		if !a.Is.Gathers {
			continue
		}
		if a.On(skilled) {
			steps++
		}
		if a.Secret {
			g.gather(t, a.Character, a.Character, steps)
			g.weigh(t, a.Character)
		} else {
			first, together = cmp.Or(first, a.Character), together+steps
		}
	}
	if first != nil {
		g.gather(t, first, nil, together)
	}
}

// gather credits the finder in the log. The holder is nil for the party.
func (g *game) gather(t *model.Turn, finder, holder *model.Character, steps int) {
	defer camp.Attempt(t)()
	die := model.Die{Rule: "K22", What: camp.ForageDie, Sides: g.supplyDie(steps)}
	if t.Asking() {
		die.Note = fmt.Sprintf("One roll for all. Each point is %s.", words.Count(g.meals(), camp.Ration))
	}
	if n := t.Roll(holder, die) * g.meals(); n > 0 {
		t.Emit(t.Gathering(finder, "K22", found, n, ""))
		t.StowStack(holder, model.Stack{Name: camp.Ration, Key: camp.Ration, N: n}, model.Cause{Rule: "K22", Why: camp.Found, For: finder})
	}
}

// Odds are those of the whole group's one roll, which can't fail.
func (g *game) Odds(s model.Scene, alongside []model.ID) camp.Odds {
	sides := g.supplyDie(1 + len(slices.DeleteFunc(slices.Clone(alongside), func(id model.ID) bool { return id == s.Who.ID })))
	expected := float64((sides+1)*g.meals()) / 2
	row := camp.RowOdds{Faces: model.Faces{From: 1, To: sides}, Name: found, Chance: 1, Food: 1, Expected: expected}
	return camp.Odds{Rolls: 1, Any: 1, Expected: expected, Rows: []camp.RowOdds{row}}
}

// Chances are none: there is only one result.
func (g *game) Chances() []camp.RowOdds { return nil }
