package fatigue

import (
	"cmp"
	"slices"

	"bivouac/model"
)

// Step is rule S2: rests, then other activities, then the day's end.
func (g *game) Step(t *model.Turn, phase model.Phase) {
	switch {
	case phase == model.Resting:
		g.rests(t)
	case phase == model.DayEnding && g.camp != nil:
		g.dine(t)
	case phase == model.Ending:
		for i := range t.Actors {
			g.checkSleep(t, &t.Actors[i])
		}
	}
}

func (g *game) rests(t *model.Turn) {
	healers := make([]*model.Character, 0, 4)
	for i := range t.Actors {
		a := &t.Actors[i]
		of(a.Character).sleep.age(t.Watches.Length())
		if of(a.Character).healer && a.Is.Rests && !g.useless(a.Character) && g.Helpless(a.Character) == "" {
			healers = append(healers, a.Character)
		}
	}
	unbedded := g.bedDown(t)
	for i := range t.Actors {
		if a := &t.Actors[i]; a.Is.Booked {
			restInTown(t, a.Character)
		} else if a.Is.Rests {
			assisted := slices.ContainsFunc(healers, func(h *model.Character) bool { return h != a.Character })
			g.rest(t, a, assisted, a.On(interrupted) || slices.Contains(unbedded, a.Character))
		}
	}
}

// sleeps is how long an actor means to sleep in this watch: for a guard, the whole hours that are left (S8).
func sleeps(t *model.Turn, a *model.Actor) model.Time {
	n, given := a.Amount(hours)
	free := (t.Watches.Length() - a.OnGuard()) / model.Hour * model.Hour
	if a.Activity == asleep && !given {
		return free
	}
	return min(free, model.Time(n)*model.Hour)
}

// noGood notes why a number can't improve.
func noGood(t *model.Turn, ch *model.Character, rule, what, why string) {
	fact := noBenefit.For(ch, what)
	fact.Rule, fact.Why = rule, why
	t.Emit(fact)
}

// rest is rules F5 to F13 for one character's rest watch.
func (g *game) rest(t *model.Turn, a *model.Actor, assisted, broken bool) {
	ch, s := a.Character, of(a.Character)
	toHeal, choice := -1, restsFor(a)
	if wound := a.Text(tending); wound != "" {
		toHeal = toTend(t, ch, wound, assisted)
	}
	if broken || len(ch.Conditions) > 0 && ch.Is(nightmares) && sleeps(t, a) > 0 {
		var cause model.Thing
		if !broken {
			cause = ch.Condition(nightmares).Thing
		}
		was := t.Because(cause)
		die := g.check(ch, "F9", "WIL check to rest", s.wilTerm(), model.Term{})
		if die.Note, die.Assume, die.Secret = "The watch is interrupted.", model.Pass, cause.Secret; !broken {
			die.Note = "They have Nightmares."
		}
		rests := t.Check(ch, die).Passed()
		if !rests {
			t.Emit(disturbed.For(ch, ""))
			s.sleep.SpoiltBy = cmp.Or(cause.ID, s.sleep.SpoiltBy)
		}
		if t.Because(was); !rests {
			return
		}
	}
	slept := sleeps(t, a)
	s.sleep.add(slept, g.enoughSleep())
	if slept == t.Watches.Length() {
		s.sleep.Deprived, s.sleep.SpoiltBy = false, model.ID{}
		t.Rested(ch, sleep)
	}
	unstrain(t, ch, "rest")
	t.Rested(ch, restWatch)
	if choice != forHP && g.canEase(s, t.Party.Now) {
		g.ease(t, ch, "F6", "rest", true)
		return
	}
	if choice != forHP && len(s.levels) > 0 && !t.Quiet() {
		noGood(t, ch, "F7", "fatigue", "no more comes off in these 24 hours")
	}
	if choice != forFatigue {
		g.recuperate(t, a, toHeal, assisted)
	}
}

// recuperate is a watch taken for HP: the recovery check, then any wound's.
func (g *game) recuperate(t *model.Turn, a *model.Actor, toHeal int, assisted bool) {
	ch, s, bonus := a.Character, of(a.Character), 0
	hurt := s.hp < s.maxHP()
	if s.sleep.Deprived {
		why := "it takes a whole watch of sleep first"
		if a.OnGuard() > 0 {
			why = "it takes a whole watch of sleep first, off the guard rota"
		}
		if hurt || toHeal >= 0 {
			noGood(t, ch, "F11", "HP", why)
		}
		return
	}
	if assisted {
		bonus = g.Checks.HealerBonus
	}
	if hurt && t.Check(ch, g.check(ch, "F6", "recovery check", s.conTerm(), healerTerm(bonus))).Passed() {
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
