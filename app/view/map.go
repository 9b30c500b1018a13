package view

import "slices"

// MapType is the size of the map's lettering, in its own units.
const MapType = 14.0

// Map is the places that a party knows, ready to draw. One without Marks isn't shown.
type Map struct {
	Width, Height float64
	Ways          []Way
	Marks         []Mark
}

// Equal reports whether two maps look the same.
func (m Map) Equal(o Map) bool {
	return m.Width == o.Width && m.Height == o.Height && slices.Equal(m.Ways, o.Ways) && slices.Equal(m.Marks, o.Marks)
}

// Point is a position on it, from the top left.
type Point struct{ X, Y float64 }

// Mark is a place, or the party between places.
type Mark struct {
	At    Point
	Name  string
	Label Point // the middle of the name
	Here  bool
}

// Way is a line that the party has travelled.
type Way struct {
	From, To Point
	// Dash and Gap are its pattern: none for a road, dashes for a trail, and dots for no path.
	Dash, Gap float64
	Trail     bool // it was taken in the time that the summary covers
}
