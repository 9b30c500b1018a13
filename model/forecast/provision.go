package forecast

import (
	"context"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// Sure is how sure Provide makes a party, in percent.
const Sure = 95

// Provisions are the rations and water that a party lacks for a plan.
type Provisions struct {
	Rations, Water int
}

// Provide finds the least to add to the stock so that, in Sure runs of a hundred,
// nobody goes hungry or thirsty or has to eat dubious food. It plays the plan
// with a stock that can't run out, and sees how deep each run digs into it.
func Provide(ctx context.Context, s model.Scene, p Plan, runs int) (Provisions, error) {
	if err := p.check(s, runs); err != nil || !s.Campaign.HasMeals() {
		return Provisions{}, err
	}
	plenty := 0
	for _, ch := range s.Party.Members {
		plenty += ch.Portions(model.Food) * p.Days() * len(s.Campaign.Watches())
	}
	p.Extra = append(slices.Clone(p.Extra), form.Count{Name: model.Ration, N: plenty}, form.Count{Name: model.Water, N: plenty})
	lacks := make([]Provisions, min(runs, UsualRuns))
	if _, err := spread(ctx, len(lacks), func() *steward { return newSteward(s, p, plenty, lacks) }); err != nil {
		return Provisions{}, err
	}
	// Water hardly varies, so it is settled first, and food among the runs that it covers.
	slices.SortFunc(lacks, func(a, b Provisions) int { return a.Water - b.Water })
	water := percentile(lacks, Sure).Water
	var rations []int
	for _, lack := range lacks {
		if lack.Water <= water {
			rations = append(rations, lack.Rations)
		}
	}
	slices.Sort(rations)
	return Provisions{Rations: rations[share(len(lacks), Sure)-1], Water: water}, nil
}

// steward watches the stores of a party that was lent plenty.
type steward struct {
	*trial
	lacks []Provisions // by run
	lack  *Provisions
}

func newSteward(s model.Scene, p Plan, plenty int, lacks []Provisions) *steward {
	st := &steward{trial: newTrial(s, p), lacks: lacks}
	st.saw = func(what model.Happening, _ *model.Character, _ int) {
		if what == model.Serving {
			st.lack.Rations = max(st.lack.Rations, plenty-st.shared(model.Food))
			st.lack.Water = max(st.lack.Water, plenty-st.shared(model.Drink))
		}
	}
	return st
}

func (s *steward) run(ctx context.Context, n int) {
	s.lack = &s.lacks[n]
	s.play(ctx, n, func(int) {})
}

// shared counts what anyone could have been given. The stock is used before a
// companion's spare, so what is left of those makes up for it.
func (s *steward) shared(need model.Need) int {
	if s.Party.Hoards {
		return s.Party.Stock.Held(s.Supplies(need)...)
	}
	return s.Party.Held(s.Supplies(need)...)
}

// Items lists what is lacking.
func (p Provisions) Items() []form.Count {
	items := []form.Count{{Name: model.Ration, N: p.Rations}, {Name: model.Water, N: p.Water}}
	return slices.DeleteFunc(items, func(item form.Count) bool { return item.N == 0 })
}

// String words what is lacking: "12 rations and 30 water".
func (p Provisions) String() string {
	var things []string
	for _, item := range p.Items() {
		things = append(things, words.Count(item.N, item.Name))
	}
	return form.And(things)
}

// Price is what it all costs, unless the house rules lack a price.
func (p Provisions) Price(rules model.RuleSet) (price model.Money, listed bool) {
	for _, want := range p.Items() {
		item, listed := model.FindItem(rules.Items(), model.KeyOf(want.Name))
		if !listed {
			return 0, false
		}
		price += item.Cost(want.N)
	}
	return price, true
}

// Purchase is the command that buys provisions into the party's stock.
type Purchase struct {
	Provisions
	Payer string
}

// Fields are the amounts, and who pays.
func (c *Purchase) Fields(s model.Scene) []form.Field {
	return []form.Field{
		{Key: "rations", Label: "Rations", Value: form.Int(&c.Rations, 0, form.MaxCount)},
		{Key: "water", Label: "Water", Value: form.Int(&c.Water, 0, form.MaxCount)},
		{Key: "payer", Label: "Who pays", Value: form.Line(&c.Payer), Options: s.Party.Names(form.Option{Label: "The party's purse"})},
	}
}

// Run buys them.
func (c *Purchase) Run(t *model.Turn) {
	t.Label = "buying provisions"
	payer := t.Holder("payer", c.Payer)
	for _, want := range c.Items() {
		item, listed := model.FindItem(t.Campaign.Rules.Items(), model.KeyOf(want.Name))
		if !listed {
			t.Refuse("the house rules give no price for %s", want.Name)
			return
		}
		t.Buy(payer, nil, item, want.N)
	}
}
