// Package roster is the party's characters, their place and their stock.
package roster

import (
	"cmp"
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
	selected   model.ID // whose details are open
	ticks      map[model.ID]bool
	lastTicked model.ID
	unfolded   bool // those who take no part are listed
	recent     desk.Memo[model.ID, []app.Entry]
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d, ticks: map[model.ID]bool{}} }

// Draw draws it.
func (v *View) Draw() w.Node {
	members := v.Scene().Party.Members
	if len(members) == 0 {
		return w.Column(v.placeBar(), w.Empty("users", "Nobody is here yet",
			"Add the player characters, their followers and their animals. A name and a few numbers are enough.",
			w.Primary("Add a character", v.add), w.Button("download", "Import from a spreadsheet", v.importRoster)), v.NoteLine()).Gap(8).Grow()
	}
	columns := v.columns(members[0])
	var rows []func() w.Node
	reveal, active := 0, len(members)-len(v.absent())
	for _, ch := range v.listed() {
		rows = append(rows, func() w.Node { return v.row(ch, columns) })
	}
	if rows = slices.Insert(rows, active, v.stock); active < len(members) {
		rows = slices.Insert(rows, active+1, v.fold)
	}
	if reveal = v.position() + 1; reveal > active {
		reveal += 2
	}
	list := w.List{Count: len(rows), Gap: 5, Of: v.Scene().Party.ID.String(), Reveal: reveal, Row: func(i int) w.Node { return rows[i]() }}
	return w.Column(v.placeBar(), w.Column(v.header(columns), list, v.together()).Gap(4).Grow(), v.strip(), v.NoteLine()).Gap(8).Grow()
}

func (v *View) position() int {
	return slices.IndexFunc(v.listed(), func(ch *model.Character) bool { return ch.ID == v.selected })
}

// Select opens a character's details.
func (v *View) Select(id model.ID) {
	if v.selected = id; v.position() < 0 {
		v.unfolded = true
	}
}

func (v *View) step(by int) func() {
	return func() {
		members := v.listed()
		last := slices.IndexFunc(members, func(ch *model.Character) bool { return ch.ID == cmp.Or(v.selected, v.lastTicked) })
		if w.Held(fyne.KeyModifierShift) && len(members) > 0 {
			v.tick(members[max(0, min(last+by, len(members)-1))])
		} else if i := last + by; i >= 0 && i < len(members) {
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
	selected := func(do func(...*model.Character)) func() {
		return func() {
			if who := v.subjects(); len(who) > 0 {
				do(who...)
			} else {
				v.Say("Select a character first, with Down and Up.")
			}
		}
	}
	offer := func(do string) func() {
		return selected(func(who ...*model.Character) { forms.Offer(v.Desk, forms.ForEach(v.Desk, do, who)) })
	}
	return append(keys,
		w.Binding{Label: "Damage the selected character", Chord: w.Key(fyne.KeyD), Do: offer("damage")},
		w.Binding{Label: "Heal the selected character", Chord: w.Key(fyne.KeyL), Do: offer("heal")},
		w.Binding{Label: "Add a condition to the selected character", Chord: w.Key(fyne.KeyI), Do: offer("condition")},
		w.Binding{Label: "Edit the selected character", Chord: w.Key(fyne.KeyE), Do: selected(func(who ...*model.Character) { forms.Offer(v.Desk, forms.For(v.Desk, "edit", who[0])) })},
		w.Binding{Label: "Set the selected character's activity", Chord: w.Bare(fyne.KeyRight), Do: selected(v.activities)},
		w.Binding{Label: "Select everyone", Chord: w.Key(fyne.KeyA), Do: v.tickAll},
		w.Binding{Label: "Add the open character to the selection", Chord: w.Bare(fyne.KeyLeft), Do: func() {
			if i := v.position(); i >= 0 {
				v.tick(v.listed()[i])
			}
		}},
		w.Binding{Label: "After a fight: each one's damage", Chord: w.Key(fyne.KeyD).Shifted(), Do: v.fight},
		w.Binding{Chord: w.Bare(fyne.KeyEscape), Do: v.deselect},
	)
}
