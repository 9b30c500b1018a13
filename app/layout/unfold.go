package layout

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// largeGroup is the size from which a group that is grown place by place tends to double back on itself.
const largeGroup = 30

// unfold positions a group afresh, around its first spot, by how far each is from those at its extremes (FastMap).
func (l *layout) unfold(group []*Spot, ties map[*Spot][]tie) {
	anchor := group[0].At
	across := l.axis(group, nil)
	down := l.axis(group, across)
	for i, s := range group {
		// The nudge parts those that are equally far from everything, as the ends of a fork are.
		s.At = complex(across[s], down[s]) + cmplx.Rect(10, float64(i))
	}
	const passes = 40
	for range passes {
		for _, s := range group {
			s.At = eased(s.At, ties[s])
		}
	}
	shift := anchor - group[0].At
	for _, s := range group {
		s.At += shift
	}
	group[0].At = anchor
}

// axis is each spot's position along the line between the two that are furthest apart, in what an earlier axis leaves unexplained.
func (l *layout) axis(group []*Spot, earlier map[*Spot]float64) map[*Spot]float64 {
	squaresFrom := func(from *Spot) (squares map[*Spot]float64, furthest *Spot) {
		squares = l.distancesFrom(from)
		for s, distance := range squares {
			explained := earlier[s] - earlier[from]
			squares[s] = max(0, distance*distance-explained*explained)
		}
		return squares, slices.MaxFunc(group, func(a, b *Spot) int { return cmp.Compare(squares[a], squares[b]) })
	}
	_, start := squaresFrom(group[0])
	fromStart, end := squaresFrom(start)
	fromEnd, _ := squaresFrom(end)
	length, positions := max(shortestLink, math.Sqrt(fromStart[end])), map[*Spot]float64{}
	for _, s := range group {
		positions[s] = (fromStart[s] - fromEnd[s]) / (2 * length)
	}
	return positions
}

func (l *layout) distancesFrom(start *Spot) map[*Spot]float64 {
	distances, waiting := map[*Spot]float64{start: 0}, map[*Spot]bool{}
	for queue := []*Spot{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		waiting[s] = false
		for _, route := range s.links {
			next, distance := route.other(s), distances[s]+l.span(route)
			if known, reached := distances[next]; reached && known <= distance {
				continue
			}
			if distances[next] = distance; !waiting[next] {
				queue, waiting[next] = append(queue, next), true
			}
		}
	}
	return distances
}

// spreadOut moves each free spot that overlaps another to the nearest room.
func spreadOut(fixed, free []*Spot) crowd {
	others := crowd{}
	for _, s := range fixed {
		others.add(s)
	}
	for _, s := range free {
		if !others.hasRoom(s.At) {
			s.At = others.roomNear(s.At, imag(ElbowRoom)/2, func(Point) float64 { return 0 })
		}
		others.add(s)
	}
	return others
}
