package camp

import (
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// stockUp buys into the party's stock what it lacks for so many days, or else a list of supplies.
type stockUp struct {
	days   int
	water  bool
	beds   bool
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
		{Key: "beds", Label: "Buy the beds that they lack", Value: form.Bool(&s.beds), Fixed: s.camp.bedsLacking(scene) == 0},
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
	if t.LetChipIn(false); s.chipIn { // its own switch has the answer
		t.ChipIn(payer, cost-t.Party.Means(payer))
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
	if n := s.camp.bedsLacking(t.Scene(nil)); n > 0 {
		t.Emit(bedless.For(nil, words.Count(n, string(t.Spec.Need(model.Sleep).Item))))
	}
}

// lacking is what a party is short of. Food that will perish doesn't count as held.
func (s *stockUp) lacking(scene model.Scene) (wanted []form.Count) {
	if len(s.items) > 0 {
		return s.items
	}
	for _, need := range scene.Campaign.Spec().Consumed() {
		people, animals := s.camp.mouths(scene, need.Need, s.days)
		n := people + animals - scene.Party.Held(scene.Supplies(need.Need)...)
		if need.Need == model.Food {
			n -= min(animals, scene.Party.Held(s.camp.Fodder))
		}
		if need.Need == model.Food || s.water {
			wanted = append(wanted, form.Count{Name: string(need.Item), N: max(0, n)})
		}
	}
	if bed := scene.Campaign.Spec().Need(model.Sleep).Item; s.beds && bed != "" {
		wanted = append(wanted, form.Count{Name: string(bed), N: s.camp.bedsLacking(scene)})
	}
	return wanted
}
