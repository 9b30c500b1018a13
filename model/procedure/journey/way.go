package journey

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// steps are legs that end at a place.
func (j *Journey) steps(legs []Leg, ends model.ID) []Step {
	steps := make([]Step, len(legs))
	for i, leg := range legs {
		steps[i] = Step{Leg: leg, Left: j.LengthOf(&leg)}
	}
	steps[len(steps)-1].Ends = ends
	return steps
}

// effort is how long steps take in fair weather, in no particular unit.
func (j *Journey) effort(s model.Scene, steps []Step) (sum form.Figure) {
	for _, step := range steps {
		switch {
		case j.Pacer != nil:
			sum += step.Left * form.Whole / max(1, j.Pacer.Speed(s, &step.Leg))
		case step.Path == NoPath && j.Halves:
			sum += 2 * step.Left
		default:
			sum += step.Left
		}
	}
	return sum
}

// quickest is the chain of routes between two places that takes least time (J3). It reports false if there is none.
func (j *Journey) quickest(s model.Scene, from, to model.ID) (way []Step, found bool) {
	exits := map[model.ID][]*Route{}
	for _, r := range Routes(s.Campaign) {
		exits[r.From], exits[r.To] = append(exits[r.From], r), append(exits[r.To], r)
	}
	type reach struct {
		place, from model.ID
		effort      form.Figure
		steps       []Step
	}
	settled, frontier := map[model.ID]reach{}, []reach{{place: from}} // the nearest last
	for len(frontier) > 0 && !found {
		here := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		if _, done := settled[here.place]; done {
			continue
		}
		settled[here.place], found = here, here.place == to
		for _, r := range exits[here.place] {
			legs, end := r.Leaving(here.place)
			next := reach{place: end, from: here.place, steps: j.steps(legs, end)}
			next.effort = here.effort + j.effort(s, next.steps)
			i, _ := slices.BinarySearchFunc(frontier, next, func(a, b reach) int { return cmp.Compare(b.effort, a.effort) })
			frontier = slices.Insert(frontier, i, next)
		}
	}
	for at := to; found && at != from; at = settled[at].from {
		way = slices.Concat(settled[at].steps, way)
	}
	return way, found
}

// Way plans a party's quickest trip through some places to the last of them. On a leg, it may turn round.
func (j *Journey) Way(s model.Scene, stops ...model.ID) (*Trip, error) {
	starts := []Trip{{Origin: s.Party.Place, Came: s.Party.Place}}
	if old := TripOf(s.Party); old != nil && len(old.Behind) > 0 {
		_, next, _ := old.Position()
		starts = []Trip{
			{Origin: old.Came, Came: old.Came, Behind: old.Behind, Ahead: old.onward()},
			{Origin: next, Came: next, Behind: old.onward(), Ahead: old.Behind},
		}
	}
	var best *Trip
	var failure error
	for _, trip := range starts {
		if err := j.extend(s, &trip, stops); err != nil {
			failure = err
		} else if best == nil || j.effort(s, trip.Ahead) < j.effort(s, best.Ahead) {
			best = &trip
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, nil
}

func (j *Journey) extend(s model.Scene, trip *Trip, stops []model.ID) error {
	at := trip.Came
	if len(trip.Ahead) > 0 {
		at = trip.To()
	}
	for _, stop := range stops {
		way, found := j.quickest(s, at, stop)
		if !found {
			from, _ := s.Campaign.Place(at)
			to, _ := s.Campaign.Place(stop)
			return fmt.Errorf("no route leads from %s to %s; give its legs, as in: 3 forest, 2 hills by road", from.Name, to.Name)
		}
		trip.Ahead, at = slices.Concat(trip.Ahead, way), stop
	}
	if len(trip.Ahead) == 0 {
		return errors.New("the party is there already")
	}
	return nil
}

// Depart puts the acting party on the trip.
func (trip *Trip) Depart(t *model.Turn) {
	t.Party.States, t.Party.Underway = t.Party.States.With(trip), true
}
