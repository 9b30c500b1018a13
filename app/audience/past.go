package audience

import (
	"sort"

	"bivouac/model"
)

// OutlineKinds are the facts from which the players' idea of who is where is worked out.
var OutlineKinds = []model.FactKind{model.Joined, model.Regrouped, model.Arrived, model.Entered, model.Described, model.Learned, setOut}

// setOut is the journey's own fact, which has the distance. The players get it as model.Headed.
const setOut model.FactKind = "set-out"

// past is what the players have seen of parties and places.
type past struct {
	origin   model.Place
	stays    map[model.ID][]stay   // by party, in order
	arrivals map[int64]model.Place // the entries that brought a party somewhere new to its players
	heardOf  map[model.ID]bool
	headings map[int64]model.Place // where each setting out was for, if they knew of the place then
	country  map[model.ID]bool     // the stretches between places
	names    map[model.ID]string   // of the places that they have heard of
	named    map[string]model.ID
	lastSeen map[model.ID]model.ID // each character's party
}

// stay is where a party is taken to be from an entry on, under the name and nature that the place had then.
type stay struct {
	from  int64
	since model.Time
	place model.Place
}

// hideStrangers adds to the secrets each party that nobody known has ever been in, and that isn't followed now.
func (v *View) hideStrangers(c *model.Campaign, outline []model.Entry) {
	peopled := map[model.ID]bool{model.NthID(c.Seed, "party", 1): true}
	for i := range outline {
		if e := &outline[i]; (e.Kind == model.Joined || e.Kind == model.Regrouped) && !v.secrets[e.Who.ID] {
			peopled[e.Party] = true
		}
	}
	for _, p := range c.Parties {
		peopled[p.ID] = peopled[p.ID] || !c.Conceals(p)
		for _, id := range p.Lineage() {
			v.secrets[id] = v.secrets[id] || !peopled[id]
		}
	}
}

// follow reads the outline as the players would have.
func (v *View) follow(c *model.Campaign, outline []model.Entry) past {
	p := past{
		origin: c.Origin(), stays: map[model.ID][]stay{}, arrivals: map[int64]model.Place{},
		heardOf: map[model.ID]bool{c.Origin().ID: true}, lastSeen: map[model.ID]model.ID{},
		headings: map[int64]model.Place{}, country: map[model.ID]bool{}, names: map[model.ID]string{}, named: map[string]model.ID{},
	}
	for i := range outline {
		e := &outline[i]
		told := !v.secrets.Cover(&e.Fact)
		place := model.Place{Thing: model.Thing{ID: e.About}, Name: e.What, Settlement: e.N == 1}
		switch e.Kind {
		case model.Joined, model.Regrouped:
			p.meet(e, told)
		case model.Described:
			if !v.secrets[place.ID] {
				p.describe(e, place)
				p.hear(place, p.heardOf[place.ID])
			}
		case setOut:
			if id := p.named[e.What]; p.names[id] == e.What {
				p.headings[e.ID] = model.Place{Thing: model.Thing{ID: id}, Name: e.What}
			}
		case model.Learned:
			p.hear(place, told)
		case model.Arrived, model.Entered:
			if e.Source != (model.ID{}) { // it met another party, wherever the players take that to be
				place = p.Whereabouts(e.Source, e.ID)
			}
			if told && place.ID != p.Whereabouts(e.Party, e.ID).ID {
				p.stays[e.Party] = append(p.stays[e.Party], stay{e.ID, e.At, place})
				p.arrivals[e.ID], p.country[place.ID] = place, p.country[place.ID] || e.Kind == model.Entered
				p.hear(place, true)
			}
		}
	}
	return p
}

func (p *past) hear(place model.Place, told bool) {
	if told {
		p.heardOf[place.ID], p.names[place.ID], p.named[place.Name] = true, place.Name, place.ID
	}
}

// Nameless reports whether a place is only the open country.
func (p *past) Nameless(place model.Place) bool {
	return p.country[place.ID] || place.Name == model.FirstPlace
}

// meet notes someone coming into a party. A new party starts where the one that they left is taken to be.
func (p *past) meet(e *model.Entry, told bool) {
	if told {
		p.lastSeen[e.Who.ID] = e.Party
	}
	if p.stays[e.Party] == nil {
		p.stays[e.Party] = []stay{{since: -1, place: p.Whereabouts(e.About, e.ID)}}
	}
}

// describe changes a place from now on. A change made on arriving, such as a mended name, goes for the arrival too.
func (p *past) describe(e *model.Entry, place model.Place) {
	if place.ID == p.origin.ID && p.stays[e.Party] == nil {
		p.stays[e.Party] = []stay{{since: -1, place: p.origin}}
	}
	for party, stays := range p.stays {
		switch last := &stays[len(stays)-1]; {
		case last.place.ID != place.ID:
		case party == e.Party && last.since == e.At:
			last.place, p.arrivals[last.from] = place, place
		default:
			p.stays[party] = append(stays, stay{e.ID, -1, place})
		}
	}
}

// Whereabouts is where the players take a party to have been at an entry. A secret move leaves it where it was.
func (p *past) Whereabouts(party model.ID, entry int64) model.Place {
	stays := p.stays[party]
	i := sort.Search(len(stays), func(i int) bool { return stays[i].from > entry })
	if i == 0 {
		return p.origin
	}
	return stays[i-1].place
}
