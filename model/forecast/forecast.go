package forecast

import (
	"cmp"
	"context"
	"slices"

	"bivouac/model"
)

// Result is how a plan went, over all of its runs.
type Result struct {
	Runs int
	// Days starts with the party as it stands, and has one more for each day.
	Days []Day
	// Risks are those of everyone active, the gravest first.
	Risks []Risk
	// Foraged and Spent are the means of a run, in rations and in the main coin.
	Foraged, Spent float64
	MeanCost       model.Money // Spent, to the nearest coin
	Cost           Band[model.Money]
	// Unpaid is the chance that some cost can't be met.
	Unpaid float64
	// Journey is nil unless the plan has trips.
	Journey *Journey
}

// Day is the stores after a day, and the chances that each harm has come to anyone by then.
type Day struct {
	Left [model.NeedCount]Band[int]
	Chances
}

// Chances has the chance of each harm.
type Chances [harms]float64

// Harm is one of the things that a forecast gives the chance of.
type Harm int

// The harms. Wear is the worsening of a gauge that the game says Wears.
const (
	Hunger Harm = iota
	Thirst
	Wear
	Death
	harms
)

// Risk is one character's chances over the whole plan.
type Risk struct {
	Name string
	Chances
	// Worn is the mean of how much Wear they take.
	Worn float64
}

// End is the plan's last day.
func (r *Result) End() Day { return r.Days[len(r.Days)-1] }

// BandRuns is how many runs a band is drawn from at most, since each is kept for every day.
const BandRuns = 2000

// Run forecasts a plan for the scene's party.
func Run(ctx context.Context, s model.Scene, p Plan, runs int) (*Result, error) {
	if err := p.check(s, runs); err != nil {
		return nil, err
	}
	kept := newSamples(s.Campaign.Spec().Consumed(), p.Days(), min(runs, BandRuns))
	counters, err := spread(ctx, runs, func() *counter { return newCounter(s, p, kept) })
	if err != nil {
		return nil, err
	}
	total := counters[0]
	for _, other := range counters[1:] {
		total.add(other)
	}
	return total.result(runs), nil
}

func (c *counter) result(runs int) *Result {
	n := float64(runs)
	r := &Result{Runs: runs, Foraged: float64(c.foraged) / n, Spent: c.spent.Number() / n, Cost: bandOf(c.kept.cost), Unpaid: float64(c.unpaid) / n}
	coin := c.Spec.Currency.Smallest()
	r.MeanCost = (c.spent/model.Money(runs) + coin/2) / coin * coin
	var soFar counts
	for day := range c.firsts {
		soFar.add(c.firsts[day])
		r.Days = append(r.Days, Day{Chances: soFar.over(n)})
		for _, need := range c.Spec.Consumed() {
			r.Days[day].Left[need.Need] = bandOf(c.kept.left[need.Need][day])
		}
	}
	if perDay := len(c.Watches); len(c.trips) > 0 {
		r.Journey, r.Days = c.journey(n), r.Days[:1+(c.longest+perDay-1)/perDay]
	}
	for i, ch := range c.start.Members {
		if ch.Active() {
			r.Risks = append(r.Risks, Risk{Name: ch.Name, Chances: c.victims[i].over(n), Worn: float64(c.worn[i]) / n})
		}
	}
	slices.SortStableFunc(r.Risks, func(a, b Risk) int {
		graver := func(harm Harm) int { return cmp.Compare(b.Chances[harm], a.Chances[harm]) }
		return cmp.Or(graver(Death), cmp.Compare(b.Worn, a.Worn), graver(Hunger), graver(Thirst))
	})
	return r
}
