package fatigue

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

const (
	forHP      = "hp"
	forFatigue = "fatigue"
)

func resting(a model.Activity) bool { return a == waking || a == asleep }

// What an order can say in this game.
var (
	choose = &model.Option{
		Key: "choose", Label: "Rest for", Misfit: notResting,
		Implied: func(s model.Scene, o model.Order) string {
			if g, _ := s.Campaign.Rules.(*game); !namesWound(o) && g.canEase(of(s.Who), s.Party.Now) {
				return forFatigue
			}
			return forHP
		},
		Choices: func(s model.Scene, o model.Order) []form.Option {
			if s.Who != nil && namesWound(o) {
				return []form.Option{{Label: "HP, which tending takes"}, {Value: forHP, Label: "HP"}}
			}
			return []form.Option{{Label: "Fatigue if it can, else HP"}, {Value: forHP, Label: "HP"}, {Value: forFatigue, Label: "Fatigue"}}
		},
		Offer: func(s model.Scene, o model.Order) model.Prominence {
			if sheet := of(s.Who); len(sheet.levels) > 0 && sheet.hp < sheet.maxHP() {
				return inRest(model.Prompted)(s, o)
			}
			return inRest(model.OnRequest)(s, o)
		},
	}
	interrupted = &model.Option{Key: "interrupted", Label: "Interrupted", Usual: "false", Offer: inRest(model.ForEveryone), Misfit: notResting}
	hours       = &model.Option{
		Key: "hours", Label: "Hours slept", Hint: "As the activity says", Offer: inRest(model.OnRequest), Misfit: notResting,
		Number: model.Count(func(s model.Scene) int { return int(s.Campaign.Watches().Length() / model.Hour) }),
	}
	tending = &model.Option{
		Key: "tend", Label: "Tend", Choices: woundsToTend,
		Offer: func(s model.Scene, o model.Order) model.Prominence {
			if len(of(s.Who).wounds) == 0 {
				return model.NotOffered
			}
			return inRest(model.Prompted)(s, o)
		},
		Misfit: func(s model.Scene, o model.Order) string {
			switch choice, _ := form.Lookup(o.Options, "choose"); {
			case !namesWound(o):
				return ""
			case choice == forFatigue:
				return "can tend a wound only in a watch taken for HP"
			}
			return notResting(s, o)
		},
		Stands: &model.Option{
			Key: "tend", Label: "Tend wounds in each rest",
			Choices: model.Among(form.Option{Label: "Only when asked"}, form.Option{Value: worst, Label: "Whichever is worst"}),
		},
	}
	penalty = model.Waiver("penalty", "Fatigue from going without", model.Always)
)

func inRest(how model.Prominence) func(model.Scene, model.Order) model.Prominence {
	return func(_ model.Scene, o model.Order) model.Prominence {
		if resting(o.Activity) {
			return how
		}
		return model.NotOffered
	}
}

func notResting(_ model.Scene, o model.Order) string {
	if resting(o.Activity) {
		return ""
	}
	return "isn't resting, so can't choose, tend, nap or be interrupted"
}

func namesWound(o model.Order) bool {
	wound, _ := form.Lookup(o.Options, "tend")
	return wound != "" && wound != worst
}

func woundsToTend(s model.Scene, _ model.Order) []form.Option {
	wounds := woundOptions(s.Who, s.Who == nil, "None")
	if len(wounds) > 2 || slices.ContainsFunc(slices.Concat(s.Who.Orders.Options, s.Party.Orders.Options), func(o form.Setting) bool { return o.Key == "tend" }) {
		wounds = append(wounds, form.Option{Value: worst, Label: "The worst, if resting for HP"})
	}
	return wounds
}

// restsFor is what an actor takes a watch for. Tending a named wound chooses HP.
func restsFor(a *model.Actor) string {
	if namesWound(a.Order) {
		return forHP
	}
	return a.Text(choose)
}
