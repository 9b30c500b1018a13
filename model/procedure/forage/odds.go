package forage

import (
	"slices"

	"bivouac/model"
	"bivouac/model/procedure/camp"
)

// Odds walks the real rule over every way its dice can fall, with no omen spent.
// Those who forage alongside s.Who keep their own kits.
func (l *Land) Odds(s model.Scene, alongside []model.ID) camp.Odds {
	walk := &walker{deepest: l.deepest(s.Who)}
	t := model.NewTurn(s.Campaign, model.Request{Party: s.Party.ID, Dice: walk})
	t.DropFacts()
	ch := t.Party.Member(s.Who.ID)
	for other := range t.Party.Active() {
		actor := model.Actor{Character: other, Is: &model.Pottering}
		if slices.Contains(alongside, other.ID) {
			actor.Is = t.Spec.Activity(camp.Forage)
		}
		t.Actors = append(t.Actors, actor)
	}
	odds := camp.Odds{Rolls: l.rolls(ch)}
	for _, row := range l.Foraging.Rows {
		odds.Rows = append(odds.Rows, camp.RowOdds{Faces: row.Faces, Name: row.Name})
	}
	var food, rations float64
	for more := true; more; more = walk.advance() {
		o := outing{Land: l, t: t}
		got := o.attempt(ch, &model.Order{})
		row := &odds.Rows[slices.IndexFunc(odds.Rows, func(r camp.RowOdds) bool { return r.Faces == got.row.Faces })]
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
			bonus += l.Foraging.AnimalBonus
		}
	}
	if bonus > 0 {
		o := outing{Land: l, t: t}
		odds.Any, odds.Expected = 1, odds.Expected+float64(o.cooked(ch, bonus))
	}
	return odds
}

// Chances are those of the table's rows.
func (l *Land) Chances() (rows []camp.RowOdds) {
	for _, row := range l.Foraging.Rows {
		rows = append(rows, camp.RowOdds{Faces: row.Faces, Name: row.Name, Chance: float64(row.To-row.From+1) / float64(l.Foraging.Die)})
	}
	return rows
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
func (l *Land) deepest(ch *model.Character) int {
	return 3 + max(0, l.Foraging.HuntDamage-camp.WaysOf(ch).Ranged.Bonus)/max(1, camp.WaysOf(ch).Ranged.Sides-1)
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
