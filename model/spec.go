package model

import (
	"strings"
	"sync"

	"bivouac/model/form"
)

// Spec is a game's description of itself, with what its procedures have added.
// Whatever it lacks isn't shown.
type Spec struct {
	*Basics
	// Part is the game's saved name and the version of its sheets. Text is its house rules, resolved, as TOML.
	Part
	Text string

	Activities []ActivitySpec // in the order in which they are offered
	Routine    []Activity     // what everyone does in each watch of the day, unless told otherwise
	Options    []*Option
	Verbs      []Verb
	Needs      []NeedSpec
	Items      []Item
	Hires      []Hire
	Skills     []string // those that a rule acts on
	Rests      []string // the kinds of rest that a condition can last until
	Traits     []Trait
	Barren     string // what a place with no terrain or trait is, if that is more than wilderness
	Gauges     []*Gauge
	Wear       string // what the loss of a gauge that Wears is called, in a forecast
	Phrases    []Phrase
	Broken     form.Setting // the option of an order whose rest is broken
	Reroll     *Reroll      // may be nil
	Shift      Time         // the longest that one guard keeps; 0 is no limit
	Hauling    *Hauling     // may be nil
	// Forgive corrects what else a game keeps, once a want of so many days ago is reversed. It may be nil.
	Forgive    func(t *Turn, ch *Character, need string, daysAgo int)
	Procedures []Procedure

	due    [ActionEnding + 1][]Procedure
	index  sync.Once
	listed map[ItemKey]*Item // the Items, once they are first looked up
}

// Spec is the description of the campaign's game.
func (c *Campaign) Spec() *Spec { return c.Rules.Spec() }

// Use adds procedures to the game. Their steps come in this order, before the game's own.
func (s *Spec) Use(procedures ...Procedure) *Spec {
	for _, p := range procedures {
		s.Procedures = append(s.Procedures, p)
		for _, phase := range p.Due() {
			s.due[phase] = append(s.due[phase], p)
		}
		p.Extend(s)
	}
	return s
}

// Parts are the game and its procedures, as a campaign's file lists them.
func (s *Spec) Parts() []Part {
	parts := []Part{s.Part}
	for _, p := range s.Procedures {
		parts = append(parts, p.Part())
	}
	return parts
}

// Basics are the house rules that every game has.
type Basics struct {
	Watches    Watches   `toml:"watches" label:"Watches of a day" rule:"S1 T"`
	Currency   Currency  `toml:"coin" label:"Money" rule:"S4 T"`
	Conditions []Ailment `toml:"condition" label:"Conditions" rule:"S6 R"`
	Gear       []Item    `toml:"item" label:"Other items" rule:"S10 R"`
}

// Shared returns the basics, for the house rules that embed them.
func (b *Basics) Shared() *Basics { return b }

// Check finds what is wrong with the basics.
func (b *Basics) Check() error {
	if n := len(b.Watches); n < 2 || n > 12 || 24%n != 0 {
		return form.Errorf("watches", "name 2, 3, 4, 6, 8 or 12 watches, so that they divide the day evenly")
	}
	return b.Currency.check()
}

// Hire is a ready-made daily wage.
type Hire struct {
	Name string `toml:"name" label:"Name" required:"yes"`
	Wage Price  `toml:"wage" label:"Wage"`
}

// Ailment is a condition in a game's ready-made list.
type Ailment struct {
	Name   string `toml:"name" label:"Name" required:"yes"`
	Effect string `toml:"effect" label:"If not harmful" options:",helpful,neither" lower:"yes"`
	About  string `toml:"about" label:"What it means"`
}

// Ailment finds a listed condition whatever the letter case.
func (b *Basics) Ailment(name string) (Ailment, bool) {
	for _, a := range b.Conditions {
		if strings.EqualFold(a.Name, name) {
			return a, true
		}
	}
	return Ailment{}, false
}

// Hauling is how a game weighs the party's stock against those who carry it.
type Hauling struct {
	Unit string // as it follows a number
	// Weigh is the stock's load, and the room that there is for it.
	Weigh func(s Scene) (load, room form.Figure)
}

// Reroll is a game's way of buying another roll of a die.
type Reroll struct {
	Name  string // what is spent, as the GM types it after a die
	One   string // one of them, with its article
	Left  func(ch *Character) int
	Spend func(t *Turn, ch *Character)
}
