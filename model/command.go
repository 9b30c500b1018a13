package model

import (
	"slices"

	"bivouac/model/form"
)

// Command is one change to a campaign, and one step of undo.
type Command interface {
	// Fields are the command's inputs, bound to it. It is called once, before any
	// is set, and may fill in defaults from the scene.
	Fields(s Scene) []form.Field
	// Run applies the command. It leaves the command as it was, so that it can
	// be run again with more answers.
	Run(t *Turn)
}

// Scope says where the window offers a verb.
type Scope int

// The scopes.
const (
	Elsewhere   Scope = iota // it has a control of its own
	OnCharacter              // in a character's menu, with them as "who"
	OnParty                  // in the party's menu
	OnEither                 // in both of those; without a "who" it is about the stock or everyone
	OnTime                   // among the ways of passing time
)

// Verb is a kind of command, as it is offered.
type Verb struct {
	Do    string // its name on the command line
	Label string
	About string
	Scope Scope
	New   func() Command
	// Barred says why it isn't possible now. It may be nil.
	Barred func(s Scene) string
	// Saves marks what can be done for someone who is Unfit, who is offered little else.
	Saves bool
	// Wounds marks the verb that adds a wound, with a "severity" and a "name". A fight offers it beside damage.
	Wounds bool
}

// Request is a command with all that is known so far about how it should go.
type Request struct {
	Party    ID
	Command  Command
	Mode     Mode
	Answers  []Answer
	Past     Past   // the journal, for a command that amends it
	Dice     Source // rolls in place of the campaign's own dice, if set
	World    Source // likewise for the world's dice
	Overrule bool   // go ahead where the rules would refuse
	Hidden   bool   // keep all that happens from the players
	Reason   string
	// PublicReason lets the players read the reason.
	PublicReason bool
	// AlwaysStep makes it a step of undo even if it changes nothing, for a
	// script that counts its actions in order to undo them.
	AlwaysStep bool
}

// Mode is how a run treats the questions that have no answer.
type Mode int

// The modes.
const (
	Unattended Mode = iota // roll the dice and take every suggestion
	Previewing             // list the questions, and leave blank dice unrolled
	Playing                // list the questions, and roll what is blank
)

// Outcome is what a command would do. Nothing has changed until it is committed.
type Outcome struct {
	Before, After *Campaign
	Party         ID
	Label         string // its name in "Undo day rest"
	Facts         []Fact
	Amendments    []Amendment
	Questions     []Question
}

// Complete reports whether every die has a face.
func (o Outcome) Complete() bool {
	return !slices.ContainsFunc(o.Questions, func(q Question) bool { return q.Blank })
}

// Run applies a request to a copy of the campaign. After a refusal the outcome
// still has the questions that were met, so that a bad answer can be mended.
func Run(c *Campaign, r Request) (Outcome, error) {
	t := NewTurn(c, r)
	began := t.Party.Now
	reason, err := form.ParseLine(r.Reason)
	if err != nil {
		t.Refuse("the reason: %w", err)
	}
	r.Command.Run(t)
	t.endAction()
	t.checkHidden()
	for _, source := range []Source{r.Dice, r.World} {
		if script, ok := source.(interface{ finish() error }); ok {
			t.Fail(script.finish())
		}
	}
	if t.Party.Now == began {
		t.countThrows()
	}
	for _, p := range t.Campaign.Parties {
		if !slices.Contains(c.Parties, p) {
			t.Fail(t.Campaign.checkParty(p))
		}
	}
	if t.err != nil {
		return Outcome{Questions: t.questions}, t.err
	}
	t.burySecrets()
	if r.AlwaysStep && len(t.facts)+len(t.amendments) == 0 {
		t.Label = "an action that changed nothing"
		t.Arrange("Nothing changed")
	}
	if len(t.facts) > 0 {
		t.facts[0].Reason = reason
	}
	if r.PublicReason && reason != "" {
		t.facts = explained(t.facts, reason)
	}
	return Outcome{Before: c, After: t.Campaign, Party: t.Party.ID, Label: t.Label, Facts: t.facts, Amendments: t.amendments, Questions: t.questions}, nil
}

// endAction lets the rules react to whatever the command did to each party.
func (t *Turn) endAction() {
	acting := t.Party
	for _, p := range t.Campaign.Parties {
		if !t.Failed() && !slices.Contains(t.before.Parties, p) {
			t.ActFor(p)
			t.step(ActionEnding)
		}
	}
	t.Party = acting
}

// checkHidden refuses to hide a command that can't be, unless all that it did is secret anyway.
func (t *Turn) checkHidden() {
	_, hideable := Hiding(t.request.Command)
	if t.request.Hidden && !hideable && (len(t.amendments) > 0 || slices.ContainsFunc(t.facts, func(f Fact) bool { return !f.Secret })) {
		t.Fail(form.Errorf("hidden", "this action can't be kept from the players"))
	}
	if !slices.ContainsFunc(t.Campaign.Parties, func(p *Party) bool { return !p.Secret }) {
		t.Fail(errNoKnownParty)
	}
}

// Bare is embedded by commands that take no input.
type Bare struct{}

// Fields is empty.
func (Bare) Fields(Scene) []form.Field { return nil }

// Target is embedded by commands that act on one character.
type Target struct {
	Who string
}

// Fields is the one field that names the character.
func (c *Target) Fields(Scene) []form.Field {
	return []form.Field{{Key: "who", Label: "Who", Value: form.Line(&c.Who), Required: true, Fixed: true}}
}

// And returns the field that names the character, followed by others.
func (c *Target) And(fields ...form.Field) []form.Field {
	return append(c.Fields(Scene{}), fields...)
}

// Dose is embedded by commands that do so much to one character.
type Dose struct {
	Target
	Unseen
	Amount Amount
}

// Fields are the character and the amount.
func (c *Dose) Fields(Scene) []form.Field {
	return c.And(form.Field{Key: "amount", Label: "Amount", Hint: "4, or d6+1", Value: c.Amount.Value(9999), Required: true})
}

// Dosing is Verb.New for an action that does so much to one living character. The label names it for undo.
func Dosing(label string, do func(t *Turn, ch *Character, amount int)) func() Command {
	return func() Command { return &dosing{label: label, do: do} }
}

type dosing struct {
	Dose
	label string
	do    func(t *Turn, ch *Character, amount int)
}

func (c *dosing) Run(t *Turn) {
	t.Label = c.label
	if ch := t.Living("who", c.Who); ch != nil {
		if amount := c.Amount.Roll(t, ch, t.Label); amount > 0 {
			c.do(t, ch, amount)
		}
	}
}

// Deed is Dosing for an action that takes no amount.
func Deed(label string, do func(t *Turn, ch *Character)) func() Command {
	return func() Command { return &deed{label: label, do: do} }
}

type deed struct {
	Target
	Unseen
	label string
	do    func(t *Turn, ch *Character)
}

func (c *deed) Run(t *Turn) {
	t.Label = c.label
	if ch := t.Living("who", c.Who); ch != nil {
		c.do(t, ch)
	}
}
