package murdham

import (
	"bivouac/model"
	"bivouac/model/camp"
	"bivouac/model/form"
)

// options are what an order can say in this game.
type options struct {
	camp.Options
	Forced  string
	Penalty string
}

const waived = "waived"

var waiver = []form.Option{{Label: "By the rules"}, {Value: waived, Label: "Waived"}}

func (o *options) forcedField() form.Field {
	return form.Field{Key: "forced", Label: "Forced rest", Value: form.Line(&o.Forced), Options: waiver, Ruling: true}
}

func (o *options) penaltyField() form.Field {
	return form.Field{Key: "penalty", Label: "Ability loss", Value: form.Line(&o.Penalty), Options: waiver, Ruling: true}
}

// bind is every option, bound to o.
func (g *game) bind(s model.Scene, o *options) []form.Field {
	return append(o.Fields(g.camp, s), o.forcedField(), o.penaltyField())
}

func (g *game) AnyOrderFields(s model.Scene) []form.Field { return g.bind(s, new(options)) }

func (g *game) OrderFields(s model.Scene, order model.Order) []form.Field {
	var o options
	var fields []form.Field
	if g.spent(s.Who) {
		fields = append(fields, o.forcedField())
	}
	switch order.Activity {
	case model.Rest:
		fields = append(fields, o.NeedFields(model.Needs[:]...)...)
		fields = append(fields, o.LodgingFields(s)...)
	case model.Forage:
		fields = append(fields, o.ForageFields(g.camp)...)
	}
	return append(fields, o.penaltyField())
}

func resting(a model.Activity) bool { return a == model.Rest || a == model.FullRest }

func (g *game) Helpless(*model.Character) string { return "" }

func (g *game) Unfit(p *model.Party) string {
	for ch := range p.Active() {
		if ch.Is(dying) {
			return ch.Name + " is Dying; time waits until they are healed, saved by an omen, or dead"
		}
	}
	return ""
}

// scratch is the lists that each watch fills afresh.
type scratch struct {
	model.Readings[options]
	mouths []camp.Mouth
}

// Watch is rule S2: rests, then other activities, then the day's end.
func (g *game) Watch(t *model.Turn) {
	kept := model.Scratch[scratch](t)
	opts := kept.Blank(t)
	for i := range t.Actors {
		a, o := &t.Actors[i], &opts[i]
		if len(a.Options) > 0 {
			kept.Read(t, i, g.bind)
			o.Fit(t, a, a.Activity == model.Rest)
			o.Settle(a.Character)
		}
		if camp.BreaksOff(t, a) {
			g.refresh(t, a.Character, "M8", dayRest)
			t.Rested(a.Character, dayRest)
		}
		g.pushOn(t, a, o)
	}
	g.dayRests(t, kept, opts)
	g.camp.Forage(t, func(i int) *camp.Options { return &opts[i].Options })
	g.travel(t)
	if t.LastWatch() {
		for i := range t.Actors {
			if a := &t.Actors[i]; a.Active() && a.Activity != model.FullRest {
				g.disease(t, a.Character, &opts[i])
			}
		}
		camp.PayWages(t)
	}
	for i := range t.Actors {
		if a := &t.Actors[i]; camp.Finishes(t, a) {
			g.finishWeek(t, a.Character)
		}
	}
}

// spoil is rule M10. In a full rest, the day rests are the nights.
func spoil(t *model.Turn) {
	rested := func(ch *model.Character) bool {
		for i := range t.Actors {
			if a := &t.Actors[i]; (ch == nil || a.Character == ch) && (a.Activity == model.Rest || a.Activity == model.FullRest && t.LastWatch()) {
				return true
			}
		}
		return false
	}
	camp.Spoil(t, "M10", func(finder, holder *model.Character) bool {
		if finder != nil {
			return rested(finder)
		}
		return rested(holder)
	})
}

// disease is rule M14.
func (g *game) disease(t *model.Turn, ch *model.Character, o *options) {
	illness := ch.Condition(sick)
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
		if o.Penalty != waived {
			loss := t.Sum(ch, model.Die{Rule: "M14", What: "disease loss", Note: "It comes off every ability."}, g.Body.DiseaseLoss)
			g.drain(t, ch, "M14", "disease", loss)
		}
	}
}

func (g *game) save(ch *model.Character, a ability, rule, what string) model.Die {
	return model.Die{Rule: rule, What: what, Sides: 20, Target: of(ch).scores[a].now(), Under: true, Omens: omens{}}
}

func (g *game) Tracking(ch *model.Character) model.Die {
	return g.save(ch, wit, "M9", "WIT save to track game")
}

func (g *game) Allows(s model.Scene, a model.Activity) bool { return g.camp.Barred(s, a) == "" }
