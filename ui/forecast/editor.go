package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func (v *View) editor(d *draft) w.Node {
	legs := w.Column().Gap(6)
	legs.Add(v.journeyEditor(d))
	for i := 0; i < len(d.Legs) && !d.travels(); i++ {
		l := d.Legs[i]
		name := fmt.Sprintf("leg %d", i+1)
		remove := w.If(len(d.Legs) > 1, w.Glyph("trash-2", "Remove "+name, func() { d.Legs = slices.Delete(d.Legs, i, i+1) }))
		card := panel(w.Row(v.whereabouts(l, name).Grow(), remove).Across(w.Start), v.duties(l, name)).Pad(8, 12)
		legs.Add(card)
	}
	extras := w.Flow(w.Row(w.Small("With, for nothing:")).Size(0, 28))
	for i, item := range d.Extra {
		extras.Add(w.Quiet("x", words.Count(item.N, item.Name), func() { d.Extra = slices.Delete(d.Extra, i, i+1) }).Named("Without " + item.Name))
	}
	return legs.Add(w.If(len(d.Extra) > 0, extras.Pad(0, 12)))
}

func panel(children ...w.Node) *w.Box { return w.Card(children...).Gap(6).Fill(theme.Panel) }

// labelWidth lines up a leg's days with the names below them.
const labelWidth = 92

func (v *View) whereabouts(l *leg, name string) *w.Box {
	place := l.where(v.scene)
	bar := w.Flow(w.Row(
		w.Input{Key: "Days of " + name, Text: l.Days, Width: 54, Changed: func(text string) { l.Days = text }}, w.Text("days"),
	).Gap(6).Size(labelWidth, 0))
	if v.Campaign().Spec().Needs == nil {
		return bar // without meals, no rule asks where the party is
	}
	elsewhere := "Somewhere else"
	if place.Terrain != "" {
		elsewhere += ": " + place.Terrain
	}
	bar.Add(w.Dropdown("map-pin", cmp.Or(place.Name, elsewhere), func() { v.pickPlace(l) }).Size(210, 32).Named("Place of " + name))
	for _, f := range form.Shown(place.Properties(v.Campaign().Spec())) {
		on, _ := form.ParseBool(f.Value.String())
		bar.Add(w.Switch(f.Label, on, func() {
			v.Report(f.Set(strconv.FormatBool(!on)))
			place.Thing, place.Name = model.Thing{}, ""
			l.Here, l.Place = false, place
		}).Named(f.Label + " in " + name))
	}
	return bar
}

func (v *View) pickPlace(l *leg) {
	now := l.where(v.scene)
	items := []w.Item{{Label: "Wherever the party is", Icon: "map-pin", Checked: l.Here, Do: func() { l.Here = true }}, {}}
	for _, place := range v.scene.Campaign.Places {
		items = append(items, w.Item{Label: place.Name, Note: place.Describe(v.Campaign().Spec()), Checked: !l.Here && place == now, Do: func() { l.Here, l.Place = false, place }})
	}
	terrains := append([]string{""}, v.scene.Overview().Terrains...)
	slices.Sort(terrains)
	items = append(items, w.Item{})
	for _, terrain := range slices.Compact(terrains) {
		place := now
		place.Thing, place.Name, place.Terrain = model.Thing{}, "", terrain
		items = append(items, w.Item{Label: "Somewhere else: " + cmp.Or(terrain, "any terrain"), Checked: place == now, Do: func() { l.Here, l.Place = false, place }})
	}
	v.Win.Menu(320, items...)
}

func (v *View) duties(l *leg, name string) w.Node {
	var others []w.Item
	for ch := range v.scene.Party.Active() {
		if !slices.ContainsFunc(l.Except, func(e *exception) bool { return e.Who == ch.ID }) {
			others = append(others, w.Item{Label: ch.Name, Do: func() { l.Except = append(l.Except, &exception{Who: ch.ID}) }})
		}
	}
	except := w.Quiet("plus", "Except", func() { v.Win.Menu(240, others...) }).Named("Exception in " + name)
	rows := w.Column(v.rota(l, name, nil, &l.Everyone, w.If(len(others) > 0, except))).Gap(4)
	for i, e := range l.Except {
		if ch := v.scene.Party.Member(e.Who); ch != nil && ch.Active() {
			rows.Add(v.rota(l, name, ch, &e.Day, w.Glyph("x", "No exception for "+ch.Name+" in "+name, func() { l.Except = slices.Delete(l.Except, i, i+1) })))
		}
	}
	return rows
}

// rota is the day of one character, or of everyone, watch by watch.
func (v *View) rota(l *leg, name string, ch *model.Character, chosen *day, last w.Node) w.Node {
	c, scene, planned := v.scene.Campaign, v.scene.With(ch), l.duties(v.scene)
	who, unset, activities := "Everyone", "Standing orders", planned.Everyone
	if ch != nil {
		who, unset, activities = ch.Name, "As everyone", planned.Except[ch.ID]
	}
	watches, idle := w.Flow().Gap(4), false
	for watch, called := range c.Watches() {
		activity := cmp.Or(activities[watch], scene.Standing(watch))
		idle = idle || !planned.Allows(scene, activity)
		pick := func() {
			*chosen = chosen.fitted(c)
			items := []w.Item{{Label: unset, Note: "In the " + called + " watch", Checked: (*chosen)[watch] == "", Do: func() { (*chosen)[watch] = "" }}, {}}
			for _, a := range v.scene.Activities() {
				items = append(items, w.Item{Label: form.Capital(string(a)), Icon: v.ActivityIcon(a), Checked: (*chosen)[watch] == a, Do: func() { (*chosen)[watch] = a }})
			}
			v.Win.Menu(220, items...)
		}
		watches.Add(w.Dropdown(desk.WatchIcon(c.Watches(), watch), form.Capital(string(activity)), pick).
			Gap(4).Pad(0, 6).Size(103, 28).Named(who + ", " + called + " of " + name))
	}
	return w.Column(
		w.Row(w.Row(w.Text(who).Size(13)).Size(labelWidth, 28), watches.Add(last).Grow()).Gap(6).Across(w.Start),
		w.If(idle, w.Problem("Some of this isn't possible here, so that watch goes on something else.")),
	).Gap(4)
}

func (v *View) pickExtra(d *draft) {
	var items []w.Item
	for _, item := range v.scene.Campaign.Spec().Items {
		items = append(items, w.Item{Label: form.Capital(item.Name), Key: v.Campaign().Money(item.Price.Money), Do: func() {
			if i := slices.IndexFunc(d.Extra, func(have form.Count) bool { return have.Name == item.Name }); i >= 0 {
				d.Extra[i].N++
			} else {
				d.Extra = append(d.Extra, form.Count{Name: item.Name, N: 1})
			}
		}})
	}
	v.Win.Menu(280, items...)
}
