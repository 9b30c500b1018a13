package model

import "bivouac/model/form"

// RuleSet is a game, with one campaign's house rules: a description and a few steps.
// It never changes: new house rules make a new RuleSet.
type RuleSet interface {
	Spec() *Spec
	Sheets() Sheets
	Conduct() Conduct
	// Step applies one phase of a watch to t.Actors, after the game's procedures have.
	Step(t *Turn, phase Phase)
}

// Sheets is how a game makes, edits and shows the part of a character that is its own.
type Sheets interface {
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
}

// Conduct is what a game makes of a character's state when orders are given.
type Conduct interface {
	// Helpless says why a character can do nothing for others, or is empty if they can.
	Helpless(ch *Character) string
	// Unfit says why time can't pass for a character's party, or is empty if it can.
	Unfit(ch *Character) string
	// Compel returns the activity that the rules force in place of an actor's, and why; or nothing.
	Compel(a *Actor) (Activity, string)
	// Idle is what s.Who does, day by day, while others are booked.
	Idle(s Scene) Activity
	// Ailing reports whether a character has harm that rest could mend.
	Ailing(ch *Character) bool
	// Convalesce is a character's order while the party waits in a settlement for everyone to get well.
	Convalesce(t *Turn, ch *Character) Order
}

// Lenient is embedded by a game's Conduct, for the questions that it has no rule on.
type Lenient struct{}

// Helpless is never.
func (Lenient) Helpless(*Character) string { return "" }

// Unfit is never.
func (Lenient) Unfit(*Character) string { return "" }

// Compel forces nothing.
func (Lenient) Compel(*Actor) (Activity, string) { return "", "" }

// Idle keeps to the routine, but goes nowhere.
func (Lenient) Idle(s Scene) Activity {
	spec := s.Campaign.Spec()
	if a := spec.Routine[spec.Watches.Index(s.Party.Now)]; !spec.Activity(a).Moves {
		return a
	}
	return Other
}

// Unfit says why time can't pass for the scene's party, or is empty if it can.
func (s Scene) Unfit() string {
	conduct := s.Campaign.Rules.Conduct()
	for _, ch := range s.Party.Members {
		if why := conduct.Unfit(ch); why != "" && ch.Active() {
			return why
		}
	}
	return ""
}
