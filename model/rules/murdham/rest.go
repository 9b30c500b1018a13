package murdham

import (
	"slices"

	"bivouac/model"
	"bivouac/model/procedure/camp"
	"bivouac/model/procedure/forage"
)

// lacks is what each unmet need costs, and the cause that it leaves on the sheet.
var lacks = [...]struct {
	ability ability
	why     string
}{model.Food: {str, "hunger"}, model.Drink: {agi, "thirst"}, model.Sleep: {wit, "lack of sleep"}}

// dayRests serves everyone who rests before anyone suffers for going without (S2).
func (g *game) dayRests(t *model.Turn) {
	mouths := camp.Mouths(t, func(a *model.Actor) bool { return a.Activity == rest })
	for i := range mouths {
		mouths[i].Awake = mouths[i].Wakeful(t)
	}
	g.camp.Provide(t, mouths, model.Food, model.Drink, model.Sleep)
	for i := range mouths {
		g.dayRest(t, &mouths[i])
	}
	spoil(t)
}

// dayRest is rule M3 for one character, with the skills of M15.
func (g *game) dayRest(t *model.Turn, m *camp.Mouth) {
	ch, s := m.Character, of(m.Character)
	if g.camp.Digest(t, m); ch.Dead {
		return
	}
	for need := range model.NeedCount {
		if !m.Met[need] {
			t.Lack(ch, "M3", need.String())
			if m.Text(penalty) != model.Waived && !ch.Can(forage.Frugality) {
				g.shift(t, ch, lacks[need].ability, "M3", model.Mark{By: -g.Rest.UnmetLoss, Why: lacks[need].why})
			}
		}
	}
	g.crave(t, ch, g.Rest.DayDoses)
	if g.mortal(t, ch, false); ch.Dead {
		return
	}
	if !slices.Contains(m.Met[:], false) {
		g.refresh(t, ch, "M3", dayRest)
	}
	if ch.Can(meditating) || ch.Is(meditating) {
		t.Set(ch, "M15", corruptionGauge, &s.corruption, max(0, s.corruption-g.Rest.Meditation), "meditation")
	}
	if s.omens < s.maxOmens && hearsMusic(t, ch) {
		die := model.Die{Rule: "M15", What: "music", Note: "An omen returns on a 1.", Sides: g.Rest.MusicDie}
		if t.Roll(ch, die) == 1 {
			t.Set(ch, "M15", omensGauge, &s.omens, s.omens+1, "music")
		}
	}
	t.Rested(ch, dayRest)
}

func hearsMusic(t *model.Turn, ch *model.Character) bool {
	return slices.ContainsFunc(t.Actors, func(a model.Actor) bool {
		return a.Character != ch && a.Active() && a.Activity == rest && a.Can(music)
	})
}

// refresh brings health and mana to their maximum.
func (g *game) refresh(t *model.Turn, ch *model.Character, rule, why string) {
	s := of(ch)
	t.Set(ch, rule, healthGauge, &s.health, s.maxHealth(), why)
	t.Set(ch, rule, manaGauge, &s.mana, s.maxMana, why)
	t.Cure(ch, rule, dying)
}

// crave uses an addict's doses, and takes WIT for each that is missing (M15).
func (g *game) crave(t *model.Turn, ch *model.Character, doses int) {
	habit := ch.Condition(addicted)
	if habit == nil && !ch.Can(addicted) {
		return
	}
	if habit != nil {
		defer t.Because(t.Because(habit.Thing))
	}
	for _, holder := range [...]*model.Character{ch, nil} {
		if n := min(doses, t.Party.Pack(holder).Held(dose)); n > 0 {
			t.Take(holder, dose, n, model.Cause{Rule: "M15", Why: model.Used, For: ch})
			doses -= n
		}
	}
	if doses > 0 {
		t.Emit(withdrawal.For(ch, ""))
		g.shift(t, ch, wit, "M15", model.Mark{By: -doses, Why: "withdrawal"})
	}
}

// finishWeek is the end of rule M8: abilities first, then what depends on them.
func (g *game) finishWeek(t *model.Turn, ch *model.Character) {
	s := of(ch)
	for _, a := range abilities {
		score := &s.scores[a]
		was := score.Now()
		score.Marks = slices.DeleteFunc(slices.Clone(score.Marks), func(m model.Mark) bool { return !m.Permanent })
		if short := 1 - score.Now(); short > 0 {
			score.Marks[0].By += short // a lasting loss taken from a raised score can't kill later
		}
		t.Change(ch, "M8", scoreGauges[a], was, score.Now(), fullRest)
	}
	g.refresh(t, ch, "M8", fullRest)
	t.Set(ch, "M8", omensGauge, &s.omens, s.maxOmens, fullRest)
	g.crave(t, ch, g.Rest.WeekDoses)
	t.Relieve(ch, "M8", func(c model.Condition) bool { return !c.Permanent })
	g.mortal(t, ch, false)
}
