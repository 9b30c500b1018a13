package camp

import (
	"bivouac/model"
	"bivouac/model/form"
)

// Options are what an order can say about one character's meal, bed and foraging.
type Options struct {
	Camps  bool // camp, though in a settlement
	Needs  [len(model.Needs)]model.Settled
	Price  form.Maybe[model.Money]
	Payer  string
	Result string
	Yield  form.Maybe[int]
}

var usual = form.Option{Label: "By the rules"}

// NeedFields overrule these needs.
func (o *Options) NeedFields(needs ...model.Need) []form.Field {
	var fields []form.Field
	for _, need := range needs {
		fields = append(fields, form.Field{
			Key: need.String(), Label: form.Capital(need.String()), Value: form.Line(&o.Needs[need]), Ruling: true,
			Options: []form.Option{usual, {Value: string(model.Met), Label: "Met for free"}, {Value: string(model.Refused), Label: "Refused"}},
		})
	}
	return fields
}

// LodgeField says whether to lodge or to camp, in a settlement.
func (o *Options) LodgeField() form.Field {
	return form.Field{Key: "lodge", Label: "Take lodging", Value: form.Not(&o.Camps), Everyone: true}
}

// LodgingFields say whether to lodge, at what price and on whose purse.
func (o *Options) LodgingFields(s model.Scene) []form.Field {
	lodge := o.LodgeField()
	lodge.Everyone = s.InSettlement()
	return []form.Field{
		lodge,
		{Key: "price", Label: "Price of lodging", Hint: "By the rules", Value: form.Optional(&o.Price, model.Price), Ruling: true},
		{Key: "payer", Label: "Who pays", Value: form.Line(&o.Payer), Options: s.Party.Names(usual, partyPurse), Ruling: true},
	}
}

var partyPurse = form.Option{Value: model.PartyPurse, Label: "The party's purse"}

// ForageFields overrule a forage's result and yield.
func (o *Options) ForageFields(c *Camp) []form.Field {
	results := []form.Option{usual}
	for _, row := range c.Foraging.Rows {
		results = append(results, form.Option{Value: row.Name, Label: form.Capital(row.Name)})
	}
	return []form.Field{
		{Key: "result", Label: "Foraging result", Value: form.Line(&o.Result), Options: results, Ruling: true},
		{Key: "yield", Label: "Rations found", Hint: "By the rules", Ruling: true, Value: form.Optional(&o.Yield, func(n *int) form.Value {
			return form.Int(n, 0, maxYield)
		})},
	}
}

// Fields are all of the options.
func (o *Options) Fields(c *Camp, s model.Scene) []form.Field {
	return append(append(o.NeedFields(model.Needs[:]...), o.LodgingFields(s)...), o.ForageFields(c)...)
}

// Settle keeps the overruled needs on the character until their next rest.
func (o *Options) Settle(ch *model.Character) {
	for need, how := range o.Needs {
		if how != "" {
			ch.Settled[need] = how
		}
	}
}

// RulesLodging reports whether the GM has set a price or a payer, which finds a bed even in the wild.
func (o *Options) RulesLodging() bool { return o.Price.Given || o.Payer != "" }

// Fit refuses a ruling that would have no effect on an actor's watch, rather than journal it.
func (o *Options) Fit(t *model.Turn, a *model.Actor, lodges bool) {
	switch {
	case a.Forced != "":
	case o.RulesLodging() && (!lodges || o.Camps):
		t.Refuse("%s takes no lodging in this watch, so it has no price or payer", a.Name)
	case (o.Result != "" || o.Yield.Given) && a.Activity != model.Forage:
		t.Refuse("%s isn't foraging, so finds nothing", a.Name)
	}
}
