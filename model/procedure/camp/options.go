package camp

import (
	"bivouac/model"
	"bivouac/model/form"
)

var byTheRules = form.Option{Label: "By the rules"}

// The options on lodging. Their Offer and Misfit depend on the game, so rules read these and a Spec has copies.
var (
	lodge = &model.Option{Key: "lodge", Label: "Take lodging", Usual: "true"}
	price = &model.Option{Key: "price", Label: "Price of lodging", Hint: byTheRules.Label, Ruling: true, Number: func(s model.Scene, text string) (int64, string, error) {
		var amount model.Money
		err := s.Campaign.Spec().Currency.Value(&amount).Set(text)
		return int64(amount), s.Campaign.Money(amount), err
	}}
	payer = &model.Option{Key: "payer", Label: "Who pays", Ruling: true, Choices: func(s model.Scene, _ model.Order) []form.Option {
		return s.Party.Names(byTheRules, form.Option{Value: model.PartyPurse, Label: partyPurse})
	}}
)

const partyPurse = "The party's purse"

// LodgesByRuling reports whether the GM has set a price or a payer, which finds a bed even in the wild.
func LodgesByRuling(o model.Order) bool { return o.Text(price) != "" || o.Text(payer) != "" }

func (c *Camp) options() (options []*model.Option) {
	dining := func(s model.Scene, o model.Order) model.Prominence { return model.OfferIf(c.Dines(s, o.Activity)) }
	for _, need := range c.Needs {
		option := &model.Option{
			Key: need.Need.String(), Label: form.Capital(need.Need.String()), Ruling: true, Offer: dining,
			Choices: model.Among(byTheRules, form.Option{Value: string(Met), Label: "Met for free"}, form.Option{Value: string(Refused), Label: "Refused"}),
		}
		if need.Need == model.Sleep {
			option.Offer = func(s model.Scene, o model.Order) model.Prominence {
				return model.OfferIf(s.Campaign.Spec().Activity(o.Activity).Sleeps)
			}
		}
		options = append(options, option)
	}
	choice := *lodge
	choice.Stands, choice.Offer = lodge, func(s model.Scene, o model.Order) model.Prominence {
		if c.Dines(s, o.Activity) && s.InSettlement() {
			return model.ForEveryone
		}
		return model.NotOffered
	}
	options = append(options, &choice)
	for _, ruling := range []model.Option{*price, *payer} {
		ruling.Offer, ruling.Misfit = dining, func(s model.Scene, o model.Order) string {
			if c.Dines(s, o.Activity) && o.On(lodge) {
				return ""
			}
			return "takes no lodging in this watch, so it has no price or payer"
		}
		options = append(options, &ruling)
	}
	return options
}

// settleOrdered keeps the needs that an order overrules on the character, until their next rest.
func (c *Camp) settleOrdered(a *model.Actor) {
	for _, n := range c.Needs {
		if how, _ := form.Lookup(a.Options, n.Need.String()); how != "" {
			settle(a.Character, n.Need, Settled(how))
		}
	}
}
