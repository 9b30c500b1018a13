package fatigue

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/model/camp"
)

// scratch is the lists that each watch fills afresh.
type scratch struct {
	model.Readings[options]
	healers, unbedded []*model.Character
	mouths            []camp.Mouth
}

// Watch is rule S2: rests, then other activities, then the day's end.
func (g *game) Watch(t *model.Turn) {
	kept := model.Scratch[scratch](t)
	opts, healers := kept.Blank(t), kept.healers[:0]
	for i := range t.Actors {
		a := &t.Actors[i]
		if len(a.Options) > 0 {
			kept.Read(t, i, g.bind)
			opts[i].adopt(t, a)
		}
		camp.BreaksOff(t, a)
		if of(a.Character).healer && !g.useless(a.Character) && (resting(a.Activity) || a.Activity == model.FullRest) {
			healers = append(healers, a.Character)
		}
	}
	kept.healers = healers
	unbedded := g.bedDown(t, kept, opts)
	for i := range t.Actors {
		if a := &t.Actors[i]; resting(a.Activity) {
			assisted := slices.ContainsFunc(healers, func(h *model.Character) bool { return h != a.Character })
			g.rest(t, a, &opts[i], assisted, opts[i].interrupted || slices.Contains(unbedded, a.Character))
		} else if a.Activity == model.FullRest {
			restInTown(t, a.Character)
		}
	}
	if g.camp != nil {
		g.camp.Forage(t, func(i int) *camp.Options { return &opts[i].Options })
	}
	if t.LastWatch() {
		g.dine(t, kept, opts)
		for i := range t.Actors {
			g.endDay(t, t.Actors[i].Character, &opts[i])
		}
	}
	for i := range t.Actors {
		if a := &t.Actors[i]; camp.Finishes(t, a) {
			g.finishWeek(t, a.Character)
		}
	}
}

// sleeps is how long an actor means to sleep in this watch.
func (o *options) sleeps(t *model.Turn, a *model.Actor) model.Time {
	if a.Activity == model.Sleeping && !o.hours.Given {
		return t.Watches.Length()
	}
	return model.Time(o.hours.Value) * model.Hour
}

// rest is rules F5 to F13 for one character's rest watch.
func (g *game) rest(t *model.Turn, a *model.Actor, o *options, assisted, interrupted bool) {
	ch, s := a.Character, of(a.Character)
	toHeal := -1
	if o.tend != "" {
		toHeal = toTend(t, ch, o.tend, assisted)
	}
	if interrupted || len(ch.Conditions) > 0 && ch.Is(nightmares) && o.sleeps(t, a) > 0 {
		var cause model.Thing
		if !interrupted {
			cause = ch.Condition(nightmares).Thing
		}
		was := t.Because(cause)
		die := g.check(ch, "F9", "WIL check to rest", s.wil)
		die.Note, die.Assume = "The watch is interrupted.", model.Pass
		rests := t.Check(ch, die).Passed()
		if !rests {
			t.Emit(model.Fact{Kind: disturbed, Rule: "F9", Who: ch.Ref()})
			s.spoiltBy = cmp.Or(cause.ID, s.spoiltBy)
		}
		if t.Because(was); !rests {
			return
		}
	}
	slept := o.sleeps(t, a)
	if s.slept += slept; slept == t.Watches.Length() {
		s.deprived, s.spoiltBy = false, model.ID{}
		t.Rested(ch, sleep)
	}
	unstrain(t, ch, "rest")
	t.Rested(ch, restWatch)
	switch eases := g.canEase(t, s); {
	case eases && o.choose != forHP:
		g.ease(t, ch, "F6", "rest", true)
	case o.choose != forFatigue:
		g.recuperate(t, ch, toHeal, assisted)
	case len(s.levels) > 0:
		t.Emit(model.Fact{Kind: noBenefit, Rule: "F7", Who: ch.Ref(), What: "fatigue", Why: "no more comes off in these 24 hours"})
	}
}

// recuperate is a watch taken for HP: the recovery check, then any wound's.
func (g *game) recuperate(t *model.Turn, ch *model.Character, toHeal int, assisted bool) {
	s, bonus := of(ch), 0
	hurt := s.hp < s.maxHP()
	if s.deprived {
		if hurt || toHeal >= 0 {
			t.Emit(model.Fact{Kind: noBenefit, Rule: "F11", Who: ch.Ref(), What: "HP", Why: "it takes a whole watch of sleep first"})
		}
		return
	}
	if assisted {
		bonus = g.Checks.HealerBonus
	}
	if hurt && t.Check(ch, g.check(ch, "F6", "recovery check", s.con+bonus)).Passed() {
		amount := s.recovery
		if amount.IsZero() {
			amount = s.hd
			amount.Bonus += s.con
		}
		setHP(t, ch, "F6", s.hp+max(1, t.Sum(ch, model.Die{Rule: "F6", What: "HP recovered"}, amount)), "rest")
	}
	if toHeal >= 0 {
		g.tend(t, ch, toHeal, bonus)
	}
}

func (g *game) enoughSleep() model.Time { return model.Time(g.Rest.SleepHours) * model.Hour }

// endDay is rule F10: each day in a row with too little sleep is a harder check.
func (g *game) endDay(t *model.Turn, ch *model.Character, o *options) {
	s := of(ch)
	enough := s.slept >= g.enoughSleep() || ch.Kind == model.Unliving
	if s.slept = 0; enough {
		s.sleepless = 0
		return
	}
	defer t.Because(t.Because(t.Thing(s.spoiltBy)))
	s.sleepless, s.deprived = min(s.sleepless+1, maxHP), true
	t.Emit(model.Fact{Kind: sleepless, Rule: "F10", Who: ch.Ref(), N: int64(s.sleepless)})
	if o.penalty == waived {
		return
	}
	die := g.check(ch, "F10", "CON check for lost sleep", s.con-g.Rest.SleepPenalty*s.sleepless)
	die.Note = "A failure adds fatigue; a critical removes it."
	switch t.Check(ch, die) {
	case model.Fail:
		g.tire(t, ch, "F10", "lost sleep", 1)
	case model.Critical:
		g.ease(t, ch, "F10", "a second wind", false)
	}
}
