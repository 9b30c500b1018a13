package journey

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Trip is a party's journey, as it stands.
type Trip struct {
	Origin model.ID `json:"origin"` // where it set out from
	// Came is the place that Behind leads back to.
	Came    model.ID    `json:"came"`
	Behind  []Step      `json:"behind,omitempty"` // the nearest first
	Ahead   []Step      `json:"ahead"`
	Covered form.Figure `json:"covered"`
	Idle    int         `json:"idle,omitempty"` // watches in a row without travel
}

// Step is what lies ahead, or behind, of one leg.
type Step struct {
	Leg
	Left form.Figure `json:"left"`
	Ends model.ID    `json:"ends,omitzero"` // the place at its end, if there is one
	// Begun is set for the leg that the party is on, both ahead and behind.
	Begun bool `json:"begun,omitempty"`
	// Delays name what has lengthened it, since each does so only once.
	Delays []string `json:"delays,omitempty"`
}

// Owner is the journey.
func (*Trip) Owner() string { return name }

// Public is nothing: the distance left is never public (J6).
func (*Trip) Public(model.Secrets) model.State { return nil }

// TripOf is a party's journey, or nil.
func TripOf(p *model.Party) *Trip {
	if !p.Underway {
		return nil
	}
	return model.StateOf[*Trip](p.States)
}

func total(steps []Step) (sum form.Figure) {
	for i := range steps {
		sum += steps[i].Left
	}
	return sum
}

// To is the destination.
func (trip *Trip) To() model.ID { return trip.Ahead[len(trip.Ahead)-1].Ends }

// Left is the distance to it.
func (trip *Trip) Left() form.Figure { return total(trip.Ahead) }

// onward is the steps as far as the next place.
func (trip *Trip) onward() []Step {
	return trip.Ahead[:1+slices.IndexFunc(trip.Ahead, func(s Step) bool { return s.Ends != model.ID{} })]
}

// Position is the two places that the party is between, and how far it is from the first to the second, from 0 to 1.
func (trip *Trip) Position() (came, next model.ID, along float64) {
	onward, behind := trip.onward(), total(trip.Behind)
	return trip.Came, onward[len(onward)-1].Ends, float64(behind) / float64(behind+total(onward))
}

// Stops are the places that lie ahead, in order.
func (trip *Trip) Stops() (stops []model.ID) {
	for _, step := range trip.Ahead {
		if step.Ends != (model.ID{}) {
			stops = append(stops, step.Ends)
		}
	}
	return stops
}

// Delay lengthens the leg that a party is on or about to start, unless the same cause already has.
func Delay(t *model.Turn, rule, cause string, by form.Figure) {
	trip := TripOf(t.Party)
	if trip == nil || slices.Contains(trip.Ahead[0].Delays, cause) {
		return
	}
	longer := *trip
	longer.Ahead = slices.Clone(trip.Ahead)
	step := &longer.Ahead[0]
	step.Left, step.Delays = step.Left+by, append(slices.Clip(step.Delays), cause)
	t.Party.States = t.Party.States.With(&longer)
	if !t.Quiet() {
		t.Emit(model.Fact{Kind: delayed.Kind, Rule: rule, Why: cause, N: int64(by), Text: Of(t.Spec).Words(by)})
	}
}

// cover moves the trip along its first step, which it must own, and reports whether that is finished.
func (trip *Trip) cover(distance form.Figure) (finished bool) {
	step := &trip.Ahead[0]
	if step.Begun && len(trip.Behind) > 0 {
		trip.Behind = slices.Clone(trip.Behind)
	} else {
		back := Step{Leg: step.Leg, Begun: true}
		if len(trip.Behind) == 0 {
			back.Ends = trip.Came
		}
		trip.Behind = append([]Step{back}, trip.Behind...)
	}
	step.Begun, step.Left = true, step.Left-distance
	trip.Behind[0].Left, trip.Covered = trip.Behind[0].Left+distance, trip.Covered+distance
	trip.Behind[0].Begun = step.Left > 0
	return step.Left == 0
}
