package atlas

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const searchKey = "Search the places"

// placeList is the Places tab.
type placeList struct {
	*page
	search string
	found  desk.Memo[string, []model.Place]
}

// matches are the places that have every word of the search in their name, terrain or notes.
func (l *placeList) matches() []model.Place {
	return l.found.Get(l.Desk, l.search, func() ([]model.Place, error) {
		words := strings.Fields(app.Fold(l.search))
		return slices.DeleteFunc(slices.Clone(l.Campaign().Places), func(p model.Place) bool {
			text := app.Fold(p.Name + " " + p.Terrain + " " + p.Notes)
			return p.ID == l.chart.left || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
		}), nil
	})
}

func (l *placeList) index() int {
	return slices.IndexFunc(l.matches(), func(p model.Place) bool { return p.ID == l.current.place })
}

// Draw draws the search, the list and the card of the selected place.
func (l *placeList) Draw() w.Node {
	places := l.matches()
	search := w.Input{Key: searchKey, Text: l.search, Hint: "Search names, terrain and notes", Submitted: l.onMap, Changed: func(text string) {
		if l.search = text; l.index() < 0 {
			l.step(1)
		}
	}}
	var list w.Node = w.List{Count: len(places), Of: l.search, Gap: 2, Reveal: l.index() + 1, Row: func(i int) w.Node { return l.row(l.chart.byID[places[i].ID]) }}
	if len(places) == 0 {
		list = w.Empty("search", "No place matches", "Try fewer words.")
	}
	return w.Column(
		w.Row(w.Column(search).Grow(), w.Small(form.Plural(len(places), "place")), w.Quiet("map", "Show on the map", l.onMap)),
		w.Column(list).Inset(6, 12, 6, 6).Round(8).Fill(theme.Panel).Grow(), l.card(),
	).Gap(8).Grow()
}

func (l *placeList) row(s *spot) w.Node {
	ground, ink, known := theme.None, theme.Ink, l.Players().Knows(s.ID)
	if s.ID == l.current.place {
		ground = theme.Raised
	}
	if !known {
		ink = theme.Muted
	}
	notes, _, _ := strings.Cut(s.Notes, "\n")
	var routes string
	if len(s.links) > 0 {
		routes = form.Plural(len(s.links), "route")
	}
	return w.Row(
		w.Icon(iconOf(s), 16, ink), w.Row(w.Title(s.Name, 16).In(ink), w.If(!known, w.Icon("eye-off", 13, ink))).Share(3),
		w.Row(w.Small(l.describe(s.Place))).Share(3), w.If(l.Width() >= 640, w.Row(w.Small(notes)).Share(4)), w.Row(w.Small(routes)).Size(60, 0).Along(w.End),
	).Pad(0, 8).Size(0, 32).Round(6).Fill(ground).Named(s.Name).Tap(func() { l.selected = selection{place: s.ID} })
}

func (l *placeList) step(by int) {
	if places := l.matches(); len(places) > 0 {
		l.selected = selection{place: places[max(0, min(len(places)-1, l.index()+by))].ID}
	}
}

// onMap turns to the map, close enough to read the names around the selected place.
func (l *placeList) onMap() {
	l.show(l.tabs[mapTab])
	if s, c := l.chart.byID[l.current.place], &l.board.camera; s != nil && (c.steered || c.zoom < px(0.5) || len(l.chart.spots) > mostMarkers) {
		c.middle, c.zoom, c.steered = s.pos, max(c.zoom, px(0.8)), true
	}
}

// Keys move through the list, and act on the selected place.
func (l *placeList) Keys() []w.Binding {
	return append([]w.Binding{
		{Chord: w.Bare(fyne.KeyDown), Do: func() { l.step(1) }},
		{Chord: w.Bare(fyne.KeyUp), Do: func() { l.step(-1) }},
		{Chord: w.Bare(fyne.KeyReturn), Do: l.edit},
	}, l.actionKeys()...)
}
