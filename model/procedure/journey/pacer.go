package journey

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Pacer is a game whose speed follows from the leg and the hour, so that it works out its own progress.
type Pacer interface {
	// Terms is the command that says how the party travels. Setting out takes its fields too.
	Terms() model.Command
	// Speed is the distance that the party would usually cover of a leg in a day.
	Speed(s model.Scene, leg *Leg) form.Figure
	// Borne reports whether the party is carried along a leg, whatever its members do.
	Borne(s model.Scene, leg *Leg) bool
	// March plays a watch of travel.
	March(t *model.Turn, w *Walk)
}

// Walk is one watch's progress along a trip.
type Walk struct {
	Travellers []*model.Character
	// Lost is set if the watch is to get nowhere (J6).
	Lost bool
	t    *model.Turn
	trip *Trip
	from form.Figure
}

func newWalk(t *model.Turn, trip *Trip, travellers []*model.Character) *Walk {
	trip.Ahead = slices.Clone(trip.Ahead)
	return &Walk{Travellers: travellers, t: t, trip: trip, from: trip.Covered}
}

// Leg is the one that the party is on or about to start, or nil once it has arrived.
func (w *Walk) Leg() *Leg {
	if len(w.trip.Ahead) == 0 {
		return nil
	}
	return &w.trip.Ahead[0].Leg
}

// Go covers a distance, or as much of it as the leg has left, and returns how far that was.
func (w *Walk) Go(distance form.Figure) form.Figure {
	t, trip, step := w.t, w.trip, &w.trip.Ahead[0]
	if !step.Begun || t.Party.Between == nil {
		t.Enter("J2", step.country(t.Campaign))
	}
	if distance = min(step.Left, max(1, distance)); trip.cover(distance) {
		if place, found := t.Campaign.Place(step.Ends); found {
			t.Arrive("J4", place)
			trip.Came, trip.Behind = place.ID, nil
		}
		trip.Ahead = trip.Ahead[1:]
	}
	return distance
}

// Tell records how far the watch got. How follows the distance, as in ", at a crawl".
func (w *Walk) Tell(how string, secret bool) {
	if w.Lost {
		stall(w.t, "J6", "lost")
		return
	}
	if w.t.Quiet() {
		return
	}
	j := Of(w.t.Spec)
	if len(w.trip.Ahead) > 0 {
		how += "; " + j.Words(w.trip.Left()) + " to go"
	}
	j.tell(w.t, w.trip.Covered-w.from, how, secret)
}
