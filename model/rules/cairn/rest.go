package cairn

import (
	"bivouac/model"
	"bivouac/model/procedure/camp"
)

const beingDeprived = "being Deprived"

// rests is rules K15 and K41.
func (g *game) rests(t *model.Turn) {
	mouths := camp.Mouths(t, func(a *model.Actor) bool { return a.Activity == makeCamp })
	g.camp.Provide(t, mouths, model.Food)
	for i := range mouths {
		m := &mouths[i]
		of(m.Character).Camped, of(m.Character).Unslept = true, false
		switch {
		case !m.Met[model.Food]:
			t.LackAs(m.Character, "K41", model.Food.String(), beingDeprived)
			deprive(t, m.Actor, "K18")
		case m.On(interrupted), m.Wakeful(t):
			t.Emit(disturbed.For(m.Character, ""))
		default:
			g.refresh(t, m.Character, "K15", "rest")
		}
	}
}

func deprive(t *model.Turn, a *model.Actor, rule string) {
	if a.Text(penalty) != model.Waived && !a.Character.Is(deprived) {
		t.Afflict(a.Character, rule, model.Condition{Name: deprived})
	}
}

// refresh is what a fed night's rest gives.
func (g *game) refresh(t *model.Turn, ch *model.Character, rule, why string) {
	of(ch).Unslept = false
	t.Cure(ch, "K18", deprived)
	t.Set(ch, rule, fatigueGauge, &of(ch).Fatigue, 0, why)
	g.catchBreath(t, ch, rule, why)
	t.Rested(ch, nightsRest)
}

// catchBreath restores HP, to those who can regain any (K18, K20, K23).
func (g *game) catchBreath(t *model.Turn, ch *model.Character, rule, why string) {
	if s := of(ch); s.HP < s.MaxHP && !ch.Is(deprived) && !ch.Is(critical) && !g.full(ch) {
		t.Set(ch, rule, hpGauge, &s.HP, s.MaxHP, why)
	}
	t.Rested(ch, breather)
}

func (g *game) tire(t *model.Turn, ch *model.Character, rule, why string) {
	s := of(ch)
	t.Set(ch, rule, fatigueGauge, &s.Fatigue, min(s.Fatigue+1, mostCount), why)
	g.weigh(t, ch)
}

// endDay is rule K42. Each night of the week's rest is a lodged one.
func (g *game) endDay(t *model.Turn, a *model.Actor) {
	ch, s := a.Character, of(a.Character)
	switch {
	case a.Is.Booked:
		g.refresh(t, ch, "K21", "rest")
	case ch.Kind == model.Unliving, a.Text(penalty) == model.Waived:
	case !s.Camped:
		s.Unslept = true
		g.tire(t, ch, "K17", "a day without camp")
		deprive(t, a, "K17")
	case s.Wanting && ch.Is(deprived):
		was := t.Because(ch.Condition(deprived).Thing)
		g.tire(t, ch, "K18", beingDeprived)
		t.Because(was)
	}
	s.Camped, s.Wanting = false, ch.Is(deprived)
}

// finishWeek is rule K21. It stands for that day's camp.
func (g *game) finishWeek(t *model.Turn, ch *model.Character) {
	s := of(ch)
	for _, a := range attributes {
		score := s.score(a)
		t.Change(ch, "K21", attributeGauges[a], score.Now(), score.Original, string(camp.FullRest))
		score.Marks = nil
	}
	s.Camped = !t.LastWatch()
	t.Cure(ch, "K21", critical)
	g.Reconcile(t, ch)
	g.refresh(t, ch, "K21", string(camp.FullRest))
	t.Rested(ch, string(camp.FullRest))
}

// takeBreather is rule K20.
type takeBreather struct {
	model.Unseen
	model.Bare
	game *game
}

func (c *takeBreather) Run(t *model.Turn) {
	t.Label = breather
	t.Emit(breathed.For(nil, ""))
	for ch := range t.Party.Active() {
		c.game.catchBreath(t, ch, "K20", "a breather")
	}
	if minutes := c.game.Upkeep.BreatherMinutes; minutes > 0 {
		t.Spend(model.Time(minutes))
	}
}

// forgive ends Deprived if the meal that they had after all was their last (K18).
func forgive(t *model.Turn, ch *model.Character, _ string, daysAgo int) {
	if s := of(ch); daysAgo <= 1 && !s.Unslept {
		s.Wanting = false
		t.Cure(ch, "K18", deprived)
	}
}
