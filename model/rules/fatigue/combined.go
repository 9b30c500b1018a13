package fatigue

import (
	"bivouac/model"
	"bivouac/model/procedure/camp"
	"bivouac/model/procedure/forage"
)

// bedDown is rule C2: outside a settlement, sleep without a kit is interrupted.
// It returns those who have none.
func (g *game) bedDown(t *model.Turn) (unbedded []*model.Character) {
	if g.camp == nil {
		return nil
	}
	sleepers := camp.Mouths(t, func(a *model.Actor) bool { return resting(a.Activity) && sleeps(t, a) > 0 })
	for i := range sleepers {
		if m := &sleepers[i]; t.Place.Settlement || camp.LodgesByRuling(m.Order) {
			m.Lodged = true
		}
	}
	g.camp.Serve(t, sleepers, model.Sleep)
	for i := range sleepers {
		if m := &sleepers[i]; !m.Met[model.Sleep] {
			t.Lack(m.Character, "C2", "a "+camp.Kit)
			unbedded = append(unbedded, m.Character)
		}
	}
	return unbedded
}

var lacks = [...]string{model.Food: "hunger", model.Drink: "thirst"}

// dine is rules C1 and C3: one meal at the day's end, after which what was
// foraged is discarded.
func (g *game) dine(t *model.Turn) {
	mouths := camp.Mouths(t, func(a *model.Actor) bool { return !a.Is.Booked })
	g.camp.Provide(t, mouths, model.Food, model.Drink)
	for i := range mouths {
		m := &mouths[i]
		g.camp.Digest(t, m)
		for need, why := range lacks {
			if !m.Met[need] {
				t.Lack(m.Character, "C1", model.Need(need).String())
				if m.Text(penalty) != model.Waived && !m.Can(forage.Frugality) {
					g.tire(t, m.Character, "C1", why, g.meals.UnmetLevels)
				}
			}
		}
	}
	forage.Spoil(t, "C3", func(_, _ *model.Character) bool { return true })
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
	t.Change(ch, "C4", g.fatigue, was, len(s.levels), fullRest)
	t.Set(ch, "C4", lastingGauge, &s.lasting, 0, fullRest)
	t.Relieve(ch, "C4", func(c model.Condition) bool { return !c.Permanent })
	setHP(t, ch, "C4", s.maxHP(), fullRest)
}

func (g *game) Sicken(t *model.Turn, ch *model.Character) {
	g.tire(t, ch, "C3", "bad food", g.meals.DubiousLevels)
}

func (g *game) Tracking(ch *model.Character) model.Die {
	return g.check(ch, "C3", "WIL check to track game", of(ch).wilTerm(), model.Term{})
}
