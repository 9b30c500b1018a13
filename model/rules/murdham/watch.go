package murdham

import (
	"bivouac/model"
	"bivouac/model/procedure/forage"
)

func (g *game) Unfit(ch *model.Character) string {
	if len(ch.Conditions) > 0 && ch.Is(dying) {
		return ch.Name + " is Dying; time waits until they are healed, saved by an omen, or dead"
	}
	return ""
}

// Step is rule S2: rests, then other activities, then the day's end.
func (g *game) Step(t *model.Turn, phase model.Phase) {
	switch phase {
	case model.Beginning:
		for i := range t.Actors {
			g.pushOn(t, &t.Actors[i])
		}
	case model.Resting:
		g.dayRests(t)
	case model.DayEnding:
		for i := range t.Actors {
			if a := &t.Actors[i]; a.Active() && !a.Is.Booked {
				g.disease(t, a)
			}
		}
	case model.MinutesPassing:
		g.countMinutes(t)
	}
}

// spoil is rule M10. In a full rest, the day rests are the nights.
func spoil(t *model.Turn) {
	rested := func(ch *model.Character) bool {
		for i := range t.Actors {
			if a := &t.Actors[i]; (ch == nil || a.Character == ch) && (a.Activity == rest || a.Is.Booked && t.LastWatch()) {
				return true
			}
		}
		return false
	}
	if !rested(nil) {
		return
	}
	forage.Spoil(t, "M10", func(finder, holder *model.Character) bool {
		if finder != nil {
			return rested(finder)
		}
		return rested(holder)
	})
}

// disease is rule M14.
func (g *game) disease(t *model.Turn, a *model.Actor) {
	ch, illness := a.Character, a.Condition(sick)
	if illness == nil {
		return
	}
	defer t.Because(t.Because(illness.Thing))
	save := g.save(ch, str, "M14", "STR save against disease")
	switch t.Check(ch, save) {
	case model.Pass:
		if illness.Progress++; illness.Progress >= g.Body.DiseasePasses {
			t.Cure(ch, "M14", sick)
		}
	case model.Fail:
		if a.Text(penalty) != model.Waived {
			loss := t.Sum(ch, model.Die{Rule: "M14", What: "disease loss", Note: "It comes off every ability."}, g.Body.DiseaseLoss)
			g.drain(t, ch, "M14", "disease", loss)
		}
	}
}

func (g *game) save(ch *model.Character, a ability, rule, what string) model.Die {
	score := of(ch).scores[a].Now()
	return model.Die{Rule: rule, What: what, Sides: 20, Target: score, Terms: [4]model.Term{{Name: a.String(), N: score}}, Under: true, Rerollable: true}
}

func (g *game) Tracking(ch *model.Character) model.Die {
	return g.save(ch, wit, "M9", "WIT save to track game")
}
