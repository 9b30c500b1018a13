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

// Hides says that the supplies are the secret.
func (*StockUp) Hides() string {
	return "The supplies stay secret. They see the purses as those stand."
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

// Run buys into the party's stock. What only secret mouths need is bought apart
// and in secret, or the players could count them.
func (s *StockUp) Run(t *model.Turn) {
	t.Label = "stocking up"
	payer, scene := t.Holder("payer", s.Payer), t.Scene(nil)
	all := s.lacking(scene)
	scene.Party = scene.Party.Public(t.Campaign.Secrets())
	known := s.lacking(scene)
	var cost model.Money
	items, lacks := make([]model.Item, len(all)), false
	for i, want := range all {
		n := max(want.N, known[i].N)
		var listed bool
		if items[i], listed = model.FindItem(t.Campaign.Rules.Items(), model.KeyOf(want.Name)); !listed && n > 0 {
			t.Refuse("the house rules give no price for %s", want.Name)
		}
		cost, lacks = cost+items[i].Cost(n), lacks || n > 0
	}
	if !lacks {
		t.Refuse("the party already has enough for %s", form.Plural(s.Days, "day"))
	}
	if s.ChipIn {
		chipIn(t, payer, cost-t.Party.Means(payer))
	}
	if means := t.Party.Means(payer); means < cost {
		t.Forbid("S4", payer, "this costs "+cost.String()+" in all, with only "+means.String()+" to hand")
	}
	for i, want := range known {
		t.Buy(payer, nil, items[i], want.N)
	}
	t.Secretly(func() {
		for i, want := range all {
			t.Buy(payer, nil, items[i], want.N-known[i].N)
		}
	})
}

// lacking is what a party is short of. Food that will perish doesn't count as held.
func (s *StockUp) lacking(scene model.Scene) []form.Count {
	food, water := scene.Stores()
	food.N -= scene.Party.Held(model.FreshRation, model.DubiousRation)
	wanted := []form.Count{{Name: model.Ration, N: max(0, food.Mouths*s.Days-food.N)}}
	if s.Water {
		wanted = append(wanted, form.Count{Name: model.Water, N: max(0, water.Mouths*s.Days-water.N)})
	}
	return wanted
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
