package summary

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/persistence"
)

// place is where the players believe a party to be: a secret move leaves them
// where they were, even if it was made by the party that this one split off from.
func (a *audience) place(p *model.Party) (string, error) {
	name, settled := p.Place, false
	for q := (persistence.Query{Parties: []model.ID{p.ID}, Kinds: []model.FactKind{model.Arrived}}); ; {
		err := a.backwards(q, func(e *persistence.Entry) bool {
			if settled = !e.Secret; !settled {
				name = e.Why
			}
			return !settled
		})
		origin := a.moves.origins[q.Parties[0]]
		if err != nil || settled || origin == nil {
			return name, err
		}
		q.Parties, q.Before = []model.ID{origin.from}, origin.first
	}
}

// ancestry is a party, and those that it split off from.
func (m moves) ancestry(party model.ID) []model.ID {
	ids := []model.ID{party}
	for origin := m.origins[party]; origin != nil; origin = m.origins[origin.from] {
		ids = append(ids, origin.from)
	}
	return ids
}

// arrival is an entry that put a party in a place.
type arrival struct {
	entry int64
	place string
}

// itineraries are each party's public arrivals, the newest first.
type itineraries map[model.ID][]arrival

func (a *audience) itineraries(q persistence.Query) (itineraries, error) {
	all := itineraries{}
	q.Kinds, q.Public = []model.FactKind{model.Arrived}, true
	return all, a.backwards(q, func(e *persistence.Entry) bool {
		all[e.Party] = append(all[e.Party], arrival{e.ID, e.What})
		return true
	})
}

// town is the settlement where the players believe a party to have been at an entry, if any.
func (c *chronicle) town(party model.ID, entry int64) string {
	name, arrivals := model.FirstPlace, c.itineraries[party]
	i, _ := slices.BinarySearchFunc(arrivals, entry, func(a arrival, entry int64) int { return cmp.Compare(entry, a.entry) })
	if i < len(arrivals) {
		name = arrivals[i].place
	} else if origin := c.moves.origins[party]; origin != nil {
		return c.town(origin.from, origin.first)
	}
	settlement, seen := c.settlements[name]
	if !seen {
		place, _ := c.campaign.PlaceNamed(name)
		settlement, c.settlements[name] = place.Settlement, place.Settlement
	}
	if !settlement {
		return ""
	}
	return name
}
