package journal

import (
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// found lists the characters, places and events whose name or notes have every word that is searched for.
func (v *View) found() w.Node {
	items := v.matches.Get(v.Desk, v.search, func() ([]w.Item, error) { return v.find(strings.Fields(app.Fold(v.search))), nil })
	return w.If(len(items) > 0, w.Card(w.Each(items, func(item w.Item) w.Node {
		return w.Row(w.Icon(item.Icon, 15, theme.Muted), w.Text(item.Label).Bold(), w.Row(w.Small(item.Note)).Grow()).Pad(3, 6).Round(6).Named("Found: " + item.Label).Tap(item.Do)
	})...).Gap(0).Pad(4, 4))
}

func (v *View) find(words []string) (items []w.Item) {
	const most = 6
	try := func(icon, name string, do func(), texts ...string) {
		if len(words) == 0 || len(items) == most {
			return
		}
		about := strings.Join(strings.Fields(strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")), " ")
		if all := app.Fold(name + " " + about); !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) }) {
			items = append(items, w.Item{Label: name, Icon: icon, Note: string([]rune(about)[:min(200, len([]rune(about)))]), Do: do})
		}
	}
	c := v.Campaign()
	for _, p := range c.Parties {
		for _, ch := range p.Members {
			try("users", ch.Name, func() { v.Reveal(ch.ID) }, ch.Notes, ch.Role, ch.Player)
		}
	}
	for _, place := range c.Places {
		try("map-pin", place.Name, func() { forms.EditPlace(v.Desk, place) }, place.Notes, place.Terrain)
	}
	for _, e := range c.Events {
		try("calendar-days", e.Title, func() {
			forms.Tell(v.Win, e.Title, strings.TrimSpace(c.Calendar.Format(e.First)+". "+e.Text+" "+e.Notes))
		}, e.Text, e.Notes)
	}
	return items
}
