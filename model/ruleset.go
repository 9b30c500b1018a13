package model

import (
	"strings"

	"bivouac/model/form"
)

// RuleSet is a game, with one campaign's house rules. It never changes: new
// house rules make a new RuleSet.
type RuleSet interface {
	// Key is the game's saved name, and Text its resolved house rules as TOML.
	Key() string
	Text() string
	// Parts are the game's code and the procedures that it calls, each at the version that this program saves.
	Parts() []Part
	Basics() *Basics
	Items() []Item
	Hires() []Hire
	Phrases() []Phrase
	// Skills are those that the game's rules act on.
	Skills() []form.Option
	// Verbs are the game's own actions.
	Verbs() []Verb
	// Rests names the kinds of rest that a condition can last until.
	Rests() []string

	NewSheet(s Scene) Sheet
	DecodeSheet(data []byte) (Sheet, error)
	// SheetFields edit s.Who's sheet in place, in the order in which they apply.
	SheetFields(s Scene) []form.Field
	// Reconcile brings what follows from a sheet into line after the GM set it.
	Reconcile(t *Turn, ch *Character)
	// Revive leaves a character who is brought back just able to live.
	Revive(t *Turn, ch *Character)
	CheckSheet(ch *Character) error
	Describe(s Scene) Display
	// Report is a JSON object of the sheet's numbers, for the command line.
	Report(ch *Character) ([]byte, error)

	Activities() []Activity
	// Routine is what everyone does in a watch of the day, unless told otherwise.
	Routine(watch int) Activity
	// Idle is what s.Who does, day by day, while others take a full rest.
	Idle(s Scene) Activity
	// Allows reports whether s.Who can take up an activity.
	Allows(s Scene, a Activity) bool
	// Barred says why they can't, or is empty if they can.
	Barred(s Scene, a Activity) string
	// Helpless says why a character can do nothing for others, or is empty if they can.
	Helpless(ch *Character) string
	// Unfit says why time can't pass for a party, or is empty if it can.
	Unfit(p *Party) string
	// Compel returns the activity that the rules force in place of an order, and why.
	Compel(ch *Character, o Order) (Activity, string)
	// OrderFields are the options that s.Who's order can have, given those that it has.
	OrderFields(s Scene, o Order) []form.Field
	// AnyOrderFields are all the options that any order can have.
	AnyOrderFields(s Scene) []form.Field
	// StandingFields are the options that standing orders can have.
	StandingFields() []form.Field
	// WatchNames say what a watch is called, by the first of these that anyone does in it.
	WatchNames() []WatchName
	// Watch applies one watch to t.Actors, and the day's end if it is the last.
	Watch(t *Turn)

	// Minutes applies some minutes of activity that don't fill the watch.
	Minutes(t *Turn, minutes Time)
	// Ailing reports whether a character has harm that rest could mend.
	Ailing(ch *Character) bool
	// Convalesce is a character's order while the party waits in a settlement for
	// everyone to get well. It books a full rest for whoever needs one.
	Convalesce(t *Turn, ch *Character) Order
}

// Basics are the house rules that every game has.
type Basics struct {
	Watches    Watches   `toml:"watches" label:"Watches of a day" rule:"S1 T"`
	Conditions []Ailment `toml:"condition" label:"Conditions" rule:"S6 R"`
	Gear       []Item    `toml:"item" label:"Other items" rule:"S10 R"`
}

// Hire is a ready-made daily wage.
type Hire struct {
	Name string `toml:"name" label:"Name" required:"yes"`
	Wage Money  `toml:"wage" label:"Wage"`
}

// Check finds what is wrong with the basics.
func (b *Basics) Check() error {
	if n := len(b.Watches); n < 2 || n > 12 || 24%n != 0 {
		return form.Errorf("watches", "name 2, 3, 4, 6, 8 or 12 watches, so that they divide the day evenly")
	}
	return nil
}

// Ailment is a condition in a game's ready-made list.
type Ailment struct {
	Name  string `toml:"name" label:"Name" required:"yes"`
	About string `toml:"about" label:"What it means"`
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
