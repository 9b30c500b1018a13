package camp

import (
	"slices"

	"bivouac/model"
)

// Odds is what a watch's foraging is worth to one forager in one place.
type Odds struct {
	Rolls    int     // on the table, in the watch
	Any      float64 // the chance of some food in the watch
	Expected float64 // rations in the watch
	Rows     []RowOdds
}

// RowOdds is one result's part in a single roll.
type RowOdds struct {
	model.Faces
	Name     string
	Chance   float64 // of rolling it
	Food     float64 // of rolling it and getting food
	Expected float64 // rations
	Why      string  // why it can give nothing
}

// Odds walks the real rule over every way its dice can fall, with no omen spent.
// Those who forage alongside s.Who keep their own kits.
func (c *Camp) Odds(s model.Scene, alongside []model.ID) Odds {
	walk := &walker{deepest: c.deepest(s.Who)}
	t := model.NewTurn(s.Campaign, model.Request{Party: s.Party.ID, Dice: walk})
	t.Hush()
	ch := t.Party.Member(s.Who.ID)
	for other := range t.Party.Active() {
		actor := model.Actor{Character: other}
		if slices.Contains(alongside, other.ID) {
			actor.Activity = model.Forage
		}
		t.Actors = append(t.Actors, actor)
	}
	odds := Odds{Rolls: c.rolls(ch)}
	for _, row := range c.Foraging.Rows {
		odds.Rows = append(odds.Rows, RowOdds{Faces: row.Faces, Name: row.Name})
	}
	var food, rations float64
	for more := true; more; more = walk.advance() {
		o := outing{Camp: c, t: t}
		got := o.attempt(ch, &Options{})
		row := &odds.Rows[slices.IndexFunc(odds.Rows, func(r RowOdds) bool { return r.Faces == got.row.Faces })]
		chance := walk.chance()
		row.Chance += chance
		row.Expected += chance * float64(got.rations)
		rations += chance * float64(got.rations)
		if got.rations > 0 {
			row.Food += chance
			food += chance
		} else if row.Why == "" {
			row.Why = got.reason()
		}
		t.MoveClock(t.Party.Now)
	}
	none := 1.0
	for range odds.Rolls {
		none *= 1 - food
	}
	odds.Any, odds.Expected = 1-none, rations*float64(odds.Rolls)
	bonus := 0
	for _, animal := range t.Party.Members {
		if helps(t, animal, ch) {
			bonus += c.Foraging.AnimalBonus
		}
	}
	if bonus > 0 {
		o := outing{Camp: c, t: t}
		odds.Any, odds.Expected = 1, odds.Expected+float64(o.cooked(ch, bonus))
	}
	return odds
}

// walker is dice that fall every way in turn, like an odometer.
type walker struct {
	path    []branch
	at      int
	deepest int // past this many dice, the rest of the tree has one result
}

type branch struct {
	die         model.Die
	taken, ways int
}

// deepest counts the dice that can matter: the table's, the tracking check, and
// enough of an exploding die, which has no last roll, to bring the game down.
func (c *Camp) deepest(ch *model.Character) int {
	return 3 + max(0, c.Foraging.HuntDamage-ch.Ranged.Bonus)/max(1, ch.Ranged.Sides-1)
}

func (w *walker) Next(d model.Die) (model.Answer, error) {
	if w.at == len(w.path) {
		ways := d.Sides
		if d.Check {
			ways = 2
		} else if w.at >= w.deepest {
			ways = 1
		}
		w.path = append(w.path, branch{die: d, ways: ways})
	}
	b := w.path[w.at]
	w.at++
	if d.Check {
		return model.Answer{Verdict: [...]model.Verdict{model.Pass, model.Fail}[b.taken]}, nil
	}
	return model.Answer{Face: b.taken + 1}, nil
}

func (w *walker) chance() float64 {
	chance := 1.0
	for _, b := range w.path {
		switch {
		case !b.die.Check:
			chance /= float64(b.ways)
		case b.taken == 0:
			chance *= b.die.Chance()
		default:
			chance *= 1 - b.die.Chance()
		}
	}
	return chance
}

func (w *walker) advance() bool {
	w.at = 0
	for n := len(w.path); n > 0; n-- {
		if b := &w.path[n-1]; b.taken+1 < b.ways {
			b.taken++
			w.path = w.path[:n]
			return true
		}
	}
	return false
}
