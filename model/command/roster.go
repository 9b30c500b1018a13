package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Retire takes a character out of play, keeping them on the roster.
type Retire struct{ model.Target }

// Run retires them.
func (c *Retire) Run(t *model.Turn) {
	if ch := t.Living("who", c.Who); ch != nil {
		t.Label = "retiring " + ch.Name
		ch.Retired, ch.Booked = true, 0
		t.Emit(model.Fact{Kind: model.Retired, Who: ch.Ref()})
	}
}

// Bench sets aside characters whose players are away, or calls them back (S11).
type Bench struct {
	model.Target
	Back bool
}

// Fields are who, and which way.
func (c *Bench) Fields(model.Scene) []form.Field {
	return c.And(form.Field{Key: "back", Label: "Call them back", Value: form.Bool(&c.Back), Fixed: true})
}

// Run benches them, or calls them back.
func (c *Bench) Run(t *model.Turn) {
	ch := t.Member("who", c.Who)
	switch {
	case ch == nil:
	case c.Back && !ch.Benched:
		t.Fail(form.Errorf("who", "%s isn't benched", ch.Name))
	case c.Back:
		t.Label, ch.Benched = "calling back", false
		t.Emit(model.Fact{Kind: model.Returned, Rule: "S11", Who: ch.Ref()})
	case t.Living("who", c.Who) != nil:
		t.Label, ch.Benched = "benching", true
		t.Emit(model.Fact{Kind: model.Benched, Rule: "S11", Who: ch.Ref()})
	}
}

// Die is the GM's call that a character is dead.
type Die struct {
	model.Target
	Cause string
}

// Hides says that the death itself shows.
func (*Die) Hides() string { return "They see the name among the fallen, but aren't told when or how." }

// Fields are who, and of what.
func (c *Die) Fields(model.Scene) []form.Field {
	return c.And(form.Field{Key: "cause", Label: "Cause", Hint: "Optional", Value: form.Line(&c.Cause)})
}

// Run kills them.
func (c *Die) Run(t *model.Turn) {
	if ch := t.Living("who", c.Who); ch != nil {
		t.Label = ch.Name + "'s death"
		t.Kill(ch, "", c.Cause)
		t.Campaign.Rules.Sheets().Reconcile(t, ch)
	}
}

// Return brings a character back from the bench, retirement or death.
type Return struct{ model.Target }

func isActive(s model.Scene) string {
	if s.Who.Active() {
		return s.Who.Name + " isn't benched, retired or dead"
	}
	return ""
}

// Run brings them back.
func (c *Return) Run(t *model.Turn) {
	ch := t.Member("who", c.Who)
	if ch == nil {
		return
	}
	t.Label = "bringing back " + ch.Name
	if why := isActive(t.Scene(ch)); why != "" {
		t.Refuse("%s", why)
	}
	dead := ch.Dead
	ch.Dead, ch.Retired, ch.Benched = false, false, false
	t.Emit(model.Fact{Kind: model.Returned, Who: ch.Ref(), Ruling: dead})
	if dead {
		t.Campaign.Rules.Sheets().Revive(t, ch)
	}
}

// Remove takes a character, and all that they carry, off the roster.
type Remove struct{ model.Target }

// Run removes them. Their past stays in the journal.
func (c *Remove) Run(t *model.Turn) {
	ch := t.Member("who", c.Who)
	if ch == nil {
		return
	}
	t.Label = "removing " + ch.Name
	t.Emit(model.Fact{Kind: model.Left, Who: ch.Ref()})
	t.TakeShare(ch, 1, 1, model.Cause{Why: model.Departed, For: ch})
	t.Party.Members = slices.DeleteFunc(t.Party.Members, func(m *model.Character) bool { return m == ch })
}
