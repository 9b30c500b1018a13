package journal

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// open offers what can be done to an entry: a note is edited, pinned or deleted, and anything can be kept secret or thought better of.
func (v *View) open(e app.Entry) {
	number := int(e.ID)
	items := v.secrecy(e)
	if e.Kind == model.Noted {
		pin := w.Item{Label: "Pin the note", Icon: "pin", Note: "It is shown when you come back to the campaign", Do: func() { v.Do(&command.Amend{Entry: number, Pinned: form.Some(!e.Pinned())}) }}
		if e.Pinned() {
			pin.Label, pin.Note = "Unpin the note", ""
		}
		items = slices.Concat([]w.Item{{Label: "Edit the note…", Icon: "pencil", Do: func() { v.edit(e) }}, pin}, items,
			[]w.Item{{Label: "Delete the note", Icon: "trash-2", Do: func() { v.Do(&command.Amend{Entry: number, Delete: true}) }}})
	}
	if !v.Discreet() { // the count of steps, or whom else it hit, could tell of a secret
		items = append(items, v.secondThoughts(e)...)
	}
	v.Win.Menu(320, items...)
}

// secondThoughts take an entry back: by itself, or with all that came after it.
func (v *View) secondThoughts(e app.Entry) []w.Item {
	items := []w.Item{{}}
	if why := command.Irreversible(&e); why != "" { // it keeps its place, so that a habit can't land on the undo
		items = append(items, w.Item{Label: "Reverse just this…", Icon: "rotate-ccw", Note: form.Capital(why), Dim: true, Do: func() {}})
	} else {
		f := forms.For(v.Desk, "reverse", nil, "number", strconv.FormatInt(e.ID, 10))
		f.Confirm = "Reverse"
		items = append(items, w.Item{Label: "Reverse just this…", Icon: "rotate-ccw", Note: "For everyone it hit; later play stays", Do: func() { forms.Show(v.Desk, f) }})
	}
	undo := w.Item{Label: "Undo to here", Icon: "undo-2", Note: "It is too long ago", Dim: true, Do: func() {}}
	if steps := v.StepsBack(e.ID); steps > 0 {
		undo.Note, undo.Dim, undo.Do = "Takes back this and all since: "+form.Plural(steps, "action"), false, func() { v.UndoSeveral(steps) }
	}
	return append(items, undo)
}

// secrecy offers to hide or reveal an entry, and says what else goes with it.
func (v *View) secrecy(e app.Entry) []w.Item {
	if v.Untold(e) && e.Kind != model.Rolled {
		return []w.Item{{Label: "The players never read this kind of line"}}
	}
	amend := func(effects bool) func() {
		return func() { v.Do(&command.Amend{Entry: int(e.ID), Secret: form.Some(!e.Secret), Effects: effects}) }
	}
	line := w.Item{Label: "Keep it from the players", Icon: "eye-off", Do: amend(false)}
	subject, others := e.Subject(), v.Campaign().Secrets()
	if subject != (model.ID{}) {
		line.Note = "With all that was ever told of " + cmp.Or(e.What, e.Who.Name)
	}
	if !e.Secret {
		whom := cmp.Or(e.Who.Name, "the party")
		return []w.Item{line, {Label: "Keep it, and what followed, from them", Icon: "eye-off", Note: "All that befell " + whom + " from then on that day", Do: amend(true)}}
	}
	line.Label, line.Icon = "Stop keeping it secret", "eye"
	delete(others, subject)
	if e.Secret = false; others.Cover(&e.Fact) {
		return []w.Item{{Label: "It has to do with something secret", Icon: "eye-off", Note: "Reveal that character, party, place or cause first", Dim: true, Do: func() {}}}
	}
	e.Secret = true
	return []w.Item{line}
}

func (v *View) edit(e app.Entry) {
	text, layer := e.Text, &w.Layer{Width: 560, Focus: "Note"}
	draft := desk.DraftOf[[]string](v.State, "note", e.ID, e.At, e.Text)
	var problem error
	layer.Confirm = func() {
		amend := &command.Amend{Entry: int(e.ID), Text: form.Some("")}
		problem = form.Field{Value: form.Text(&amend.Text.Value), Required: true}.Set(text)
		if problem == nil && v.Do(amend) {
			draft.Discard()
		}
	}
	layer.View = func() w.Node {
		return w.Frame("Edit the note", "",
			w.Column(w.Input{Key: "Note", Text: text, Lines: 8, Changed: func(typed string) { text = typed }}, w.Problem(desk.Sentence(problem))).Gap(6),
			w.Button("", "Cancel", draft.Discard), w.Primary("Save · "+w.Key(fyne.KeyReturn).String(), layer.Confirm))
	}
	desk.KeepTexts(draft, layer, func() { v.edit(e) }, &text)
	v.Win.Dialog(layer)
}
