package atlas

import (
	"slices"
)

// The lengths at which routes are laid out, in the map's units.
const (
	shortestLink = 140
	usualLink    = 220
	longestLink  = 900
)

// layout finds positions for the places that have none. The same map always gets the same ones.
type layout struct {
	scale   float64 // the map's units for one of distance
	settled map[*spot]bool
}

// layOut grows the map outwards from the places that the GM has positioned.
// Each group that no route joins to those goes on shelves below them.
func layOut(ch *chart) {
	l := layout{scale: scaleOf(ch), settled: map[*spot]bool{}}
	placed := slices.DeleteFunc(slices.Clone(ch.spots), func(s *spot) bool { return !s.placed() })
	if len(placed) == len(ch.spots) {
		return
	}
	var groups [][]*spot
	taken := box{}
	if len(placed) > 0 {
		taken = extent(l.grow(placed))
	}
	for _, joined := range []bool{true, false} {
		for _, s := range ch.spots {
			if !l.settled[s] && joined == (len(s.links) > 0) {
				groups = append(groups, l.grow([]*spot{s}))
			}
		}
	}
	width := 800.0
	for width*width < float64(len(ch.spots))*usualLink*usualLink {
		width *= 2 // in few steps, so that one more place seldom reflows the shelves
	}
	shelve(groups, taken, width)
}

// scaleOf follows the routes whose ends the GM has positioned or, without any, gives a middling route the usual length.
func scaleOf(ch *chart) float64 {
	var lengths []float64
	var drawn, travelled float64
	for _, l := range ch.links {
		lengths = append(lengths, l.length)
		if l.from.placed() && l.to.placed() {
			drawn, travelled = drawn+l.from.pos.minus(l.to.pos).length(), travelled+l.length
		}
	}
	switch {
	case drawn > 0:
		return drawn / travelled
	case len(lengths) == 0:
		return 1
	}
	slices.Sort(lengths)
	return usualLink / lengths[len(lengths)/2]
}

func (l *layout) span(route *link) float64 {
	return max(shortestLink, min(longestLink, route.length*l.scale))
}

// grow positions all that can be reached from some spots, and returns them with those.
func (l *layout) grow(group []*spot) []*spot {
	others, seeds := crowd{}, len(group)
	for _, s := range group {
		l.settled[s] = true
		others.add(s)
	}
	ties := map[*spot][]tie{}
	for i := 0; i < len(group); i++ {
		for _, route := range group[i].links {
			s := route.other(group[i])
			if l.settled[s] {
				continue
			}
			ties[s] = l.tiesOf(s)
			s.pos = others.roomNear(group[i].pos, l.span(route), func(p vec) float64 { return l.strain(p, ties[s]) })
			l.settled[s], group = true, append(group, s)
			others.add(s)
		}
	}
	if seeds == 1 && len(group) >= largeGroup {
		ties[group[0]] = l.tiesOf(group[0])
		l.unfold(group, ties)
		others = spreadOut(group[:seeds], group[seeds:])
	}
	const passes = 20
	for range passes {
		for _, s := range group[seeds:] {
			others.remove(s)
			if p := eased(s.pos, ties[s]); others.hasRoom(p) {
				s.pos = p
			}
			others.add(s)
		}
	}
	return group
}

// shelve puts groups in rows, below an area that is taken.
func shelve(groups [][]*spot, taken box, width float64) {
	gap := elbowRoom.times(1.4)
	at := vec{taken.min.x, taken.max.y + gap.y}
	bottom := at.y
	for _, group := range groups {
		area := extent(group)
		if at.x > taken.min.x && at.x+area.size().x > taken.min.x+width {
			at = vec{taken.min.x, bottom + gap.y}
		}
		for _, s := range group {
			s.pos = ofPoint(s.pos.plus(at).minus(area.min).point())
		}
		bottom = max(bottom, at.y+area.size().y)
		at.x += area.size().x + gap.x
	}
}
