package forecast

import (
	"context"
	"slices"

	"bivouac/model"
)

// counts is in how many runs each harm came.
type counts [harms]int

func (c *counts) add(other counts) {
	for harm, n := range other {
		c[harm] += n
	}
}

func (c counts) over(runs float64) (chances Chances) {
	for harm, n := range c {
		chances[harm] = float64(n) / runs
	}
	return chances
}

// samples are the first runs' own figures. All cores share them, each writing only its own runs'.
type samples struct {
	left       [model.NeedCount][][]int // by need, then day, then run
	there, end []model.Time             // of a journey, or 0 if it never got there
	cost       []model.Money
}

func newSamples(needs []model.NeedSpec, days, runs int) *samples {
	s := &samples{cost: make([]model.Money, runs), there: make([]model.Time, runs), end: make([]model.Time, runs)}
	for range days + 1 {
		for _, n := range needs {
			s.left[n.Need] = append(s.left[n.Need], make([]int, runs))
		}
	}
	return s
}

// counter is one core's share of a forecast.
type counter struct {
	*trial
	journeys
	kept            *samples
	kinds           [model.NeedCount][]model.ItemKey // of each need that uses supplies up
	firsts          []counts                         // by the day on which the harm first came
	victims         []counts                         // by place in the roster
	worn            []int64
	foraged, unpaid int64
	spent           model.Money

	// The run in hand:
	day    int
	anyone [harms]bool
	each   [][harms]bool
	inDebt bool
}

func newCounter(s model.Scene, p Plan, kept *samples) *counter {
	n := len(s.Party.Members)
	c := &counter{
		trial: newTrial(s, p), kept: kept, firsts: make([]counts, p.Days()+1),
		victims: make([]counts, n), worn: make([]int64, n), each: make([][harms]bool, n),
	}
	c.saw = c.count
	for _, n := range c.Spec.Consumed() {
		c.kinds[n.Need] = c.Scene(nil).Provisions(n.Need)
	}
	return c
}

func (c *counter) run(ctx context.Context, n int) {
	c.day, c.anyone, c.inDebt = 1, [harms]bool{}, false
	clear(c.each)
	c.sample(n, 0, c.start)
	c.play(ctx, n, func(day int) {
		c.sample(n, day, c.Party)
		c.day = day + 1
	})
	if len(c.trips) > 0 {
		c.countJourney(n)
	}
	spent := coins(c.start) - coins(c.Party)
	if c.spent += spent; n < len(c.kept.cost) {
		c.kept.cost[n] = spent
	}
}

func (c *counter) sample(run, day int, p *model.Party) {
	for need, kinds := range c.kinds {
		if kinds != nil && run < len(c.kept.cost) {
			c.kept.left[need][day][run] = p.Held(kinds...)
		}
	}
}

// count reads harm from the facts that the rules record.
func (c *counter) count(f *model.Fact) {
	switch f.Kind {
	case model.Lacked:
		if f.What == model.Food.String() {
			c.suffer(f, Hunger, 0)
		} else if f.What == model.Drink.String() {
			c.suffer(f, Thirst, 0)
		}
	case model.Changed:
		if gauge := c.Spec.Gauge(f.What); gauge.Wears && gauge.Worsening(f) > 0 {
			c.suffer(f, Wear, gauge.Worsening(f))
		}
	case model.Died:
		c.suffer(f, Death, 0)
	case model.Encountered:
		c.encounters++
	case model.Gathered:
		c.foraged += f.N
	case model.Unpaid:
		if !c.inDebt {
			c.inDebt = true
			c.unpaid++
		}
	}
}

func (c *counter) suffer(f *model.Fact, harm Harm, worn int64) {
	i := slices.IndexFunc(c.Party.Members, func(ch *model.Character) bool { return ch.ID == f.Who.ID })
	c.worn[i] += worn
	if !c.each[i][harm] {
		c.each[i][harm] = true
		c.victims[i][harm]++
	}
	if !c.anyone[harm] {
		c.anyone[harm] = true
		c.firsts[c.day][harm]++
	}
}

func (c *counter) add(other *counter) {
	c.foraged, c.unpaid, c.spent = c.foraged+other.foraged, c.unpaid+other.unpaid, c.spent+other.spent
	c.journeys.add(other.journeys)
	for day := range c.firsts {
		c.firsts[day].add(other.firsts[day])
	}
	for i := range c.victims {
		c.victims[i].add(other.victims[i])
		c.worn[i] += other.worn[i]
	}
}
