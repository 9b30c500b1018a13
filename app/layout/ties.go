package layout

import (
	"cmp"
	"slices"
)

// tie is how far another spot should be from the one being laid out.
type tie struct {
	to       *Spot
	distance float64
}

// tiesOf lists the spots nearest by the routes. Those beyond its neighbours keep a ring of routes from folding up.
func (l *layout) tiesOf(s *Spot) (ties []tie) {
	const most = 16
	frontier := []tie{{s, 0}}
	for len(frontier) > 0 && len(ties) <= most {
		nearest := slices.MinFunc(frontier, func(a, b tie) int { return cmp.Compare(a.distance, b.distance) })
		frontier = slices.DeleteFunc(frontier, func(t tie) bool { return t.to == nearest.to })
		ties = append(ties, nearest)
		for _, route := range nearest.to.links[:min(most, len(nearest.to.links))] {
			next := route.other(nearest.to)
			if !slices.ContainsFunc(ties, func(t tie) bool { return t.to == next }) {
				frontier = append(frontier, tie{next, nearest.distance + l.span(route)})
			}
		}
	}
	const winding = 0.9 // a way through other places is seldom straight
	for i, t := range ties {
		if !slices.ContainsFunc(s.links, func(route *link) bool { return route.other(s) == t.to }) {
			ties[i].distance *= winding
		}
	}
	return ties[1:]
}

// strain is how badly a point suits the ties to what is settled. It leans to a wide map, as the window is.
func (l *layout) strain(p Point, ties []tie) (total float64) {
	for _, t := range ties {
		if l.settled[t.to] {
			step := p - t.to.At
			off, steep := length(step)/t.distance-1, imag(step)/t.distance
			total += off*off + 0.02*steep*steep
		}
	}
	return total
}

// eased is the mean of where each tie would have a point, with the short ones counting most.
func eased(p Point, ties []tie) Point {
	var sum Point
	var weights float64
	for _, t := range ties {
		weight := 1 / (t.distance * t.distance)
		sum, weights = sum+scaled((t.to.At+scaled(unit((p-t.to.At)), t.distance)), weight), weights+weight
	}
	return scaled(sum, 1/weights)
}
