package audience

import (
	"cmp"
	"maps"
	"slices"

	"bivouac/model"
	"bivouac/model/procedure/journey"
)

// Land is what one party knows of the map. It has no distances.
type Land struct {
	Places []Landmark // in the order in which they learned of them
	Ways   []Way      // in the order in which they were first taken
	// Here is the place that they are at or, if Left, last were. Toward is where they are bound, if they know.
	Here, Toward model.ID
	Left         bool
}

// Landmark is a known place.
type Landmark struct {
	ID          model.ID
	Name        string
	At          model.Point // if the GM has positioned it
	first, Last int64       // these only put its first and latest mentions in order
}

// Way is two places between which the party has gone. A route that it hasn't taken stays
// unknown even if its ends are known, since it may be a hidden pass.
type Way struct {
	Ends    [2]model.ID
	Path    journey.Path
	Session int // in which it was last taken, and when
	At      model.Time
	first   int64
}

// memory is a Land being worked out.
type memory struct {
	places       map[model.ID]Landmark
	ways         map[[2]model.ID]Way
	here, toward model.ID
	left         bool // by a route
	strayed      bool // by way of somewhere that they don't know of
}

// Land follows a party through the outline. Whoever comes over from another brings what that one knew.
func (v *View) Land(party model.ID) Land {
	memories := map[model.ID]*memory{}
	of := func(id model.ID) *memory {
		if memories[id] == nil {
			memories[id] = &memory{places: map[model.ID]Landmark{}, ways: map[[2]model.ID]Way{}}
		}
		return memories[id]
	}
	first := of(model.NthID(v.truth.Seed, "party", 1))
	first.here = v.origin.ID
	first.note(v.origin.ID, 0)
	for i := range v.outline {
		e := &v.outline[i]
		m, told := of(e.Party), !v.secrets.Cover(&e.Fact)
		switch place, news := v.arrivals[e.ID]; {
		case e.Kind == model.Regrouped && told:
			m.learnFrom(of(e.About))
		case e.Kind == model.Learned && told:
			m.note(e.About, e.ID)
		case e.Kind == setOut && told:
			m.toward = v.headings[e.ID].ID
		case news && v.country[place.ID]:
			m.left = true
		case news:
			v.arrive(m, place.ID, e)
		case e.Kind == model.Arrived && !told:
			m.strayed = true
		}
	}
	return v.chart(of(party))
}

func (m *memory) note(place model.ID, entry int64) {
	known, before := m.places[place]
	if !before {
		known.first = entry
	}
	m.places[place] = Landmark{ID: place, first: known.first, Last: max(known.Last, entry)}
}

func (m *memory) learnFrom(other *memory) {
	if len(m.places) == 0 {
		m.here, m.left = other.here, other.left
	}
	for id, place := range other.places {
		m.note(id, place.first)
		m.note(id, place.Last)
	}
	for ends, way := range other.ways {
		if ours, known := m.ways[ends]; !known || ours.At < way.At {
			m.ways[ends] = way
		}
	}
}

func (v *View) arrive(m *memory, place model.ID, e *model.Entry) {
	ends := [2]model.ID{m.here, place}
	slices.SortFunc(ends[:], model.CompareIDs)
	// The campaign's first place is set, and not travelled to.
	if m.here != place && (e.At > 0 || m.left) {
		way := Way{Ends: ends, Path: cmp.Or(m.ways[ends].Path, journey.NoPath), Session: e.Session, At: e.At, first: cmp.Or(m.ways[ends].first, e.ID)}
		if route := journey.Between(v.truth, m.here, place); route != nil && m.left && !m.strayed {
			way.Path = slices.MaxFunc(route.Legs, func(a, b journey.Leg) int { return cmp.Compare(a.Distance, b.Distance) }).Path
		}
		m.ways[ends] = way
	}
	m.note(place, e.ID)
	if m.here, m.left, m.strayed = place, false, false; m.toward == place {
		m.toward = model.ID{}
	}
}

// chart names what is remembered, leaving out the places that are gone.
func (v *View) chart(m *memory) Land {
	land, shown := Land{Here: m.here, Toward: m.toward, Left: m.left}, map[model.ID]bool{}
	for _, place := range v.truth.Places {
		if known, ours := m.places[place.ID]; ours && v.Knows(place.ID) && !v.Nameless(place) {
			known.Name, known.At = place.Name, place.At
			land.Places, shown[place.ID] = append(land.Places, known), true
		}
	}
	slices.SortFunc(land.Places, func(a, b Landmark) int { return cmp.Compare(a.first, b.first) })
	land.Ways = slices.DeleteFunc(slices.Collect(maps.Values(m.ways)), func(w Way) bool { return !shown[w.Ends[0]] || !shown[w.Ends[1]] })
	slices.SortFunc(land.Ways, func(a, b Way) int { return cmp.Compare(a.first, b.first) })
	return land
}
