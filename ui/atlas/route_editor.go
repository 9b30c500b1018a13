package atlas

import (
	"cmp"
	"reflect"
	"strings"

	"bivouac/app"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const lineKey = "Legs"

// routeEditor is the dialog that adds or changes a route.
type routeEditor struct {
	*page
	routeDraft
	layer  w.Layer
	kept   *desk.Draft[routeDraft]
	exists bool // it opened on a route, so its ends are settled
	// earlier are the rows as they were before the line was typed in, so that a half-typed line loses nothing of them.
	earlier []legRow
	misread error // of the line
	refusal error
	tried   bool
}

// editRoute opens the editor. Either end may be nil. The hidden routes would be replaced unseen, so it needs the secrets shown.
func (p *page) editRoute(from, to *spot) {
	p.Privately(func() {
		e := &routeEditor{page: p, routeDraft: routeDraft{Rows: []legRow{blankRow()}}}
		e.layer = w.Layer{Width: 700, View: e.draw, Confirm: e.save, Focus: "From"}
		if from != nil {
			e.From, e.layer.Focus = from.Name, "To"
		}
		if from != nil && to != nil && to != from {
			e.To, e.layer.Focus = to.Name, lineKey
			e.load(journey.Between(p.Campaign(), from.ID, to.ID), from)
		}
		opened := e.clone()
		e.kept = desk.DraftOf[routeDraft](p.State, "route", opened)
		if typed, found := e.kept.Take(); found {
			e.routeDraft = typed.clone()
			if e.Line != "" {
				_, e.misread = journey.ParseLegs(p.Campaign().Spec(), e.Line)
			}
		}
		e.earlier = e.Rows
		e.kept.Keep(&e.layer, func() (routeDraft, bool) { return e.clone(), !reflect.DeepEqual(e.routeDraft, opened) }, func() { p.editRoute(from, to) })
		p.Win.Dialog(&e.layer)
	})
}

func (e *routeEditor) load(route *journey.Route, from *spot) {
	if route == nil {
		return
	}
	legs, _ := route.Leaving(from.ID)
	e.exists, e.Rows = true, nil
	for _, leg := range legs {
		e.Rows = append(e.Rows, rowOf(e.Scene(), leg))
	}
	e.writeLine(e.Scene())
}

func (e *routeEditor) save() {
	e.tried = true
	legs, sound := e.legs(e.Scene())
	if !sound || e.misread != nil {
		return
	}
	if e.refusal = e.Try(&journey.SetRoute{From: strings.TrimSpace(e.From), To: strings.TrimSpace(e.To), Legs: legs}, ""); e.refusal == nil {
		e.selected = e.ends()
		e.kept.Discard()
	}
}

func (e *routeEditor) ends() selection {
	from, _ := e.Campaign().PlaceNamed(strings.TrimSpace(e.From))
	to, _ := e.Campaign().PlaceNamed(strings.TrimSpace(e.To))
	return selection{from.ID, to.ID}
}

func (e *routeEditor) draw() w.Node {
	title, about := "A new route", "It can be travelled both ways. Distance: "+strings.ToLower(journey.Of(e.Campaign().Spec()).Hint)+"."
	if e.exists {
		title = e.From + " to " + e.To
	}
	if legs, sound := e.legs(e.Scene()); sound {
		about += " In all: " + e.lengthOf(legs) + "."
	}
	line := w.Input{Key: lineKey, Text: e.Line, Hint: "3 forest, 2 hills by road", Changed: func(text string) {
		e.Line, e.refusal = text, nil
		e.misread = e.readLine(e.Scene(), e.earlier)
	}}
	ends := e.ends()
	replaces := !e.exists && journey.Between(e.Campaign(), ends.place, ends.other) != nil
	head := w.Column(
		w.If(!e.exists, w.Row(e.end("From", &e.From, "To"), e.end("To", &e.To, lineKey)).Across(w.Start)),
		w.If(replaces, w.Text("A route joins these two already. This one will take its place.").Size(13).In(theme.AccentInk).Wrap()),
		w.Column(w.Small("Legs, in one line or one by one below"), line).Gap(3),
		w.If(e.Line != "" || e.tried, w.Problem(desk.Sentence(cmp.Or(e.misread, e.refusal)))),
	).Gap(8)
	return w.Frame(title, about, w.Column(head, w.Scroll(e.rows())).Gap(10).Packed().Grow(),
		w.If(len(e.Rows) < journey.MaxLegs, w.Button("plus", "Leg", e.addLeg).Named("Add a leg")), w.Button("", "Cancel", e.kept.Discard), w.Primary("Save · Enter", e.save))
}

// end asks for one of the route's places, and offers the first few that match what is typed.
func (e *routeEditor) end(key string, name *string, next string) w.Node {
	const most = 6
	var offers []w.Node
	if _, whole := e.Campaign().PlaceNamed(strings.TrimSpace(*name)); !whole {
		typed := app.Fold(strings.TrimSpace(*name))
		for _, place := range e.Campaign().Places {
			if len(offers) < most && place.Name != e.From && place.Name != e.To && strings.Contains(app.Fold(place.Name), typed) {
				offers = append(offers, w.Quiet("", shortened(place.Name), func() {
					*name, e.refusal = place.Name, nil
					e.Win.Focus(next)
				}).Size(0, 24))
			}
		}
	}
	input := w.Input{Key: key, Text: *name, Hint: "A place", Changed: func(text string) { *name, e.refusal = text, nil }}
	return w.Column(w.Small(key), input, w.If(len(offers) > 0, w.Flow(offers...).Gap(4).Group())).Gap(3).Grow()
}
