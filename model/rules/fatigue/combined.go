package fatigue

import (
	"bivouac/model"
	"bivouac/model/camp"
)

// bedDown is rule C2: outside a settlement, sleep without a kit is interrupted.
// It returns those who have none.
func (g *game) bedDown(t *model.Turn, kept *scratch, opts []options) []*model.Character {
	if g.camp == nil {
		return nil
	}
	sleepers := kept.mouths[:0]
	for i := range t.Actors {
		a := &t.Actors[i]
		if !resting(a.Activity) || opts[i].sleeps(t, a) == 0 {
			continue
		}
		if (t.Place.Settlement || opts[i].RulesLodging()) && a.Settled[model.Sleep] == "" {
			a.Settled[model.Sleep] = model.Met
		}
		sleepers = append(sleepers, camp.Mouth{Character: a.Character})
	}
	if len(sleepers) == 0 {
		return nil
	}
	kept.mouths, kept.unbedded = sleepers, kept.unbedded[:0]
	g.camp.Serve(t, sleepers, model.Sleep)
	for _, m := range sleepers {
		if !m.Met[model.Sleep] {
			t.Emit(model.Fact{Kind: model.Lacked, Rule: "C2", Who: m.Ref(), What: "a " + model.CampingKit})
			kept.unbedded = append(kept.unbedded, m.Character)
		}
	}
	return kept.unbedded
}

var lacks = [...]string{model.Food: "hunger", model.Drink: "thirst"}

// dine is rules C1 and C3: one meal at the day's end, after which what was
// foraged is discarded.
func (g *game) dine(t *model.Turn, kept *scratch, opts []options) {
	if g.camp == nil {
		return
	}
	mouths := kept.mouths[:0]
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Activity != model.FullRest {
			spared := opts[i].penalty == waived || a.Can(camp.Frugality)
			mouths = append(mouths, camp.Mouth{Character: a.Character, Options: &opts[i].Options, Spared: spared})
		}
	}
	kept.mouths = mouths
	g.camp.Lodge(t, mouths, model.Food, model.Drink)
	g.camp.Serve(t, mouths, model.Food)
	g.camp.Serve(t, mouths, model.Drink)
	for i := range mouths {
		m := &mouths[i]
		g.camp.Digest(t, m)
		for need, why := range lacks {
			if !m.Met[need] {
				t.Lack(m.Character, "C1", model.Need(need))
				if !m.Spared {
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
	of(ch).sleep = sleeping{}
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
	s.levels, s.shed = s.levels[:0], s.shed[:0]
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
func (g *game) Idle(s model.Scene) model.Activity {
	if g.Routine(g.Watches.Index(s.Party.Now)) == model.Sleeping {
		return model.Sleeping
	}
	return model.Other
}
