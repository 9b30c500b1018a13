package atlas

import (
	"cmp"
	"slices"
)

// tie is how far another spot should be from the one being laid out.
type tie struct {
	to       *spot
	distance float64
}

// tiesOf lists the spots nearest by the routes. Those beyond its neighbours keep a ring of routes from folding up.
func (l *layout) tiesOf(s *spot) (ties []tie) {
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
func (l *layout) strain(p vec, ties []tie) (total float64) {
	for _, t := range ties {
		if l.settled[t.to] {
			step := p.minus(t.to.pos)
			off, steep := step.length()/t.distance-1, step.y/t.distance
			total += off*off + 0.02*steep*steep
		}
	}
	return total
}

// eased is the mean of where each tie would have a point, with the short ones counting most.
func eased(p vec, ties []tie) vec {
	var sum vec
	var weights float64
	for _, t := range ties {
		weight := 1 / (t.distance * t.distance)
		sum, weights = sum.plus(t.to.pos.plus(p.minus(t.to.pos).unit().times(t.distance)).times(weight)), weights+weight
	}
	return sum.times(1 / weights)
}
