// Package layout finds positions for the places of a map, the GM's or the players'.
package layout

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
	settled map[*Spot]bool
}

// Arrange grows the map outwards from the places that the GM has positioned.
// Each group that no route joins to those goes on shelves below them.
func Arrange(spots []*Spot) {
	l := layout{scale: scaleOf(spots), settled: map[*Spot]bool{}}
	placed := slices.DeleteFunc(slices.Clone(spots), func(s *Spot) bool { return !s.Fixed })
	if len(placed) == len(spots) {
		return
	}
	var groups [][]*Spot
	var low, high Point
	if len(placed) > 0 {
		low, high = Extent(l.grow(placed))
	}
	for _, joined := range []bool{true, false} {
		for _, s := range spots {
			if !l.settled[s] && joined == (len(s.links) > 0) {
				groups = append(groups, l.grow([]*Spot{s}))
			}
		}
	}
	width := 800.0
	for width*width < float64(len(spots))*usualLink*usualLink {
		width *= 2 // in few steps, so that one more place seldom reflows the shelves
	}
	shelve(groups, complex(real(low), imag(high)), width)
}

// scaleOf follows the routes whose ends the GM has positioned or, without any, gives a middling route the usual length.
func scaleOf(spots []*Spot) float64 {
	var lengths []float64
	var drawn, travelled float64
	var links []*link
	for _, s := range spots {
		links = append(links, slices.DeleteFunc(slices.Clone(s.links), func(l *link) bool { return l.from != s })...)
	}
	for _, l := range links {
		lengths = append(lengths, l.length)
		if l.from.Fixed && l.to.Fixed {
			drawn, travelled = drawn+length((l.from.At-l.to.At)), travelled+l.length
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
func (l *layout) grow(group []*Spot) []*Spot {
	others, seeds := crowd{}, len(group)
	for _, s := range group {
		l.settled[s] = true
		others.add(s)
	}
	ties := map[*Spot][]tie{}
	for i := 0; i < len(group); i++ {
		for _, route := range group[i].links {
			s := route.other(group[i])
			if l.settled[s] {
				continue
			}
			ties[s] = l.tiesOf(s)
			s.At = others.roomNear(group[i].At, l.span(route), func(p Point) float64 { return l.strain(p, ties[s]) })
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
			if p := eased(s.At, ties[s]); others.hasRoom(p) {
				s.At = p
			}
			others.add(s)
		}
	}
	return group
}

// shelve puts groups in rows, below the bottom left corner of what is taken.
func shelve(groups [][]*Spot, corner Point, width float64) {
	const gap = ElbowRoom * 1.4
	left, bottom := real(corner), imag(corner)+imag(gap)
	at := complex(left, bottom)
	for _, group := range groups {
		low, high := Extent(group)
		if real(at) > left && real(at+high-low) > left+width {
			at = complex(left, bottom+imag(gap))
		}
		for _, s := range group {
			s.At += at - low
		}
		bottom = max(bottom, imag(at+high-low))
		at += complex(real(high-low+gap), 0)
	}
}
