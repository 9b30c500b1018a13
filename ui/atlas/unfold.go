package atlas

import (
	"cmp"
	"math"
	"slices"
)

// largeGroup is the size from which a group that is grown place by place tends to double back on itself.
const largeGroup = 30

// unfold positions a group afresh, around its first spot, by how far each is from those at its extremes (FastMap).
func (l *layout) unfold(group []*spot, ties map[*spot][]tie) {
	anchor := group[0].pos
	across := l.axis(group, nil)
	down := l.axis(group, across)
	for i, s := range group {
		// The nudge parts those that are equally far from everything, as the ends of a fork are.
		s.pos = vec{across[s], down[s]}.plus(heading(float64(i)).times(10))
	}
	const passes = 40
	for range passes {
		for _, s := range group {
			s.pos = eased(s.pos, ties[s])
		}
	}
	shift := anchor.minus(group[0].pos)
	for _, s := range group {
		s.pos = s.pos.plus(shift)
	}
	group[0].pos = anchor
}

// axis is each spot's position along the line between the two that are furthest apart, in what an earlier axis leaves unexplained.
func (l *layout) axis(group []*spot, earlier map[*spot]float64) map[*spot]float64 {
	squaresFrom := func(from *spot) (squares map[*spot]float64, furthest *spot) {
		squares = l.distancesFrom(from)
		for s, distance := range squares {
			explained := earlier[s] - earlier[from]
			squares[s] = max(0, distance*distance-explained*explained)
		}
		return squares, slices.MaxFunc(group, func(a, b *spot) int { return cmp.Compare(squares[a], squares[b]) })
	}
	_, start := squaresFrom(group[0])
	fromStart, end := squaresFrom(start)
	fromEnd, _ := squaresFrom(end)
	length, positions := max(shortestLink, math.Sqrt(fromStart[end])), map[*spot]float64{}
	for _, s := range group {
		positions[s] = (fromStart[s] - fromEnd[s]) / (2 * length)
	}
	return positions
}

func (l *layout) distancesFrom(start *spot) map[*spot]float64 {
	distances, waiting := map[*spot]float64{start: 0}, map[*spot]bool{}
	for queue := []*spot{start}; len(queue) > 0; queue = queue[1:] {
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
func spreadOut(fixed, free []*spot) crowd {
	others := crowd{}
	for _, s := range fixed {
		others.add(s)
	}
	for _, s := range free {
		if !others.hasRoom(s.pos) {
			s.pos = others.roomNear(s.pos, elbowRoom.y/2, func(vec) float64 { return 0 })
		}
		others.add(s)
	}
	return others
}
