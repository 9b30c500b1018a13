package model

import (
	"fmt"
	"slices"
	"strings"
)

// Activity is what a character spends a watch on, by its saved name.
type Activity string

// The activities that every game has.
const (
	Travel Activity = "travel"
	Other  Activity = "other"
)

// ActivitySpec is an activity's words, icon and meaning, so that nothing need switch on its name.
type ActivitySpec struct {
	Key           Activity
	Present, Past string // "travels", "travelled"
	Title         string // what a watch of it is called; may be empty
	Icon          string

	Moves, Rests, Sleeps, Gathers bool
	// Booked is set for the one that is paid for ahead, and goes on by itself for as long as Character.Booked.
	Booked bool
	// Barred says why s.Who, or anyone, can't do it now. It may be nil.
	Barred func(s Scene) string
}

// The descriptions of Travel and Other.
var (
	Travelling = ActivitySpec{Key: Travel, Present: "travels", Past: "travelled", Title: "travel", Icon: "footprints", Moves: true}
	Pottering  = ActivitySpec{Key: Other, Present: "does other things", Past: "did other things", Icon: "hand"}
)

// Activity describes an activity. One that the game lacks is like Other.
func (s *Spec) Activity(a Activity) *ActivitySpec {
	for i := range s.Activities {
		if s.Activities[i].Key == a {
			return &s.Activities[i]
		}
	}
	return &Pottering
}

// Booking is the activity that is Booked, or else Other.
func (s *Spec) Booking() Activity {
	for i := range s.Activities {
		if s.Activities[i].Booked {
			return s.Activities[i].Key
		}
	}
	return Other
}

// Activities lists what s.Who, or the party, could be told to do.
func (s Scene) Activities() (activities []Activity) {
	spec := s.Campaign.Spec()
	if s.Who != nil && s.Who.Booked > 0 {
		activities = append(activities, spec.Booking())
	}
	for _, a := range spec.Activities {
		if !a.Booked {
			activities = append(activities, a.Key)
		}
	}
	return activities
}

// CheckActivity refuses an activity that isn't on offer. An empty one is no order.
func (s Scene) CheckActivity(a Activity) error {
	var names []string
	for _, offered := range s.Activities() {
		names = append(names, string(offered))
	}
	if a == "" || slices.Contains(names, string(a)) {
		return nil
	}
	return fmt.Errorf("these rules have no activity %.40q; they have %s", a, strings.Join(names, ", "))
}

// Barred says why s.Who can't take up an activity, or is empty if they can.
func (s Scene) Barred(a Activity) string { return s.Campaign.Spec().Activity(a).barred(s) }

func (a *ActivitySpec) barred(s Scene) string {
	if a.Barred == nil {
		return ""
	}
	return a.Barred(s)
}

// WatchTitle is what a watch is called, by the least usual thing that anyone does in it.
func WatchTitle(actors []Actor) string {
	title, rank := "watch", 0
	for i := range actors {
		is := actors[i].Is
		for r, has := range [...]bool{false, is.Moves, is.Rests, is.Sleeps, is.Gathers} {
			if has && r > rank && is.Title != "" {
				title, rank = is.Title, r
			}
		}
	}
	return title
}
