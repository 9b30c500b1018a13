package fatigue

import (
	"slices"

	"bivouac/model"
	"bivouac/model/camp"
	"bivouac/model/form"
)

// options are what an order can say in this game.
type options struct {
	camp.Options
	choose      string
	interrupted bool
	hours       form.Maybe[int]
	tend        string
	penalty     string
}

const (
	forHP      = "hp"
	forFatigue = "fatigue"
	waived     = "waived"
)

func resting(a model.Activity) bool { return a == model.Rest || a == model.Sleeping }

func (o *options) restFields(s model.Scene, all bool) []form.Field {
	fields := []form.Field{
		{Key: "choose", Label: "Rest for", Value: form.Line(&o.choose), Options: []form.Option{
			{Label: "Fatigue if it can, else HP"}, {Value: forHP, Label: "HP"}, {Value: forFatigue, Label: "Fatigue"},
		}, Prompt: !all && len(of(s.Who).levels) > 0 && of(s.Who).hp < of(s.Who).maxHP()},
		{Key: "interrupted", Label: "Interrupted", Value: form.Bool(&o.interrupted), Everyone: true},
		{Key: "hours", Label: "Hours slept", Hint: "As the activity says", Value: form.Optional(&o.hours, func(n *int) form.Value {
			return form.Int(n, 0, int(s.Campaign.Watches().Length()/model.Hour))
		})},
	}
	if all || len(of(s.Who).wounds) > 0 {
		wounds := woundOptions(s.Who, all, "None")
		if all || len(wounds) > 2 || slices.ContainsFunc(append(slices.Clone(s.Who.Orders.Options), s.Party.Orders.Options...), isTending) {
			wounds = append(wounds, form.Option{Value: worst, Label: "The worst, if resting for HP"})
		}
		fields = append(fields, form.Field{Key: "tend", Label: "Tend a wound", Value: form.Line(&o.tend), Prompt: true, Options: wounds})
	}
	return fields
}

func (o *options) penaltyField() form.Field {
	return form.Field{
		Key: "penalty", Label: "Fatigue from going without", Value: form.Line(&o.penalty), Ruling: true,
		Options: []form.Option{{Label: "By the rules"}, {Value: waived, Label: "Waived"}},
	}
}

func (g *game) OrderFields(s model.Scene, order model.Order) []form.Field {
	var o options
	var fields []form.Field
	a := order.Activity
	if resting(a) {
		fields = o.restFields(s, false)
		if wound, _ := form.Lookup(order.Options, "tend"); slices.Contains(severities, wound) {
			fields[0].Options = []form.Option{{Label: "HP, which tending takes"}}
		}
	}
	last := g.Watches.Index(s.Party.Now) == len(g.Watches)-1
	if g.camp != nil {
		if a == model.Forage {
			fields = append(fields, o.ForageFields(g.camp)...)
		}
		if fields = append(fields, o.NeedFields(model.Food, model.Drink)...); a == model.Sleeping {
			fields = append(fields, o.NeedFields(model.Sleep)...)
		}
		if last {
			fields = append(fields, o.LodgingFields(s)...)
		}
	}
	return append(fields, o.penaltyField())
}

func (g *game) StandingFields() []form.Field {
	var o options
	fields := []form.Field{{
		Key: "tend", Label: "Tend wounds in each rest", Value: form.Line(&o.tend),
		Options: []form.Option{{Label: "Only when asked"}, {Value: worst, Label: "Whichever is worst"}},
	}}
	if g.camp != nil {
		fields = append(fields, o.LodgeField())
	}
	return fields
}

// bind is every option, bound to o.
func (g *game) bind(s model.Scene, o *options) []form.Field {
	fields := append(o.restFields(s, true), o.penaltyField())
	if g.camp != nil {
		fields = append(fields, o.Fields(g.camp, s)...)
	}
	return fields
}

func (g *game) AnyOrderFields(s model.Scene) []form.Field { return g.bind(s, new(options)) }

// adopt applies the options that were read from an actor's order, or refuses those that don't fit it.
func (o *options) adopt(t *model.Turn, a *model.Actor) {
	o.Settle(a.Character)
	named := slices.Contains(severities, o.tend)
	switch {
	case !resting(a.Activity) && (o.choose != "" || o.interrupted || o.hours.Given || named):
		t.Refuse("%s isn't resting, so can't choose, tend, nap or be interrupted", a.Name)
	case named && o.choose == forFatigue:
		t.Refuse("%s can tend a wound only in a watch taken for HP", a.Name)
	case named:
		o.choose = forHP
	}
}

func isTending(option form.Setting) bool { return option.Key == "tend" }
