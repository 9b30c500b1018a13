package app

import (
	"errors"
	"fmt"
	"strings"

	"bivouac/app/houserules"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/persistence"
)

// Verbs lists every action of a campaign.
func Verbs(c *model.Campaign) []model.Verb {
	return append(command.Verbs(c),
		model.Verb{Do: "house-rules", Label: "House rules", New: func() model.Command { return &HouseRules{} }},
		model.Verb{Do: "entry", Label: "Journal entry", New: func() model.Command { return &Amend{} }},
	)
}

// HouseRules changes a campaign's numbers and tables, or switches its game to
// the one that it can become.
type HouseRules struct {
	TOML   string // read on top of the rules as they stand
	Switch string
}

// Fields are the text and the game.
func (c *HouseRules) Fields(model.Scene) []form.Field {
	return []form.Field{
		{Key: "toml", Label: "House rules", Value: form.Func{Get: func() string { return c.TOML }, Put: func(text string) error {
			c.TOML = text
			return nil
		}}},
		{Key: "switch", Label: "Switch to", Value: form.Line(&c.Switch)},
	}
}

// Run makes the new rule set.
func (c *HouseRules) Run(t *model.Turn) {
	t.Label = "house rules"
	game, text := GameOf(t.Campaign), t.Campaign.Rules.Text()
	before, err := game.Config(text)
	t.Fail(err)
	if c.Switch != "" {
		if !strings.EqualFold(c.Switch, game.Becomes) {
			t.Fail(form.Errorf("switch", "a campaign of %s can't become one of %q", game.Name, c.Switch))
			return
		}
		game, _ = FindGame(c.Switch)
		t.Label = "switching to " + game.Name
		t.Arrange("The campaign now plays %s", game.Name)
	}
	after, err := game.Config(text, c.TOML)
	if t.Fail(err); t.Failed() {
		return
	}
	for _, change := range houserules.Changes(before, after) {
		t.Arrange("House rule: %s", change)
	}
	if t.Campaign.Rules, err = game.Rules(after); err == nil {
		err = t.Campaign.Check()
	}
	t.Fail(err)
}

// Amend edits or deletes a note, or sets whether any journal entry is secret.
// The journal isn't part of the model, so Table.Do carries it out.
type Amend struct {
	Entry  int
	Text   form.Maybe[string]
	Secret form.Maybe[bool]
	Delete bool
}

// Fields are the entry's number, and what to do to it.
func (c *Amend) Fields(model.Scene) []form.Field {
	text, secret := form.Optional(&c.Text, form.Text), form.Optional(&c.Secret, form.Bool)
	return []form.Field{
		{Key: "number", Label: "Entry", Value: form.Amount(&c.Entry, 1, 1<<31-1), Required: true, Fixed: true},
		{Key: "text", Label: "Note", Value: form.Prose{Func: form.Func{Get: text.String, Put: text.Set}}},
		{Key: "secret", Label: "Secret from the players", Value: form.Toggle{Func: form.Func{Get: secret.String, Put: secret.Set}}},
		{Key: "delete", Label: "Delete the note", Value: form.Bool(&c.Delete)},
	}
}

// Run changes nothing in the model.
func (c *Amend) Run(*model.Turn) {}

func (t *Table) amend(c *Amend) ([]Entry, error) {
	found, err := t.Journal(Query{After: int64(c.Entry) - 1, Before: int64(c.Entry) + 1})
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("the journal has no entry %d", c.Entry)
	}
	e := found[0]
	if e.Kind != model.Noted && (c.Text.Given || c.Delete) {
		return nil, errors.New("only a note can be edited or deleted; undo or correct anything else")
	}
	action := persistence.Action{Label: "deleting a note", Party: e.Party, Before: t.state, After: t.state}
	if action.Amendment = (&persistence.Amendment{Before: e}); c.Delete {
		return nil, t.save(action)
	}
	if e.Secret = c.Secret.Or(e.Secret); c.Text.Given {
		e.Text = c.Text.Value
		e.Sentence = t.teller.Tell(&e.Fact, story.Past).Text
	}
	if e == found[0] {
		return nil, nil
	}
	action.Label, action.Amendment.After = "journal edit", &e
	return []Entry{e}, t.save(action)
}
