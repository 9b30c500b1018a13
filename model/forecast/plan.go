// Package forecast plays a plan thousands of times, with the watch step that play
// uses, and counts how it goes. It changes nothing, and its dice are its own.
package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// The limits of a forecast.
const (
	UsualRuns = 10_000
	MaxRuns   = 1_000_000
	MaxLegs   = 20
	// maxSteps, in watches of one character, is a few minutes' work for one core.
	maxSteps = 1_000_000_000
)

// Plan is an expedition, from the watch that the party is about to play.
type Plan struct {
	Legs []Leg
	// Trips, in a plan that OfTrips made, take the place of legs.
	Trips   []Departure
	horizon int // the days that they are given
	// Extra is put in the party's stock first, for nothing.
	Extra []form.Count
}

// Leg is some days in one place. Its activities go by the watch of the day; an
// empty or missing one follows the standing orders.
type Leg struct {
	Days     int
	Place    model.Place
	Everyone []model.Activity
	// Except overrides Everyone, wherever it names an activity.
	Except map[model.ID][]model.Activity
}

// Days is the length of the whole plan.
func (p Plan) Days() int {
	days := p.horizon
	for _, leg := range p.Legs {
		days += leg.Days
	}
	return days
}

// activity is what the leg has a character do in a watch of the day, or is empty.
func (l Leg) activity(who model.ID, watch int) model.Activity {
	for _, day := range [...][]model.Activity{l.Except[who], l.Everyone} {
		if watch < len(day) && day[watch] != "" {
			return day[watch]
		}
	}
	return ""
}

// Allows reports whether the rules, as things stand, let s.Who take up an activity in the leg's place.
func (l Leg) Allows(s model.Scene, a model.Activity) bool {
	c, party := *s.Campaign, *s.Party
	c.Places, party.Place, party.Between = []model.Place{l.Place}, l.Place.ID, nil
	return model.Scene{Campaign: &c, Party: &party, Who: s.Who}.Barred(a) == ""
}

// steps is the work of one run.
func (p Plan) steps(s model.Scene) int64 {
	return int64(p.Days()) * int64(len(s.Campaign.Watches())) * int64(max(1, len(s.Party.Members)))
}

// QuickRuns is as many runs as can keep up with a plan that is being edited.
func (p Plan) QuickRuns(s model.Scene) int {
	const steps, fewest = 3_000_000, 100
	return int(max(fewest, min(UsualRuns, steps/max(1, p.steps(s))/fewest*fewest)))
}

func (p Plan) check(s model.Scene, runs int) error {
	if len(p.Legs) > MaxLegs {
		return fmt.Errorf("a plan has %d legs at most", MaxLegs)
	}
	for _, leg := range p.Legs {
		if leg.Days < 1 || leg.Days > model.MaxDays || p.Days() > model.MaxDays {
			return fmt.Errorf("a forecast covers from 1 to %d days", model.MaxDays)
		}
		for _, day := range append(slices.Collect(maps.Values(leg.Except)), leg.Everyone) {
			if err := checkDay(s.With(nil), day); err != nil {
				return err
			}
		}
	}
	if slices.ContainsFunc(p.Extra, func(item form.Count) bool { return item.N < 0 }) {
		return errors.New("an extra item can't be fewer than none")
	}
	switch unfit := s.Unfit(); {
	case runs < 1 || runs > MaxRuns:
		return fmt.Errorf("a forecast takes from 1 to %d runs", MaxRuns)
	case p.steps(s)*int64(runs) > maxSteps:
		return fmt.Errorf("that would take too long: ask for fewer days, or for %d runs at most", maxSteps/p.steps(s))
	case unfit != "":
		return errors.New(unfit)
	}
	return nil
}

func checkDay(s model.Scene, day []model.Activity) (err error) {
	if watches := len(s.Campaign.Watches()); len(day) != 0 && len(day) != watches {
		return fmt.Errorf("a day has %d watches, and the plan gives %d", watches, len(day))
	}
	for _, a := range day {
		err = cmp.Or(err, s.CheckActivity(a))
	}
	return err
}
