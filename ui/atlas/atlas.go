// Package atlas is the Map page: a campaign's places and routes, and the tabs that go with them.
package atlas

import (
	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/forecast"
	"bivouac/ui/tables"
	"bivouac/ui/weather"
	w "bivouac/ui/widgets"
)

// View is the page.
type View struct{ *page }

// page is what the map and the list of places share.
type page struct {
	desk.Desk
	glance forecast.Glance
	tabs   []*tab
	tab    *tab
	board  *board
	chart  *chart
	// selected is what the GM last chose. Current is the same or, if that is gone, where the party is bound.
	selected, current selection
}

// tab is a part of the page. Its view is made when it is first shown.
type tab struct {
	name string
	open func(desk.Desk) desk.View
	view desk.View
}

const mapTab, placesTab = 0, 1

// selection is a place or, with another, the route between the two.
type selection struct{ place, other model.ID }

// New makes the page.
func New(d desk.Desk) desk.View {
	p := &page{Desk: d}
	p.board = &board{page: p, camera: camera{zoom: 1}}
	p.tabs = []*tab{
		{name: "Map", view: p.board},
		{name: "Places", view: &placeList{page: p}},
		{name: "Tables", open: tables.New},
		{name: "Weather", open: weather.New},
	}
	p.tab = p.tabs[mapTab]
	return View{p}
}

func (p *page) show(t *tab) {
	if t != p.tab {
		p.leave()
	}
	if p.tab = t; t.view == nil {
		t.view = t.open(p.Desk)
	}
}

// refresh follows the campaign, and lays the map out again only if that has changed.
func (p *page) refresh() {
	c := p.Campaign()
	if p.chart == nil || !p.chart.suits(c) {
		p.chart = newChart(c)
	}
	p.chart.of, p.current = c, p.selected
	if p.selectedLink() == nil {
		p.current.other = model.ID{}
	}
	if party := p.Scene().Party; p.chart.byID[p.current.place] == nil {
		p.current.place = party.Place
		if trip := journey.TripOf(party); trip != nil {
			p.current.place = trip.To()
		}
	}
}

// selectedSpot is nil while a route is selected.
func (p *page) selectedSpot() *spot {
	if p.current.other != (model.ID{}) {
		return nil
	}
	return p.chart.byID[p.current.place]
}

func (p *page) selectedLink() *link { return p.chart.joining(p.current.place, p.current.other) }

// Draw draws the tabs, and the one that is open.
func (v View) Draw() w.Node {
	v.refresh()
	tabs := w.Flow(w.Each(v.tabs, func(t *tab) w.Node {
		return w.Pick("", t.name, t == v.tab, func() { v.show(t) }).Named(t.name + " tab")
	})...).Group().Grow()
	top := w.Row(tabs).Across(w.Start).Gap(6)
	if v.tab == v.tabs[mapTab] || v.tab == v.tabs[placesTab] {
		top.Add(v.button("plus", "Place", v.addPlace).Named("Add a place"), v.button("route", "Route", v.addRoute).Named("Add a route"),
			v.button("image", "Your map behind", v.pictureMenu))
	}
	return w.Column(top, w.Keyed(v.tab.name, v.tab.view.Draw())).Gap(7).Grow()
}

// button gives up its label where the tabs need the room.
func (p *page) button(icon, label string, do func()) *w.Box {
	if p.Width() < 640 {
		return w.Button(icon, "", do).Size(0, 28).Tip(label)
	}
	return w.Button(icon, label, do).Size(0, 28)
}

// Keys are those of the open tab.
func (v View) Keys() (keys []w.Binding) {
	v.refresh()
	if keyed, ok := v.tab.view.(desk.Keyed); ok {
		keys = keyed.Keys()
	}
	return append(keys, w.Binding{Label: "Search the places", Chord: w.Key(fyne.KeyF), Do: func() {
		v.show(v.tabs[placesTab])
		v.Win.Focus(searchKey)
	}})
}

// Leave tells the open tab that it is going out of sight.
func (v View) Leave() { v.leave() }

func (p *page) leave() {
	p.glance.Leave()
	if busy, ok := p.tab.view.(desk.Busy); ok {
		busy.Leave()
	}
}
