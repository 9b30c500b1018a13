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

// Provisions are the supplies that a party lacks for a plan.
type Provisions []form.Count

// lack is how many portions a run is short of, by need. For sleep, it is 1 if anyone sleeps out.
type lack [model.NeedCount]int

// Provide finds the least to add to the stock so that, in Sure runs of a hundred,
// nobody goes without or has to eat what may be unsafe. It plays the plan
// with a stock that can't run out, and sees how deep each run digs into it.
func Provide(ctx context.Context, s model.Scene, p Plan, runs int) (provisions Provisions, err error) {
	needs := s.Campaign.Spec().Consumed()
	if err := p.check(s, runs); err != nil || len(needs) == 0 {
		return nil, err
	}
	beds := p.beds(s)
	p = p.withPlenty(s)
	lacks := make([]lack, min(runs, UsualRuns))
	if _, err := spread(ctx, len(lacks), func() *provisionRun { return newProvisionRun(s, p, lacks) }); err != nil {
		return nil, err
	}
	camps := slices.ContainsFunc(lacks, func(l lack) bool { return l[model.Sleep] > 0 })
	// Drink hardly varies, so it is settled first, and food among the runs that it covers.
	sure := share(len(lacks), Sure) - 1
	for _, need := range slices.Backward(needs) {
		slices.SortFunc(lacks, func(a, b lack) int { return a[need.Need] - b[need.Need] })
		n := lacks[sure][need.Need]
		lacks = slices.DeleteFunc(lacks, func(l lack) bool { return l[need.Need] > n })
		if n > 0 {
			provisions = slices.Insert(provisions, 0, form.Count{Name: string(need.Item), N: n})
		}
	}
	if camps {
		provisions = append(provisions, beds...)
	}
	return provisions, nil
}

// beds are what a journey lacks for nights in the wild, with its extra items.
func (p Plan) beds(s model.Scene) []form.Count {
	if len(p.Trips) == 0 {
		return nil
	}
	return newTrial(s, p).Scene(nil).Overview().Gear
}

// withPlenty lends the party all that it could need.
func (p Plan) withPlenty(s model.Scene) Plan {
	p.Extra = slices.Concat(p.Extra, p.beds(s))
	for _, need := range s.Campaign.Spec().Consumed() {
		p.Extra = append(p.Extra, form.Count{Name: string(need.Item), N: plenty})
	}
	return p
}

// plenty is more than the largest party eats in the longest plan.
const plenty = 1 << 30

// provisionRun watches the stores of a party that was lent plenty.
type provisionRun struct {
	*trial
	lacks []lack // by run
	lack  *lack
}

func newProvisionRun(s model.Scene, p Plan, lacks []lack) *provisionRun {
	r, needs := &provisionRun{trial: newTrial(s, p), lacks: lacks}, s.Campaign.Spec().Consumed()
	r.passed = func(phase model.Phase) {
		if phase == model.Resting && !r.Place.Settlement && slices.ContainsFunc(r.Actors, func(a model.Actor) bool { return a.Is.Sleeps }) {
			r.lack[model.Sleep] = 1
		}
		for i := 0; i < len(needs) && (phase == model.Resting || phase == model.DayEnding); i++ {
			need := needs[i].Need
			r.lack[need] = max(r.lack[need], plenty-r.shared(need))
		}
	}
	return r
}

func (r *provisionRun) run(ctx context.Context, n int) {
	r.lack = &r.lacks[n]
	r.play(ctx, n, func(int) {})
}

// shared counts what anyone could have been given. The stock is used before a
// companion's spare, so what is left of those makes up for it.
func (r *provisionRun) shared(need model.Need) int {
	if r.Party.Hoards {
		return r.Party.Stock.Held(r.Supplies(need)...)
	}
	return r.Party.Held(r.Supplies(need)...)
}

// For is how many of a need's usual item are lacking.
func (p Provisions) For(need model.NeedSpec) int {
	if i := slices.IndexFunc(p, func(item form.Count) bool { return item.Name == string(need.Item) }); i >= 0 {
		return p[i].N
	}
	return 0
}

// String words what is lacking: "12 rations and 30 water".
func (p Provisions) String() string {
	var things []string
	for _, item := range p {
		things = append(things, words.Count(item.N, item.Name))
	}
	return form.And(things)
}

// Price is what it all costs, unless the house rules lack a price.
func (p Provisions) Price(spec *model.Spec) (price model.Money, listed bool) {
	for _, want := range p {
		item, listed := spec.Item(model.KeyOf(want.Name))
		if !listed {
			return 0, false
		}
		price += item.Cost(want.N)
	}
	return price, true
}
