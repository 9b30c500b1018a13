package atlas

import (
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/procedure/journey"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// actionKeys work on both the map and the list.
func (v *View) actionKeys() []w.Binding {
	return []w.Binding{
		{Label: "Add a place to the map", Chord: w.Bare(fyne.KeyN), Do: v.addPlace},
		{Label: "Draw a route from the selected place", Chord: w.Bare(fyne.KeyR), Do: v.withSpot(v.routeFrom)},
		{Label: "Set out for the selected place", Chord: w.Bare(fyne.KeyG), Do: v.withSpot(v.setOut)},
		{Label: "Delete the selected place or route", Chord: w.Bare(fyne.KeyDelete), Do: v.remove},
		{Label: "Put your own map behind", Do: v.choosePicture},
	}
}

func (v *View) withSpot(do func(*spot)) func() {
	return func() {
		if s := v.selectedSpot(); s != nil {
			do(s)
		}
	}
}

// addPlace leaves a new place to the layout, until the GM has begun to arrange the map.
func (v *View) addPlace() {
	arranged := slices.ContainsFunc(v.chart.spots, (*spot).placed) || journey.PictureOf(v.Campaign()) != nil
	if !arranged {
		v.offerPlace(model.Point{}, nil)
		return
	}
	others := crowd{}
	for _, s := range v.chart.spots {
		others.add(s)
	}
	v.addPlaceAt(others.roomNear(v.board.camera.middle, 0, func(vec) float64 { return 0 }))
}

func (v *View) addPlaceAt(at vec) {
	v.Privately(func() { v.offerPlace(at.point(), v.chart.laidOut()) })
}

func (v *View) offerPlace(at model.Point, others command.Positions) {
	before := v.chart
	f := forms.For(v.Desk, "place", nil)
	f.Title, f.Confirm = "A new place", "Add"
	f.Verb.New = func() model.Command {
		return &command.PlotPlace{SetPlace: command.SetPlace{Fresh: true, Stay: true}, At: at, Others: others}
	}
	f.Done = func() {
		v.refresh()
		if i := slices.IndexFunc(v.chart.spots, func(s *spot) bool { return before.byID[s.ID] == nil }); i >= 0 {
			v.board.choose(v.chart.spots[i])
		}
	}
	forms.Offer(v.Desk, f)
}

func (v *View) edit() {
	v.refresh()
	if l := v.selectedLink(); l != nil {
		v.editRoute(l.from, l.to)
	} else if s := v.selectedSpot(); s != nil {
		f := forms.For(v.Desk, "place", nil)
		f.Title, f.Verb.New = "Edit the place", func() model.Command { return &command.SetPlace{Name: s.Name, Renames: s.Name, Stay: true} }
		forms.Offer(v.Desk, f)
	}
}

func (v *View) remove() {
	if l := v.selectedLink(); l != nil {
		v.Do(&journey.SetRoute{From: l.from.Name, To: l.to.Name, Remove: true})
	} else if s := v.selectedSpot(); s != nil {
		forget := new(command.Forget)
		forget.Name = s.Name
		if v.Do(forget) {
			v.selected = selection{} // an undo can give its id to another place
			v.Say(s.Name + " is deleted, with any routes to it. Undo brings it back.")
		}
	}
}

func (v *View) setOut(s *spot) {
	f := forms.For(v.Desk, "set-out", nil, "to", s.Name)
	f.Confirm = "Set out"
	forms.Offer(v.Desk, f)
}

func (v *View) reveal(s *spot) {
	v.Do(&command.SetPlace{Name: s.Name, Renames: s.Name, Stay: true, Reveal: true})
}

func (v *View) addRoute() { v.editRoute(v.chart.byID[v.current.place], nil) }

// routeFrom waits for the other end to be picked on the map. The list has no map, so there it is typed.
func (v *View) routeFrom(s *spot) {
	if v.tab != v.tabs[mapTab] {
		v.editRoute(s, nil)
		return
	}
	v.Privately(func() {
		v.board.cancel()
		v.board.choose(s)
		v.board.joining = s.ID
		v.Win.Canvas().Unfocus() // so that Enter picks the end, and doesn't press the button again
	})
}
