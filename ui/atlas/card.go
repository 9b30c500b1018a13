package atlas

import (
	"cmp"
	"fmt"
	"strings"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// card describes what is selected. Its height is fixed, so that selecting never moves the map under the pointer.
func (p *page) card() w.Node {
	height := float32(162)
	if p.Win.Room().Height < 620 {
		height = 124
	}
	row := w.Row().Across(w.Stretch).Size(0, height)
	if l := p.selectedLink(); l != nil {
		return row.Add(p.routeCard(l))
	}
	s := p.selectedSpot()
	if s == nil {
		return nil
	}
	row.Add(p.placeCard(s))
	if beside := p.glance.Draw(p.Desk, s.Place); beside != nil {
		row.Add(w.Column(beside).Share(3))
	}
	return row
}

func panel(of string, title, body w.Node, actions *w.Box) w.Node {
	scrolling := w.List{Count: 1, Of: of, Row: func(int) w.Node { return body }}
	return w.Column(title, scrolling, actions.Gap(5).Group()).Gap(3).Inset(6, 12, 8, 10).Round(8).Fill(theme.Panel).Share(5)
}

// action is a button of the card, which is only an icon where the window is narrow.
func (p *page) action(icon, label string, do func()) w.Node {
	if p.Width() < 640 {
		return w.Quiet(icon, "", do).Tip(label)
	}
	return w.Quiet("", label, do)
}

func (p *page) placeCard(s *spot) w.Node {
	known, party, unknown := p.Players().Knows(s.ID), p.Scene().Party, "Unknown to the players"
	if s.Secret {
		unknown = "Secret, even from those who go there"
	}
	if leg := party.Between; leg != nil && leg.ID == s.ID { // the players take it for a place, but there is none to act on
		return panel(s.ID.String(), w.Title(s.Name, 19), w.Small("On the way between places"), w.Flow())
	}
	here := party.Place == s.ID && party.Between == nil
	trip := journey.TripOf(party)
	bound := trip != nil && trip.To() == s.ID
	title := w.Row(
		w.Row(w.Title(s.Name, 19), w.If(!known, w.Tag("eye-off", unknown, theme.Raised, theme.Ink))).Grow(),
		w.Glyph("pencil", "Edit", p.edit), w.Glyph("trash-2", "Delete", p.remove),
	).Gap(2)
	body := w.Column(w.Small(p.describe(s.Place)).Wrap(), w.If(s.Notes != "", w.Text(s.Notes).Size(13).Wrap())).Gap(2)
	return panel(s.ID.String(), title, body, w.Flow(
		w.If(!here && !bound, p.action("footprints", "Set out for here", func() { p.setOut(s) })),
		w.If(!here, p.action("map-pin", "Move the party here", func() { p.Do(command.GoTo(s.Place)) })),
		w.If(!known, p.action("eye", "Tell the players", func() { p.reveal(s) })),
		p.action("route", "Route from here", func() { p.routeFrom(s) }),
	))
}

func (p *page) describe(place model.Place) string {
	return form.Capital(place.Describe(p.Campaign().Spec())) + encounters(place.Encounters)
}

func encounters(e model.Encounters) string {
	if e.Table == "" {
		return ""
	}
	text := " · encounters: " + e.Table
	if e.Odds > 0 {
		text += fmt.Sprintf(", %d in 6", e.Odds)
	}
	if e.Night > 0 {
		text += fmt.Sprintf(", %d in 6 by night", e.Night)
	}
	return text
}

func (p *page) routeCard(l *link) w.Node {
	from := p.chart.byID[p.current.place]
	legs, _ := l.Leaving(from.ID)
	title := w.Row(
		w.Row(w.Title(from.Name+" to "+l.other(from).Name, 19), w.Tag("", p.lengthOf(legs), theme.Raised, theme.Ink)).Grow(),
		w.Glyph("pencil", "Edit", p.edit), w.Glyph("trash-2", "Delete", p.remove),
	).Gap(2)
	body := w.Column(w.Each(legs, func(leg journey.Leg) w.Node {
		parts := []string{cmp.Or(strings.Join(leg.Terrain, " and "), "open country"), "by " + string(leg.Path)}
		if leg.Path == journey.NoPath {
			parts[1] = "with no path"
		}
		for _, trait := range p.Campaign().Spec().Traits {
			if leg.Traits.Has(trait.Key) && !trait.Unused {
				parts = append(parts, strings.ToLower(trait.Label))
			}
		}
		return w.Text(p.lengthOf([]journey.Leg{leg}) + " · " + strings.Join(parts, ", ") + encounters(leg.Encounters)).Size(13).Wrap()
	})...).Gap(2)
	return panel(l.Key(), title, body, w.Flow())
}

func (p *page) lengthOf(legs []journey.Leg) string {
	travel := journey.Of(p.Campaign().Spec())
	var length form.Figure
	for i := range legs {
		length += travel.LengthOf(&legs[i])
	}
	return travel.Words(length)
}
