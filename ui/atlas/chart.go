package atlas

import (
	"cmp"
	"slices"

	"bivouac/app/layout"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/procedure/journey"
)

// chart is a campaign's places and routes, each with a position.
type chart struct {
	spots []*spot // oldest first
	byID  map[model.ID]*spot
	links []*link
	// of is the campaign that it was made from.
	of   *model.Campaign
	left model.ID // the place that is left off it, if any
}

// spot is a place, and where it is shown.
type spot struct {
	model.Place
	pos   vec
	links []*link
}

// link is a route between two spots.
type link struct {
	*journey.Route
	from, to *spot
	lengths  []float64 // of its legs
	length   float64
}

func (s *spot) placed() bool { return s.At != model.Point{} }

func (l *link) other(end *spot) *spot {
	if end == l.from {
		return l.to
	}
	return l.from
}

// vestige is the wilderness that every campaign starts in, once all have left it and nothing has been made of it; or nothing.
func vestige(c *model.Campaign) model.ID {
	origin := c.Origin()
	if now, _ := c.Place(origin.ID); now != origin || slices.ContainsFunc(c.Parties, func(p *model.Party) bool { return p.Place == origin.ID }) ||
		slices.ContainsFunc(journey.Routes(c), func(r *journey.Route) bool { return r.From == origin.ID || r.To == origin.ID }) {
		return model.ID{}
	}
	return origin.ID
}

func newChart(c *model.Campaign) *chart {
	ch := &chart{of: c, left: vestige(c), byID: make(map[model.ID]*spot, len(c.Places))}
	for _, place := range c.Places {
		if place.ID == ch.left {
			continue
		}
		s := &spot{Place: place, pos: ofPoint(place.At)}
		ch.spots, ch.byID[place.ID] = append(ch.spots, s), s
	}
	ch.sortByAge()
	travel := journey.Of(c.Spec())
	for _, route := range journey.Routes(c) {
		l := &link{Route: route, from: ch.byID[route.From], to: ch.byID[route.To]}
		if l.from == nil || l.to == nil {
			continue
		}
		for i := range route.Legs {
			length := max(travel.LengthOf(&route.Legs[i]).Number(), 1e-3)
			l.lengths, l.length = append(l.lengths, length), l.length+length
		}
		ch.links, l.from.links, l.to.links = append(ch.links, l), append(l.from.links, l), append(l.to.links, l)
	}
	ch.layOut()
	return ch
}

// plan is the spots as the layout has them, in their order.
func (ch *chart) plan() (plan []*layout.Spot) {
	of := make(map[*spot]*layout.Spot, len(ch.spots))
	for _, s := range ch.spots {
		of[s] = &layout.Spot{At: complex(s.pos.x, s.pos.y), Fixed: s.placed()}
		plan = append(plan, of[s])
	}
	for _, l := range ch.links {
		layout.Join(of[l.from], of[l.to], l.length)
	}
	return plan
}

func (ch *chart) layOut() {
	plan := ch.plan()
	layout.Arrange(plan)
	for i, s := range ch.spots {
		s.pos = ofPoint(vec{real(plan[i].At), imag(plan[i].At)}.point())
	}
}

// sortByAge puts the places in the order of their making, so that a new one, or a new name, doesn't shuffle the layout.
func (ch *chart) sortByAge() {
	age := map[model.ID]int{}
	for n := range min(ch.of.Serials.Places, 2*model.MaxPlaces) + 1 {
		age[model.NthID(ch.of.Seed, "place", n)] = n
	}
	slices.SortStableFunc(ch.spots, func(a, b *spot) int { return cmp.Compare(age[a.ID], age[b.ID]) })
}

// suits reports whether a campaign has the same map, as it does after most actions.
func (ch *chart) suits(c *model.Campaign) bool {
	return ch.of == c || ch.of.Rules == c.Rules && ch.left == vestige(c) && slices.Equal(ch.of.Places, c.Places) && slices.Equal(journey.Routes(ch.of), journey.Routes(c))
}

func extent(spots []*spot) box {
	area := nowhere
	for _, s := range spots {
		area = area.with(s.pos)
	}
	return area
}

// laidOut is where the places that have no position of their own are shown.
func (ch *chart) laidOut() command.Positions {
	positions := command.Positions{}
	for _, s := range ch.spots {
		if !s.placed() {
			positions[s.ID] = s.pos.point()
		}
	}
	return positions
}

// joining finds the route between two places, or returns nil.
func (ch *chart) joining(a, b model.ID) *link {
	if s := ch.byID[a]; s != nil {
		for _, l := range s.links {
			if l.other(s).ID == b {
				return l
			}
		}
	}
	return nil
}

// next is the nearest place that lies roughly in a direction from another, or nil.
func (ch *chart) next(from *spot, direction vec) (nearest *spot) {
	var least float64
	for _, s := range ch.spots {
		step := s.pos.minus(from.pos)
		ahead := step.dot(direction)
		cost := ahead + 2*step.minus(direction.times(ahead)).length()
		if ahead > 0 && (nearest == nil || cost < least) {
			nearest, least = s, cost
		}
	}
	return nearest
}
