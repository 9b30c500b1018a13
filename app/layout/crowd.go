package layout

import (
	"math"
	"math/cmplx"
	"slices"
)

// ElbowRoom is what a place and its name need around them, in the map's units.
const ElbowRoom = complex(130, 80)

// crowd is spots by the cell that they are in, so that finding room looks only at those nearby.
type crowd map[[2]int][]*Spot

func cellOf(p Point) [2]int {
	return [2]int{int(math.Floor(real(p) / real(ElbowRoom))), int(math.Floor(imag(p) / imag(ElbowRoom)))}
}

func (c crowd) add(s *Spot) { c[cellOf(s.At)] = append(c[cellOf(s.At)], s) }

func (c crowd) remove(s *Spot) {
	c[cellOf(s.At)] = slices.DeleteFunc(c[cellOf(s.At)], func(o *Spot) bool { return o == s })
}

func (c crowd) hasRoom(p Point) bool {
	cell := cellOf(p)
	for i := range 9 {
		for _, s := range c[[2]int{cell[0] + i%3 - 1, cell[1] + i/3 - 1}] {
			if math.Abs(real(s.At)-real(p)) < real(ElbowRoom) && math.Abs(imag(s.At)-imag(p)) < imag(ElbowRoom) {
				return false
			}
		}
	}
	return true
}

// roomNear is the best point that has room, on the smallest ring around another that has any.
func (c crowd) roomNear(middle Point, radius float64, cost func(Point) float64) (best Point) {
	const bearings = 24
	least := math.Inf(1)
	for ; math.IsInf(least, 1); radius += max(imag(ElbowRoom)/2, radius/8) {
		for i := range bearings {
			p := middle + cmplx.Rect(radius, 2*math.Pi*float64(i)/bearings)
			if c.hasRoom(p) && cost(p) < least {
				best, least = p, cost(p)
			}
		}
	}
	return best
}
