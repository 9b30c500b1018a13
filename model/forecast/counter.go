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
	rations, water [][]int // by day, then run
	cost           []model.Money
}

func newSamples(days, runs int) *samples {
	s := &samples{cost: make([]model.Money, runs)}
	for range days + 1 {
		s.rations, s.water = append(s.rations, make([]int, runs)), append(s.water, make([]int, runs))
	}
	return s
}

// counter is one core's share of a forecast.
type counter struct {
	*trial
	kept            *samples
	food, water     []model.ItemKey
	firsts          []counts // by the day on which the harm first came
	victims         []counts // by place in the roster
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
	c.saw, c.food, c.water = c.count, c.Scene(nil).Provisions(model.Food), c.Scene(nil).Provisions(model.Drink)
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
	spent := coins(c.start) - coins(c.Party)
	if c.spent += spent; n < len(c.kept.cost) {
		c.kept.cost[n] = spent
	}
}

func (c *counter) sample(run, day int, p *model.Party) {
	if run < len(c.kept.cost) {
		c.kept.rations[day][run], c.kept.water[day][run] = p.Held(c.food...), p.Held(c.water...)
	}
}

func (c *counter) count(what model.Happening, who *model.Character, n int) {
	switch {
	case what < harms:
		i := slices.Index(c.Party.Members, who)
		if what == model.Wear {
			c.worn[i] += int64(n)
		}
		if !c.each[i][what] {
			c.each[i][what] = true
			c.victims[i][what]++
		}
		if !c.anyone[what] {
			c.anyone[what] = true
			c.firsts[c.day][what]++
		}
	case what == model.Harvest:
		c.foraged += int64(n)
	case what == model.Debt && !c.inDebt:
		c.inDebt = true
		c.unpaid++
	}
}

func (c *counter) add(other *counter) {
	c.foraged, c.unpaid, c.spent = c.foraged+other.foraged, c.unpaid+other.unpaid, c.spent+other.spent
	for day := range c.firsts {
		c.firsts[day].add(other.firsts[day])
	}
	for i := range c.victims {
		c.victims[i].add(other.victims[i])
		c.worn[i] += other.worn[i]
	}
}
