package layout

import "math"

// Point is a position or a step: across is its real part, and down its imaginary one.
type Point = complex128

// Spot is a place on a map.
type Spot struct {
	At    Point
	Fixed bool // the GM has positioned it
	links []*link
}

type link struct {
	from, to *Spot
	length   float64
}

// Join puts a route between two spots. Its length is in any unit, and above 0.
func Join(from, to *Spot, length float64) {
	l := &link{from, to, length}
	from.links, to.links = append(from.links, l), append(to.links, l)
}

func (l *link) other(end *Spot) *Spot {
	if end == l.from {
		return l.to
	}
	return l.from
}

func scaled(p Point, k float64) Point { return p * complex(k, 0) }

func length(p Point) float64 { return math.Sqrt(real(p)*real(p) + imag(p)*imag(p)) }

func unit(p Point) Point { return scaled(p, 1/max(length(p), 1e-9)) }

// Extent is the top left and the bottom right of some spots.
func Extent(spots []*Spot) (low, high Point) {
	low, high = spots[0].At, spots[0].At
	for _, s := range spots {
		low = complex(min(real(low), real(s.At)), min(imag(low), imag(s.At)))
		high = complex(max(real(high), real(s.At)), max(imag(high), imag(s.At)))
	}
	return low, high
}

// RoomNear is the point that costs least, on the smallest ring around another that has any clear of the spots.
func RoomNear(spots []*Spot, middle Point, radius float64, cost func(Point) float64) Point {
	others := crowd{}
	for _, s := range spots {
		others.add(s)
	}
	return others.roomNear(middle, radius, cost)
}
