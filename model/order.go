package model

import (
	"cmp"

	"bivouac/model/form"
)

// Activity is what a character spends a watch on.
type Activity string

// The activities. A rule set offers those that it has.
const (
	Travel   Activity = "travel"
	Forage   Activity = "forage"
	Rest     Activity = "rest"
	Sleeping Activity = "sleep"
	Other    Activity = "other"
	FullRest Activity = "full rest" // going on with a week that is paid for
)

// Order is an activity, and the options that the rule set reads from it. With
// no Activity, the standing order's is meant.
type Order struct {
	Activity Activity
	Options  []form.Setting
}

// Actor is a character and their order for the watch being played.
type Actor struct {
	*Character
	Order
	Forced string // why the rules chose this activity
}

// WatchName is what a watch of some activity is called: "day rest".
type WatchName struct {
	Activity Activity
	Name     string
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
	if a := s.Campaign.Rules.Routine(watch); a != Travel || !s.InSettlement() {
		return a
	}
	return Other // those who are in town stay there until they are sent out
}

// AlongWith is what s.Who does when the whole party is set to an activity: a
// mule doesn't go foraging unless it is sent by name.
func (s Scene) AlongWith(a Activity) Activity {
	if a == Forage && s.Who != nil && s.Who.Kind == Animal {
		return Other
	}
	return a
}

// Actor works out what s.Who will do in the coming watch, given this order. A
// standing order that isn't possible gives way, so that it never blocks play.
func (s Scene) Actor(o Order) Actor {
	var a Actor
	s.cast(&a, o.Activity, o.Options)
	return a
}

// cast is Actor in place: copying the result took a fifth of a forecast's time.
func (s Scene) cast(a *Actor, activity Activity, options []form.Setting) {
	rules := s.Campaign.Rules
	if activity == "" {
		if activity = s.Standing(s.Campaign.Watches().Index(s.Party.Now)); s.Who.WeekLeft > 0 {
			activity = FullRest
		}
		if !rules.Allows(s, activity) {
			activity = Other
		}
		if (activity == Travel || activity == Other) && s.Who.WeekLeft == 0 && s.Party.InFullRest() {
			activity = rules.Idle(s)
		}
	}
	a.Character, a.Activity = s.Who, activity
	a.Options = withStanding(withStanding(options, s.Who.Orders.Options), s.Party.Orders.Options)
	var forced Activity
	if forced, a.Forced = rules.Compel(s.Who, Order{Activity: activity, Options: a.Options}); a.Forced != "" {
		a.Activity = forced
	}
}

// withStanding adds the standing options that aren't among those given.
func withStanding(given, standing []form.Setting) []form.Setting {
	if len(given) == 0 {
		return standing
	}
	for _, option := range standing {
		if _, found := form.Lookup(given, option.Key); !found {
			given = form.With(given, option.Key, option.Text)
		}
	}
	return given
}

// Activities lists what s.Who could be told to do.
func (s Scene) Activities() []Activity {
	activities := s.Campaign.Rules.Activities()
	if s.Who != nil && s.Who.WeekLeft > 0 {
		return append([]Activity{FullRest}, activities...)
	}
	return activities
}

// RefitOrders moves standing orders to the watches that the house rules now give. Each goes
// to the watch in which its own used to end, so that a day has no more of it than before.
func (t *Turn) RefitOrders() {
	was, now := t.Watches, t.Campaign.Watches()
	if t.Watches = now; len(was) == len(now) {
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
