package camp

import (
	"bivouac/model"
	"bivouac/model/form"
)

// StockUp buys the rations and water that the party lacks for so many days.
type StockUp struct {
	Days  int
	Water bool
	Payer string
}

// Fields are the days, and who pays.
func (s *StockUp) Fields(scene model.Scene) []form.Field {
	return []form.Field{
		{Key: "days", Label: "For how many days", Value: form.Int(&s.Days, 1, model.MaxDays), Required: true},
		{Key: "water", Label: "Buy water too", Value: form.Bool(&s.Water)},
		{Key: "payer", Label: "Who pays", Value: form.Line(&s.Payer), Options: scene.Party.Names(form.Option{Label: partyPurse.Label})},
	}
}

// Run buys into the party's stock. Food that will perish doesn't count as held.
func (s *StockUp) Run(t *model.Turn) {
	t.Label = "stocking up"
	payer := t.Holder("payer", s.Payer)
	food, water := t.Scene(nil).Stores()
	food.N -= t.Party.Total(model.FreshRation) + t.Party.Total(model.DubiousRation)
	wanted := []form.Count{{Name: model.Ration, N: food.Mouths*s.Days - food.N}}
	if s.Water {
		wanted = append(wanted, form.Count{Name: model.Water, N: water.Mouths*s.Days - water.N})
	}
	bought := false
	for _, want := range wanted {
		item, listed := model.FindItem(t.Campaign.Rules.Items(), want.Name)
		if !listed {
			t.Refuse("the house rules give no price for %s", want.Name)
		}
		if want.N > 0 {
			t.Buy(payer, nil, item, want.N)
			bought = true
		}
	}
	if !bought {
		t.Refuse("the party already has enough for %s", form.Plural(s.Days, "day"))
	}
}
