package atlas

import (
	"math"
	"slices"
)

// elbowRoom is what a place and its name need around them, in the map's units.
var elbowRoom = vec{130, 80}

// crowd is spots by the cell that they are in, so that finding room looks only at those nearby.
type crowd map[[2]int][]*spot

func cellOf(p vec) [2]int {
	return [2]int{int(math.Floor(p.x / elbowRoom.x)), int(math.Floor(p.y / elbowRoom.y))}
}

func (c crowd) add(s *spot) { c[cellOf(s.pos)] = append(c[cellOf(s.pos)], s) }

func (c crowd) remove(s *spot) {
	c[cellOf(s.pos)] = slices.DeleteFunc(c[cellOf(s.pos)], func(o *spot) bool { return o == s })
}

func (c crowd) hasRoom(p vec) bool {
	cell := cellOf(p)
	for i := range 9 {
		for _, s := range c[[2]int{cell[0] + i%3 - 1, cell[1] + i/3 - 1}] {
			if math.Abs(s.pos.x-p.x) < elbowRoom.x && math.Abs(s.pos.y-p.y) < elbowRoom.y {
				return false
			}
		}
	}
	return true
}

// roomNear is the best point that has room, on the smallest ring around another that has any.
func (c crowd) roomNear(middle vec, radius float64, cost func(vec) float64) (best vec) {
	const bearings = 24
	least := math.Inf(1)
	for ; math.IsInf(least, 1); radius += max(elbowRoom.y/2, radius/8) {
		for i := range bearings {
			p := middle.plus(heading(2 * math.Pi * float64(i) / bearings).times(radius))
			if c.hasRoom(p) && cost(p) < least {
				best, least = p, cost(p)
			}
		}
	}
	return best
}
