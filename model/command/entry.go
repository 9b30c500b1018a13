package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Amend edits or deletes a note, or sets whether any journal entry is secret.
type Amend struct {
	Entry  int
	Text   form.Maybe[string]
	Secret form.Maybe[bool]
	Pinned form.Maybe[bool]
	// Effects takes in what else befell the same character from then to the end of that day.
	Effects bool
	Delete  bool
}

// Fields are the entry's number, and what to do to it.
func (c *Amend) Fields(model.Scene) []form.Field {
	text := form.Optional(&c.Text, form.Text)
	return []form.Field{
		{Key: "number", Label: "Entry", Value: form.Amount(&c.Entry, 1, 1<<31-1), Required: true, Fixed: true},
		{Key: "text", Label: "Note", Value: form.Prose{Func: form.Func{Get: text.String, Put: text.Set}}},
		secrecyField(&c.Secret, func() bool { return false }),
		{Key: "effects", Label: "With what followed that day", Value: form.Bool(&c.Effects)},
		{Key: "pinned", Label: "Pinned", Value: form.Optional(&c.Pinned, form.Bool)},
		{Key: "delete", Label: "Delete the note", Value: form.Bool(&c.Delete)},
	}
}

// Run amends the journal. A line that tells of a thing's coming or going takes the thing with it.
func (c *Amend) Run(t *model.Turn) {
	day := t.Recall(model.Past.DayFrom, int64(c.Entry))
	if t.Failed() {
		return
	}
	first := day[0]
	if first.Kind != model.Noted && (c.Text.Given || c.Pinned.Given || c.Delete) {
		t.Refuse("only a note can be edited, pinned or deleted; undo or correct anything else")
	}
	if t.ActFor(t.Campaign.Heir(first.Party)); c.Delete {
		t.Label = "deleting a note"
		t.Amend(first, nil)
		return
	}
	t.Label = "journal edit"
	for _, e := range c.covered(day) {
		after := e
		if after.Secret = c.Secret.Or(e.Secret); e.ID == first.ID {
			after.Text = c.Text.Or(e.Text)
		}
		if c.Pinned.Given && e.ID == first.ID {
			after.Pin(c.Pinned.Value)
		}
		t.Amend(e, &after)
		if subject := e.Subject(); c.Secret.Given && subject != (model.ID{}) && t.Campaign.Secrets()[subject] != after.Secret {
			t.SetSecret(subject, after.Secret)
			if after == e {
				t.Arrange("What entry %d tells of is %s", e.ID, secrecyWords(after.Secret))
			}
		}
	}
}

func secrecyWords(secret bool) string {
	if secret {
		return "secret again"
	}
	return "no longer secret"
}

// covered is the day's first entry, and those that go with it. A watch's line says who did what in it,
// and a public reason goes with the line that it explains.
func (c *Amend) covered(day []model.Entry) []model.Entry {
	first, n := day[0], 1
	for n < len(day) && (first.Kind == model.WatchBegan && day[n].Kind == model.Did || day[n].Kind == model.Explained) {
		n++
	}
	covered := slices.Clone(day[:n])
	for _, e := range day[n:] {
		befell := e.Tone == model.Good || e.Tone == model.Bad || e.Kind == model.Explained && covered[len(covered)-1].ID == e.ID-1
		if c.Effects && befell && (first.Who.IsParty() || e.Who.ID == first.Who.ID) {
			covered = append(covered, e)
		}
	}
	return covered
}
