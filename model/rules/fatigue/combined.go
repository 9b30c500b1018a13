package fatigue

import (
	"bivouac/model"
	"bivouac/model/camp"
)

// bedDown is rule C2: outside a settlement, sleep without a kit is interrupted.
func (g *game) bedDown(t *model.Turn, opts []options) {
	if g.camp == nil {
		return
	}
	var sleepers []camp.Mouth
	var theirs []*options
	for i, a := range t.Actors {
		if !resting(a.Activity) || opts[i].sleeps(t, a) == 0 {
			continue
		}
		if t.Place.Settlement && a.Settled[model.Sleep] == "" {
			a.Settled[model.Sleep] = model.Met
		}
		sleepers, theirs = append(sleepers, camp.Mouth{Character: a.Character}), append(theirs, &opts[i])
	}
	g.camp.Serve(t, sleepers, model.Sleep)
	for i, m := range sleepers {
		if !m.Met[model.Sleep] {
			t.Emit(model.Fact{Kind: model.Lacked, Rule: "C2", Who: m.Ref(), What: "a " + camp.CampingKit})
			theirs[i].interrupted = true
		}
	}
}

var lacks = [...]string{model.Food: "hunger", model.Drink: "thirst"}

// dine is rules C1 and C3: one meal at the day's end, after which what was
// foraged is discarded.
func (g *game) dine(t *model.Turn, opts []options) {
	if g.camp == nil {
		return
	}
	var mouths []camp.Mouth
	var spared []bool
	for i, a := range t.Actors {
		if a.Activity != model.FullRest {
			mouths = append(mouths, camp.Mouth{Character: a.Character, Options: &opts[i].Options})
			spared = append(spared, opts[i].penalty == waived || a.Can(camp.Frugality))
		}
	}
	g.camp.Lodge(t, mouths, model.Food, model.Drink)
	g.camp.Serve(t, mouths, model.Food)
	g.camp.Serve(t, mouths, model.Drink)
	for i := range mouths {
		m := &mouths[i]
		g.camp.Digest(t, m)
		for need, why := range lacks {
			if !m.Met[need] {
				t.Emit(model.Fact{Kind: model.Lacked, Rule: "C1", Who: m.Ref(), What: model.Need(need).String()})
				if !spared[i] {
					g.tire(t, m.Character, "C1", why, g.meals.UnmetLevels)
				}
			}
		}
	}
	camp.Spoil(t, "C3", func(_, _ *model.Character) bool { return true })
	camp.PayWages(t)
}

// restInTown is one watch of the week. It counts as a watch slept, so that a
// week which is broken off has still been a rest.
func restInTown(t *model.Turn, ch *model.Character) {
	s := of(ch)
	s.slept, s.deprived = model.Day, false
	unstrain(t, ch, "rest")
	t.Rested(ch, restWatch)
	t.Rested(ch, sleep)
}

// finishWeek is rule C4.
func (g *game) finishWeek(t *model.Turn, ch *model.Character) {
	s := of(ch)
	for len(s.wounds) > 0 {
		closeWound(t, ch, "C4", 0, fullRest)
	}
	was := len(s.levels)
	s.levels, s.shed, s.sleepless = nil, nil, 0
	g.noteLevel(t, ch, "C4", was, fullRest)
	t.Shed(ch, "C4", "lasting strain", &s.lasting, 0, fullRest)
	t.Relieve(ch, "C4", func(c model.Condition) bool { return !c.Permanent })
	setHP(t, ch, "C4", s.maxHP(), fullRest)
}

func (g *game) Sicken(t *model.Turn, ch *model.Character) {
	g.tire(t, ch, "C3", "bad food", g.meals.DubiousLevels)
}

func (g *game) Tracking(ch *model.Character) model.Die {
	return g.check(ch, "C3", "WIL check to track game", of(ch).wil)
}

func (g *game) Omens() model.Omens        { return nil }
func (g *game) Unfit(*model.Party) string { return "" }

// Idle sleeps at night and potters by day.
func (g *game) Idle(t *model.Turn, _ *model.Character) model.Order {
	if g.Routine(t.Watches.Index(t.Party.Now)) == model.Sleeping {
		return model.Order{Activity: model.Sleeping}
	}
	return model.Order{Activity: model.Other}
}
