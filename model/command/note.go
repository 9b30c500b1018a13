package command

import (
	"bivouac/model"
	"bivouac/model/form"
)

// Note writes in the journal. It is secret unless it is said to be public.
type Note struct {
	Text, Who string
	Public    bool
}

// Fields are the text, and who may read it.
func (c *Note) Fields(s model.Scene) []form.Field {
	return []form.Field{
		{Key: "text", Label: "Note", Value: form.Text(&c.Text), Required: true},
		{Key: "who", Label: "About", Value: form.Line(&c.Who), Options: s.Party.Names(form.Option{Label: "The party"})},
		secretField(form.Not(&c.Public)),
	}
}

// Hides says that the note is the secret.
func (*Note) Hides() string { return "They can't read it." }

// Run writes it.
func (c *Note) Run(t *model.Turn) {
	t.Label = "note"
	t.Emit(model.Fact{Kind: model.Noted, Who: t.Holder("who", c.Who).Ref(), Text: c.Text, Secret: !c.Public})
}
