package camp

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// stockUp buys into the party's stock what it lacks for so many days, or else a list of supplies.
type stockUp struct {
	days   int
	water  bool
	items  []form.Count
	payer  string
	chipIn bool // the player characters make up what the payer lacks
	camp   *Camp
}

func (*stockUp) Hides() string {
	return "The supplies stay secret. They see the purses as those stand."
}

func (s *stockUp) Fields(scene model.Scene) []form.Field {
	return []form.Field{
		{Key: "days", Label: "For how many days", Value: form.Int(&s.days, 1, model.MaxDays), Required: true},
		{Key: "chip_in", Label: "The players chip in", Value: form.Bool(&s.chipIn)},
		{Key: "water", Label: "Buy water too", Value: form.Bool(&s.water), Fixed: !scene.Campaign.Spec().Need(model.Drink).Consumed()},
		{Key: "payer", Label: "Who pays", Value: form.Line(&s.payer), Options: scene.Party.Names(form.Option{Label: partyPurse})},
		{Key: "items", Label: "Or just these", Hint: "12 rations", Value: &form.Counts{To: &s.items}, More: true},
	}
}

// Run buys apart, and in secret, what only secret mouths need, or the players could count them.
func (s *stockUp) Run(t *model.Turn) {
	t.Label = "stocking up"
	payer, scene := t.Holder("payer", s.payer), t.Scene(nil)
	all := s.lacking(scene)
	scene.Party = scene.Party.Public(t.Campaign.Secrets())
	known := s.lacking(scene)
	var cost model.Money
	items, lacks := make([]model.Item, len(all)), false
	for i, want := range all {
		var listed bool
		items[i], listed = t.Spec.Item(model.KeyOf(want.Name))
		if n := max(want.N, known[i].N); n > 0 && !listed {
			t.Refuse("the house rules give no price for %s", want.Name)
		} else if n > 0 {
			cost, lacks = min(cost+items[i].Cost(known[i].N)+items[i].Cost(n-known[i].N), 2*model.MaxMoney), true
		}
	}
	if !lacks {
		t.Refuse("the party already has enough for %s", form.Plural(s.days, "day"))
	}
	if s.chipIn {
		chipIn(t, payer, cost-t.Party.Means(payer))
	}
	if means := t.Party.Means(payer); means < cost {
		t.Forbid("S4", payer, "this costs "+t.Campaign.Money(cost)+" in all, with only "+t.Campaign.Money(means)+" to hand")
	}
	for i, want := range known {
		t.Buy(payer, nil, items[i], want.N)
	}
	t.Secretly(func() {
		for i, want := range all {
			t.Buy(payer, nil, items[i], want.N-max(0, known[i].N))
		}
	})
}

// lacking is what a party is short of. Food that will perish doesn't count as held.
func (s *stockUp) lacking(scene model.Scene) (wanted []form.Count) {
	if len(s.items) > 0 {
		return s.items
	}
	people, animals := s.camp.mouths(scene)
	for _, need := range scene.Campaign.Spec().Consumed() {
		n := (people+animals)*s.days - scene.Party.Held(scene.Supplies(need.Need)...)
		if need.Need == model.Food {
			n -= min(animals*s.days, scene.Party.Held(s.camp.Fodder))
		}
		if need.Need == model.Food || s.water {
			wanted = append(wanted, form.Count{Name: string(need.Item), N: max(0, n)})
		}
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
		share := max(0, min(ch.Pack.Coins, t.Spec.Currency.Share(sum, 1, len(givers)-i)))
		t.Credit(ch, -share, model.Cause{Why: model.Moved})
		t.Credit(nil, share, model.Cause{Why: model.Moved, For: ch})
		sum -= share
	}
}
