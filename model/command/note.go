package command

import (
	"bivouac/model"
	"bivouac/model/form"
)

// Note writes in the journal. It is secret unless it is said to be public.
type Note struct {
	Text, Who string
	// For is the one character whose player gets it, in their own file. It stays secret from the rest.
	For    string
	Public bool
}

// Fields are the text, and who may read it.
func (c *Note) Fields(s model.Scene) []form.Field {
	readers := []form.Option{{Label: "Nobody's"}}
	for _, ch := range s.Party.Members {
		if ch.Kind == model.Person && !ch.Retired {
			readers = append(readers, form.Option{Value: ch.Name, Label: ch.Name})
		}
	}
	return []form.Field{
		{Key: "text", Label: "Note", Value: form.Text(&c.Text), Required: true},
		{Key: "who", Label: "About", Value: form.Line(&c.Who), Options: s.Party.Names(form.Option{Label: "The party"})},
		{Key: "for", Label: "For one player's file alone", Value: form.Line(&c.For), Options: readers},
		secretField(form.Not(&c.Public)),
	}
}

// Hides says that the note is the secret.
func (c *Note) Hides() string {
	if c.For != "" {
		return "Only " + c.For + "'s own file has it."
	}
	return "They can't read it."
}

// Run writes it.
func (c *Note) Run(t *model.Turn) {
	t.Label = "note"
	reader := t.Holder("for", c.For)
	if reader != nil && c.Public {
		t.Fail(form.Errorf("for", "a note for %s alone must be secret from the others", reader.Name))
	}
	t.Emit(model.Fact{Kind: model.Noted, Who: t.Holder("who", c.Who).Ref(), Other: reader.Ref(), Text: c.Text, Secret: !c.Public})
}
