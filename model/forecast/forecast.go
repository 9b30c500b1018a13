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
	// Foraged and Spent are the means of a run, in rations and in shillings.
	Foraged, Spent float64
	Cost           Band[model.Money]
	// Unpaid is the chance that some cost can't be met.
	Unpaid float64
}

// Day is the stores after a day, and the chances that each harm has come to anyone by then.
type Day struct {
	Rations, Water Band[int]
	Chances
}

// Chances has the chance of each harm: model.Hunger, Thirst, Wear and Death.
type Chances [harms]float64

const harms = model.Death + 1

// Risk is one character's chances over the whole plan.
type Risk struct {
	Name string
	Chances
	// Worn is the mean of the ability points that they lose, or the fatigue that they gain.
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
	kept := newSamples(p.Days(), min(runs, BandRuns))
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
	r := &Result{Runs: runs, Foraged: float64(c.foraged) / n, Spent: c.spent.Shillings() / n, Cost: bandOf(c.kept.cost), Unpaid: float64(c.unpaid) / n}
	var soFar counts
	for day := range c.firsts {
		soFar.add(c.firsts[day])
		r.Days = append(r.Days, Day{Rations: bandOf(c.kept.rations[day]), Water: bandOf(c.kept.water[day]), Chances: soFar.over(n)})
	}
	for i, ch := range c.start.Members {
		if ch.Active() {
			r.Risks = append(r.Risks, Risk{Name: ch.Name, Chances: c.victims[i].over(n), Worn: float64(c.worn[i]) / n})
		}
	}
	slices.SortStableFunc(r.Risks, func(a, b Risk) int {
		graver := func(harm model.Happening) int { return cmp.Compare(b.Chances[harm], a.Chances[harm]) }
		return cmp.Or(graver(model.Death), cmp.Compare(b.Worn, a.Worn), graver(model.Hunger), graver(model.Thirst))
	})
	return r
}
