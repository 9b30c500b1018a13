// Package roster is the party's characters, their place and their stock.
package roster

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// View is the roster.
type View struct {
	desk.Desk
	selected model.ID
	recent   desk.Memo[model.ID, []app.Entry]
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

// Draw draws it.
func (v *View) Draw() w.Node {
	members := v.Scene().Party.Members
	if len(members) == 0 {
		return w.Column(v.placeBar(), w.Empty("users", "Nobody is here yet",
			"Add the player characters, their followers and their animals. A name and a few numbers are enough.",
			w.Primary("Add a character", v.add), w.Button("download", "Import from a spreadsheet", v.importRoster)), v.NoteLine()).Gap(8).Grow()
	}
	columns := v.columns(members[0])
	list := w.List{Count: len(members) + 1, Gap: 5, Of: v.Scene().Party.ID.String(), Reveal: v.position() + 1, Row: func(i int) w.Node {
		if i == len(members) {
			return v.stock()
		}
		return v.row(members[i], columns)
	}}
	return w.Column(v.placeBar(), w.Column(columns.header(), list).Gap(4).Grow(), v.strip(), v.NoteLine()).Gap(8).Grow()
}

func (v *View) position() int {
	return slices.IndexFunc(v.Scene().Party.Members, func(ch *model.Character) bool { return ch.ID == v.selected })
}

// Select opens a character's details.
func (v *View) Select(id model.ID) { v.selected = id }

func (v *View) step(by int) func() {
	return func() {
		members := v.Scene().Party.Members
		if i := v.position() + by; i >= 0 && i < len(members) {
			v.selected = members[i].ID
			v.Win.Focus(members[i].Name) // so that Tab goes on into their details
		} else if i < 0 {
			v.selected = model.ID{}
		}
	}
}

func (v *View) add() {
	f := forms.For(v.Desk, "add", nil)
	f.Blank, f.Confirm = true, "Add"
	f.Buttons = []w.Item{{Label: "Import…", Do: v.importRoster}}
	forms.Offer(v.Desk, f)
}

// Keys are the roster's own, and those for the selected character.
func (v *View) Keys() []w.Binding {
	keys := []w.Binding{
		{Label: "Add a character", Chord: w.Key(fyne.KeyN), Do: v.add},
		{Label: "Import characters from a spreadsheet", Do: v.importRoster},
		{Label: "New place", Do: v.newPlace},
		{Label: "Go to a place", Chord: w.Key(fyne.KeyG), Do: v.places},
		{Label: "Select the next character", Chord: w.Bare(fyne.KeyDown), Do: v.step(1)},
		{Label: "Select the previous character", Chord: w.Bare(fyne.KeyUp), Do: v.step(-1)},
	}
	place := v.Scene().Place()
	for _, f := range form.Shown(place.Properties(v.Campaign().Spec())) {
		keys = append(keys, w.Binding{Label: "This place: " + strings.ToLower(f.Label) + ", or not", Do: func() { v.toggle(f) }})
	}
	selected := func(do func(*model.Character)) func() {
		return func() {
			if i := v.position(); i >= 0 {
				do(v.Scene().Party.Members[i])
			} else {
				v.Say("Select a character first, with Down and Up.")
			}
		}
	}
	offer := func(do string) func() {
		return selected(func(ch *model.Character) { forms.Offer(v.Desk, forms.For(v.Desk, do, ch)) })
	}
	return append(keys,
		w.Binding{Label: "Damage the selected character", Chord: w.Key(fyne.KeyD), Do: offer("damage")},
		w.Binding{Label: "Heal the selected character", Chord: w.Key(fyne.KeyL), Do: offer("heal")},
		w.Binding{Label: "Add a condition to the selected character", Chord: w.Key(fyne.KeyI), Do: offer("condition")},
		w.Binding{Label: "Edit the selected character", Chord: w.Key(fyne.KeyE), Do: offer("edit")},
		w.Binding{Label: "Set the selected character's activity", Chord: w.Bare(fyne.KeyRight), Do: selected(v.activities)},
		w.Binding{Chord: w.Bare(fyne.KeyEscape), Do: func() { v.selected = model.ID{} }},
	)
}
