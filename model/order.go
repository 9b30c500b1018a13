package model

import (
	"cmp"
	"slices"

	"bivouac/model/form"
)

// Order is an activity and its options. With no Activity, the standing order's is meant.
type Order struct {
	Activity Activity
	Options  []form.Setting
}

// Orders gives each character's order for a watch, parsed. The zero Order is their standing one.
type Orders func(ch *Character) Order

// StandingOrders leaves everyone to their standing orders.
func StandingOrders(*Character) Order { return Order{} }

// Actor is a character and their order for the watch being played, with any standing options.
type Actor struct {
	*Character
	Order
	Is     *ActivitySpec
	Forced string // why the rules chose this activity
	Shift  Period // their part of this watch on guard
	given  []form.Setting
}

// Standing is standing orders. A character's empty activity follows the party's,
// and the party's follows the game's routine.
type Standing struct {
	Activities []Activity // by watch
	Options    []form.Setting
}

func (o Standing) at(watch int) Activity {
	if watch < len(o.Activities) {
		return o.Activities[watch]
	}
	return ""
}

// Standing is the standing activity of s.Who, or of the party, for a watch of the day.
func (s Scene) Standing(watch int) Activity {
	if s.Who != nil && s.Who.Orders.at(watch) != "" {
		return s.Who.Orders.at(watch)
	}
	if a := s.Party.Orders.at(watch); a != "" {
		return s.AlongWith(a)
	}
	if a := s.Campaign.Spec().Routine[watch]; a != Travel || s.Party.Underway {
		return a
	}
	switch here := s.here(); { // those who are in a town or a dungeon stay there until they are sent out
	case here.Pastime == InTurns, here.Pastime == "" && here.Settlement:
		return Other
	case here.Pastime != "":
		return s.AlongWith(here.Pastime)
	}
	return Travel
}

// AlongWith is what s.Who does when the whole party is set to an activity: a
// mule doesn't go gathering unless it is sent by name.
func (s Scene) AlongWith(a Activity) Activity {
	if s.Who != nil && s.Who.Kind == Animal && s.Campaign.Spec().Activity(a).Gathers {
		return Other
	}
	return a
}

// Actor works out what s.Who will do in the coming watch, given this order. A
// standing order that isn't possible gives way, so that it never blocks play.
func (s Scene) Actor(o Order) Actor {
	a := Actor{Character: s.Who, Order: o}
	s.cast(&a, s.Campaign.Spec(), s.Campaign.Rules.Conduct())
	return a
}

// cast completes an actor who has only their character and their order.
func (s Scene) cast(a *Actor, spec *Spec, conduct Conduct) {
	if a.Activity == "" {
		a.Activity = s.unordered(spec)
	}
	if a.Is == nil {
		a.Is = spec.Activity(a.Activity)
	}
	if len(a.Options)+len(a.Orders.Options)+len(s.Party.Orders.Options) > 0 {
		a.given = a.Options
		a.Options = withStanding(withStanding(a.Options, a.Orders.Options), s.Party.Orders.Options)
	}
	if forced, why := conduct.Compel(a); why != "" {
		a.Activity, a.Is, a.Forced = forced, spec.Activity(forced), why
	}
}

func (s Scene) unordered(spec *Spec) Activity {
	activity := s.Standing(spec.Watches.Index(s.Party.Now))
	if s.Who.Booked > 0 {
		activity = spec.Booking()
	}
	if spec.Activity(activity).barred(s) != "" {
		activity = Other
	}
	if (activity == Travel || activity == Other) && s.Who.Booked == 0 && s.Party.HasBooking() {
		return s.Campaign.Rules.Conduct().Idle(s)
	}
	return activity
}

// withStanding adds the standing options that aren't among those given.
func withStanding(given, standing []form.Setting) []form.Setting {
	if len(given) == 0 {
		return standing
	}
	for _, option := range standing {
		if _, found := form.Lookup(given, option.Key); !found {
			given = append(slices.Clip(given), option)
		}
	}
	return given
}

// RefitOrders moves standing orders to the watches that the house rules now give. Each goes
// to the watch in which its own used to end, so that a day has no more of it than before.
func (t *Turn) RefitOrders() {
	was, now := t.Watches, t.Campaign.Watches()
	if t.Spec, t.Watches = t.Campaign.Spec(), now; len(was) == len(now) {
		return
	}
	refit := func(o *Standing) {
		if len(o.Activities) == 0 {
			return
		}
		moved := make([]Activity, len(now))
		for i := range was {
			to := now.Index(Time(i+1)*was.Length() - 1)
			moved[to] = cmp.Or(o.at(i), moved[to])
		}
		o.Activities = moved
	}
	for _, p := range t.Campaign.Parties {
		p = t.Own(p)
		refit(&p.Orders)
		for _, ch := range p.Members {
			refit(&ch.Orders)
		}
	}
}
