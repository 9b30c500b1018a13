package roster

import (
	"math"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func (v *View) placeBar() w.Node {
	place := v.Scene().Place()
	bar := w.Flow(w.Dropdown("map-pin", place.Name, v.places).Size(220, 32).Named("Place"))
	if v.onLeg() {
		bar.Add(w.Small("On the way: " + place.Describe(v.Campaign().Spec())).Wrap())
	} else {
		for _, f := range form.Shown(place.Properties(v.Campaign().Spec())) {
			on, _ := form.ParseBool(f.Value.String())
			bar.Add(w.Switch(f.Label, on, func() { v.toggle(f) }))
		}
	}
	top := w.Row(bar.Gap(7).Grow(), w.Button("plus", "Character", v.add)).Across(w.Start)
	notes, _, _ := strings.Cut(place.Notes, "\n")
	return w.Column(top, w.If(notes != "", w.Row(w.Icon("eye-off", 13, theme.Muted), w.Small(notes)).Gap(5).Named("Notes on the place").Tap(func() { forms.EditPlace(v.Desk, place) }))).Gap(4)
}

// onLeg reports whether the party is between places. Its place is then a leg of its journey, which can't be edited as a place.
func (v *View) onLeg() bool { return v.Scene().Party.Between != nil }

// toggle turns one of the place's properties on or off.
func (v *View) toggle(property form.Field) {
	on, _ := form.ParseBool(property.Value.String())
	v.Do(&command.SetPlace{Name: v.Scene().Place().Name, Stay: true, Settings: []form.Setting{{Key: property.Key, Text: strconv.FormatBool(!on)}}})
}

func (v *View) places() {
	scene, players := v.Scene(), v.Players()
	here, places := scene.Place(), scene.Campaign.Places
	items := []w.Item{{Label: "New place…", Icon: "plus", Do: v.newPlace}}
	if !v.onLeg() {
		items = append(items, w.Item{Label: "Edit " + here.Name + "…", Icon: "pencil", Do: func() { forms.EditPlace(v.Desk, here) }})
	}
	if believed := players.Whereabouts(scene.Party.ID, math.MaxInt64); !v.onLeg() && believed.ID != here.ID && players.Follows(scene.Party.ID) {
		items = append(items, w.Item{Label: "Tell the players where they are", Icon: "eye", Note: "They take it to be " + believed.Name, Do: func() {
			v.Do(&command.SetPlace{Name: here.Name, Stay: true, Reveal: true})
		}})
	}
	items = append(items, w.Item{})
	for _, place := range places {
		item := w.Item{Label: place.Name, Note: place.Describe(v.Campaign().Spec()), Checked: place.ID == here.ID, Do: func() { v.Do(command.GoTo(place)) }}
		if !players.Knows(place.ID) {
			item.Icon, item.Note = "eye-off", item.Note+"; unknown to the players"
		}
		items = append(items, item)
	}
	if len(places) > 1 {
		items = append(items, w.Item{},
			w.Item{Label: "Go somewhere in secret…", Icon: "eye-off", Do: v.slipAway},
			w.Item{Label: "Edit another place…", Icon: "pencil", Do: v.pickPlace},
			w.Item{Label: "Forget a place…", Icon: "trash-2", Do: func() { forms.Offer(v.Desk, forms.For(v.Desk, "forget-place", nil)) }},
		)
	}
	v.Win.Menu(320, items...)
}

func (v *View) slipAway() {
	f := forms.For(v.Desk, "go", nil)
	f.Hidden, f.Confirm = true, "Go there"
	forms.Offer(v.Desk, f)
}

func (v *View) pickPlace() {
	var items []w.Item
	for _, place := range v.Campaign().Places {
		items = append(items, w.Item{Label: place.Name, Note: place.Describe(v.Campaign().Spec()), Do: func() { forms.EditPlace(v.Desk, place) }})
	}
	v.Win.Menu(320, items...)
}

func (v *View) newPlace() {
	f := forms.For(v.Desk, "place", nil)
	f.Confirm, f.Verb.New = "Add", func() model.Command { return &command.SetPlace{Fresh: true} }
	forms.Offer(v.Desk, f)
}
