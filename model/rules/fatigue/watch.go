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
			opts[i].Fit(t, a, t.LastWatch() && a.Activity != model.FullRest)
		}
		camp.BreaksOff(t, a)
		of(a.Character).sleep.age(t.Watches.Length())
		if of(a.Character).healer && !g.useless(a.Character) && g.Helpless(a.Character) == "" && (resting(a.Activity) || a.Activity == model.FullRest) {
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
	}
	for i := range t.Actors {
		g.checkSleep(t, t.Actors[i].Character, &opts[i])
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
			s.sleep.SpoiltBy = cmp.Or(cause.ID, s.sleep.SpoiltBy)
		}
		if t.Because(was); !rests {
			return
		}
	}
	slept := o.sleeps(t, a)
	s.sleep.add(slept, g.enoughSleep())
	if slept == t.Watches.Length() {
		s.sleep.Deprived, s.sleep.SpoiltBy = false, model.ID{}
		t.Rested(ch, sleep)
	}
	unstrain(t, ch, "rest")
	t.Rested(ch, restWatch)
	if o.choose != forHP && g.canEase(s, t.Party.Now) {
		g.ease(t, ch, "F6", "rest", true)
		return
	}
	if o.choose != forHP && len(s.levels) > 0 && !t.Quiet() {
		t.Emit(model.Fact{Kind: noBenefit, Rule: "F7", Who: ch.Ref(), What: "fatigue", Why: "no more comes off in these 24 hours"})
	}
	if o.choose != forFatigue {
		g.recuperate(t, ch, toHeal, assisted)
	}
}

// recuperate is a watch taken for HP: the recovery check, then any wound's.
func (g *game) recuperate(t *model.Turn, ch *model.Character, toHeal int, assisted bool) {
	s, bonus := of(ch), 0
	hurt := s.hp < s.maxHP()
	if s.sleep.Deprived {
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

func (g *game) Minutes(t *model.Turn, minutes model.Time) {
	for ch := range t.Party.Active() {
		camp.RestsOn(ch, minutes)
	}
}
