package atlas

import (
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/app/layout"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/procedure/journey"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// actionKeys work on both the map and the list.
func (p *page) actionKeys() []w.Binding {
	return []w.Binding{
		{Label: "Add a place to the map", Chord: w.Bare(fyne.KeyN), Do: p.addPlace},
		{Label: "Draw a route from the selected place", Chord: w.Bare(fyne.KeyR), Do: p.withSpot(p.routeFrom)},
		{Label: "Set out for the selected place", Chord: w.Bare(fyne.KeyG), Do: p.withSpot(p.setOut)},
		{Label: "Delete the selected place or route", Chord: w.Bare(fyne.KeyDelete), Do: p.remove},
		{Label: "Put your own map behind", Do: p.choosePicture},
	}
}

func (p *page) withSpot(do func(*spot)) func() {
	return func() {
		if s := p.selectedSpot(); s != nil {
			do(s)
		}
	}
}

// addPlace leaves a new place to the layout, until the GM has begun to arrange the map.
func (p *page) addPlace() {
	arranged := slices.ContainsFunc(p.chart.spots, (*spot).placed) || journey.PictureOf(p.Campaign()) != nil
	if !arranged {
		p.offerPlace(model.Point{}, nil)
		return
	}
	middle := p.board.camera.middle
	at := layout.RoomNear(p.chart.plan(), complex(middle.x, middle.y), 0, func(layout.Point) float64 { return 0 })
	p.addPlaceAt(vec{real(at), imag(at)})
}

func (p *page) addPlaceAt(at vec) {
	p.Privately(func() { p.offerPlace(at.point(), p.chart.laidOut()) })
}

func (p *page) offerPlace(at model.Point, others command.Positions) {
	before := p.chart
	f := forms.For(p.Desk, "place", nil)
	f.Title, f.Confirm = "A new place", "Add"
	f.Verb.New = func() model.Command {
		return &command.PlotPlace{SetPlace: command.SetPlace{Fresh: true, Stay: true}, At: at, Others: others}
	}
	f.Done = func() {
		p.refresh()
		if i := slices.IndexFunc(p.chart.spots, func(s *spot) bool { return before.byID[s.ID] == nil }); i >= 0 {
			p.board.choose(p.chart.spots[i])
		}
	}
	forms.Offer(p.Desk, f)
}

func (p *page) edit() {
	p.refresh()
	if l := p.selectedLink(); l != nil {
		p.editRoute(l.from, l.to)
	} else if s := p.selectedSpot(); s != nil {
		f := forms.For(p.Desk, "place", nil)
		f.Title, f.Verb.New = "Edit the place", func() model.Command { return &command.SetPlace{Name: s.Name, Renames: s.Name, Stay: true} }
		forms.Offer(p.Desk, f)
	}
}

func (p *page) remove() {
	if l := p.selectedLink(); l != nil {
		p.Do(&journey.SetRoute{From: l.from.Name, To: l.to.Name, Remove: true})
	} else if s := p.selectedSpot(); s != nil {
		forget := new(command.Forget)
		forget.Name = s.Name
		if p.Do(forget) {
			p.selected = selection{} // an undo can give its id to another place
			p.Say(s.Name + " is deleted, with any routes to it. Undo brings it back.")
		}
	}
}

func (p *page) setOut(s *spot) {
	f := forms.For(p.Desk, "set-out", nil, "to", s.Name)
	f.Confirm = "Set out"
	forms.Offer(p.Desk, f)
}

func (p *page) reveal(s *spot) {
	p.Do(&command.SetPlace{Name: s.Name, Renames: s.Name, Stay: true, Reveal: true})
}

func (p *page) addRoute() { p.editRoute(p.chart.byID[p.current.place], nil) }

// routeFrom waits for the other end to be picked on the map. The list has no map, so there it is typed.
func (p *page) routeFrom(s *spot) {
	if p.tab != p.tabs[mapTab] {
		p.editRoute(s, nil)
		return
	}
	p.Privately(func() {
		p.board.cancel()
		p.board.choose(s)
		p.board.joining = s.ID
		p.Win.Canvas().Unfocus() // so that Enter picks the end, and doesn't press the button again
	})
}
