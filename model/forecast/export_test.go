package forecast

import (
	"context"

	"bivouac/model"
)

// Rehearse plays these runs on one copy of the party, and returns it as the last leaves it.
func Rehearse(s model.Scene, p Plan, runs ...int) (*model.Party, error) {
	t := newTrial(s, p)
	for _, run := range runs {
		t.play(context.Background(), run, func(int) {})
	}
	return t.Party, t.Err()
}

// Runner plays and counts one run at a time, as each core does, and returns how many watches it took.
func Runner(s model.Scene, p Plan) func(run int) int {
	c := newCounter(s, p, newSamples(s.Campaign.Spec().Consumed(), p.Days(), BandRuns))
	return func(run int) int {
		if c.run(context.Background(), run); len(p.Trips) > 0 {
			return c.watches
		}
		return p.Days() * len(c.Watches)
	}
}

// DiceOf are a run's dice, for commands.
func DiceOf(run int) model.Source { return &source{streamOf(run)} }

type source struct{ stream }

func (s *source) Next(d model.Die) (model.Answer, error) {
	return model.Answer{Face: s.Face(d.Sides)}, nil
}
