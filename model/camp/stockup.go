package camp

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// StockUp buys the rations and water that the party lacks for so many days.
type StockUp struct {
	Days  int
	Water bool
	Payer string
	// ChipIn has the player characters make up what the payer lacks.
	ChipIn bool
}

// Fields are the days, and who pays.
func (s *StockUp) Fields(scene model.Scene) []form.Field {
	return []form.Field{
		{Key: "days", Label: "For how many days", Value: form.Int(&s.Days, 1, model.MaxDays), Required: true},
		{Key: "chip_in", Label: "The players chip in", Value: form.Bool(&s.ChipIn)},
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
	wanted = slices.DeleteFunc(wanted, func(want form.Count) bool { return want.N <= 0 })
	if len(wanted) == 0 {
		t.Refuse("the party already has enough for %s", form.Plural(s.Days, "day"))
	}
	items := make([]model.Item, len(wanted))
	var cost model.Money
	for i, want := range wanted {
		var listed bool
		if items[i], listed = model.FindItem(t.Campaign.Rules.Items(), want.Name); !listed {
			t.Refuse("the house rules give no price for %s", want.Name)
		}
		cost += items[i].Price * model.Money(want.N)
	}
	if s.ChipIn {
		chipIn(t, payer, cost-t.Party.Means(payer))
	}
	if means := t.Party.Means(payer); means < cost {
		t.Forbid("S4", payer, "this costs "+cost.String()+" in all, with only "+means.String()+" to hand")
	}
	for i, want := range wanted {
		t.Buy(payer, nil, items[i], want.N)
	}
}

// chipIn raises a sum for the party's purse in equal shares. The poorest go
// first, so that what they can't find is spread over the rest.
func chipIn(t *model.Turn, payer *model.Character, sum model.Money) {
	givers := slices.DeleteFunc(slices.Collect(t.Party.Active()), func(ch *model.Character) bool {
		return ch.Kind != model.Person || ch.Secret || ch == payer || ch == t.Party.Employer(payer)
	})
	slices.SortStableFunc(givers, func(a, b *model.Character) int { return cmp.Compare(a.Pack.Coins, b.Pack.Coins) })
	for i, ch := range givers {
		share := max(0, min(ch.Pack.Coins, sum/model.Money(len(givers)-i)))
		t.Credit(ch, -share, model.Cause{Why: model.Moved})
		t.Credit(nil, share, model.Cause{Why: model.Moved, For: ch})
		sum -= share
	}
}
