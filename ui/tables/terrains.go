package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/procedure/journey"
	"bivouac/model/words"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// terrainsOf lists the terrains that have encounters, and then the others that a place or a route has.
func terrainsOf(c *model.Campaign) (list []encounter.Terrain) {
	seen := map[string]bool{"": true}
	for _, t := range model.RecordsOf[*encounter.Terrain](c) {
		list, seen[words.Key(t.Name)] = append(list, *t), true
	}
	var names []string
	for _, place := range c.Places {
		names = append(names, strings.Split(place.Terrain, " and ")...)
	}
	for _, route := range journey.Routes(c) {
		for _, leg := range route.Legs {
			names = append(names, leg.Terrain...)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		if key := words.Key(name); !seen[key] {
			list, seen[key] = append(list, encounter.Terrain{Name: name}), true
		}
	}
	return list
}

// terrains shows which table each terrain draws from. Past a few, they are in a menu.
func (v *View) terrains() w.Node {
	const inSight = 6
	list := v.known.Get(v.Desk, struct{}{}, func() ([]encounter.Terrain, error) { return terrainsOf(v.Campaign()), nil })
	chips := w.Flow().Gap(6)
	var more []w.Item
	for i, t := range list {
		name, open := form.Capital(t.Name), func() { v.setTerrain(t) }
		if i >= inSight {
			more = append(more, w.Item{Label: name, Note: describe(t.Encounters), Do: open})
			continue
		}
		chips.Add(w.Row(w.Text(name).Size(13).Bold(), w.Small(describe(t.Encounters))).Pad(0, 10).Size(0, 28).Widest(v.Width() - 40).Round(6).Fill(theme.Card).
			Named("Encounters in " + t.Name).Tap(open))
	}
	chips.Add(
		w.If(len(more) > 0, w.Quiet("ellipsis", fmt.Sprint(len(more), " more"), func() { v.Win.Menu(320, more...) })),
		w.Quiet("plus", "A terrain", func() { v.setTerrain(encounter.Terrain{}) }),
	)
	return w.Column(
		w.Flow(w.Text("Encounters by terrain").Bold(), w.Small("Checked once a watch, wherever a place or a leg has no table of its own.").Wrap()).Gaps(10, 0), chips,
	).Gap(6).Pad(10, 14).Round(8).Fill(theme.Panel)
}

func describe(e model.Encounters) string {
	if e.Table == "" {
		return "no table"
	}
	text := fmt.Sprintf("%s, %d in 6", e.Table, cmp.Or(e.Odds, 1))
	if e.Night != 0 && e.Night != cmp.Or(e.Odds, 1) {
		text += fmt.Sprintf(" (%d by night)", e.Night)
	}
	return text
}

func (v *View) setTerrain(t encounter.Terrain) {
	f := forms.For(v.Desk, "terrain", nil)
	f.Verb.New = func() model.Command { return &encounter.SetTerrain{Terrain: t} }
	forms.Offer(v.Desk, f)
}
