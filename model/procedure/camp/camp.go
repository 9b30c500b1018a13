// Package camp is the procedure of meals, beds, lodging, wages and the week's rest.
// A game tunes it, and decides for itself what going without does.
package camp

import (
	"bivouac/model"
	"bivouac/model/form"
)

// The items that a camp usually takes.
const (
	Ration = "ration"
	Water  = "water"
	Kit    = "camping kit"
)

// The needs, as most games have them.
var (
	Food  = model.NeedSpec{Need: model.Food, Item: Ration, Serves: "food", Namesakes: true}
	Drink = model.NeedSpec{Need: model.Drink, Item: Water, Serves: "water"}
	Bed   = model.NeedSpec{Need: model.Sleep, Item: Kit, Serves: "bed"}
)

// Camp is the procedure, on one game's terms.
type Camp struct {
	Records
	Needs []model.NeedSpec
	Hires []model.Hire
	// Night is the price of a character's lodging.
	Night func(ch *model.Character) model.Money
	Week  Week // a game without one leaves it empty
	// Daily is how much of a supply an actor takes at a meal, before their appetite. If it is nil, that is one portion.
	Daily func(a *model.Actor, need model.Need) form.Figure
	// Cites are the ids of the game's rules on these things.
	Cites struct{ Lodging, Week, Wages string }
	// Dines reports whether a watch of this activity is the one in which its meal and lodging are had.
	Dines func(s model.Scene, a model.Activity) bool
	// Exempt reports whether a character meets a need here without any item. It may be nil.
	Exempt func(ch *model.Character, need model.Need, place *model.Place) bool
	// Fodder is what animals eat before they take rations; it may be empty.
	Fodder model.ItemKey
	// Forager is the game's way of finding food; it may be nil.
	Forager Forager
}

// Of finds a game's camp, or returns nil.
func Of(spec *model.Spec) *Camp {
	c, _ := model.ProcedureOf[*Camp](spec)
	return c
}

// The kinds of fact that a camp has.
var (
	Provided   = model.Phrase{Kind: "provided", Rule: "S7", Text: "{who}'s {what} for the next rest {is|was} marked as {why}.", Topic: model.OfSupplies}
	bedless    = model.Phrase{Kind: "bedless", Rule: "S5", Text: "The party {is|was} still {what} short of a bed each.", Tone: model.Bad, Topic: model.OfSupplies}
	WeekBegan  = model.Phrase{Kind: "week-began", Text: "{who} {begins|began} a full rest.", Topic: model.OfTime, Public: model.ShowWho}
	WeekEnded  = model.Phrase{Kind: "week-ended", Text: "{who} {finishes|finished} a full rest.", Tone: model.Good, Topic: model.OfTime, Public: model.ShowWho}
	WeekBroken = model.Phrase{Kind: "week-broken", Text: "{who} {breaks|broke} off the full rest.", Tone: model.Bad, Topic: model.OfTime, Public: model.ShowWho}
)

// Extend adds the camp's needs, options and verbs.
func (c *Camp) Extend(spec *model.Spec) {
	c.Records.Extend(spec)
	spec.Needs, spec.Hires = c.Needs, c.Hires
	spec.Phrases = append(spec.Phrases, Provided, bedless, WeekBegan, WeekEnded, WeekBroken)
	spec.Options = append(spec.Options, c.options()...)
	if c.Week.Days > 0 {
		c.offerWeek(spec)
	}
	spec.Verbs = append(spec.Verbs,
		model.Verb{
			Do: "need", Label: "Eat, drink or go without", Scope: model.OnCharacter, About: "Settles one need now. It counts for the next rest.",
			New: func() model.Command { return &settleNeed{camp: c, need: "food", how: "now"} },
		},
		model.Verb{
			Do: "stock-up", Label: "Stock up", Scope: model.OnParty, About: "Buys what the party lacks for so many days, at list price.",
			New: func() model.Command { return &stockUp{camp: c, days: 7, water: true} },
		},
	)
}

func (c *Camp) offerWeek(spec *model.Spec) {
	spec.Rests = append(spec.Rests, string(FullRest))
	spec.Activities = append(spec.Activities, model.ActivitySpec{
		Key: FullRest, Present: "takes a full rest", Past: "took a full rest", Icon: "house", Rests: true, Booked: true, Barred: needsSettlement,
	})
	length := (model.Time(c.Week.Days) * model.Day).Length()
	spec.Verbs = append(spec.Verbs,
		model.Verb{
			Do: "full-rest", Label: "Full rest (" + length + ")", Scope: model.OnTime, Barred: needsSettlement,
			About: length + " in a settlement, for " + spec.Currency.Format(c.Week.Cost(&model.Character{})) + " a head.",
			New:   func() model.Command { return &takeWeek{camp: c} },
		},
	)
}

// Due is around each watch, and as minutes pass.
func (*Camp) Due() []model.Phase {
	return []model.Phase{model.Beginning, model.Ending, model.MinutesPassing}
}

// Step keeps the week's rest and the wages. The game calls for meals itself, since it knows what they give.
func (c *Camp) Step(t *model.Turn, phase model.Phase) {
	switch phase {
	case model.Beginning:
		for i := range t.Actors {
			a := &t.Actors[i]
			if len(a.Options) > 0 {
				c.settleOrdered(a)
			}
			if a.Booked > 0 && !a.Is.Booked {
				c.breakOff(t, a)
			}
		}
	case model.Ending:
		if t.LastWatch() {
			c.payWages(t)
		}
		for i := range t.Actors {
			if a := &t.Actors[i]; a.Booked > 0 && a.Is.Booked {
				c.countWeek(t, a)
			}
		}
	case model.MinutesPassing:
		for ch := range t.Party.Active() {
			if ch.Booked > 0 { // only a watch finishes it
				ch.Booked = max(1, ch.Booked-t.Span)
			}
		}
	}
}

// payWages pays each hireling for the day, with any back wages that can be met.
func (c *Camp) payWages(t *model.Turn) {
	for _, ch := range t.Party.Members {
		if ch.Wage+ch.Owed == 0 || !ch.Active() {
			continue
		}
		employer, cause := t.Party.Employer(ch), model.Cause{Rule: c.Cites.Wages, Why: model.Wages, For: ch}
		if t.Pay(employer, ch.Wage+ch.Owed, cause) {
			ch.Owed = 0
		} else if !t.Pay(employer, ch.Wage, cause) {
			ch.Owed = min(ch.Owed+ch.Wage, model.MaxMoney)
			t.Owe(ch, c.Cites.Wages, model.Wages, ch.Wage)
		}
	}
}

// requires reports whether a character needs supplies for this need here.
func (c *Camp) requires(ch *model.Character, need *model.NeedSpec, place *model.Place) bool {
	return need.Item != "" && ch.Kind != model.Unliving && (c.Exempt == nil || !c.Exempt(ch, need.Need, place))
}
