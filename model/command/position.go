package command

import (
	"slices"

	"bivouac/model"
)

// Positions are where places are to be on the map.
type Positions map[model.ID]model.Point

func (positions Positions) apply(c *model.Campaign) {
	c.Places = slices.Clone(c.Places)
	for i := range c.Places {
		if at, given := positions[c.Places[i].ID]; given {
			c.Places[i].At = at
		}
	}
}

// MovePlace moves a place on the map. Its Positions also have the places that were
// laid out around it, which would otherwise be laid out afresh.
type MovePlace struct {
	model.Bare
	Place     model.ID
	Positions Positions
}

// Run saves the positions.
func (c *MovePlace) Run(t *model.Turn) {
	place, known := t.Campaign.Place(c.Place)
	if !known {
		t.Refuse("that place is no longer on the map")
	}
	c.Positions.apply(t.Campaign)
	t.Label = "moving " + place.Name
	t.Because(place.Thing)
	t.Arrange("%s is moved on the map", place.Name)
}

// PlotPlace adds a place at a point of the map, and keeps the others where they are shown.
type PlotPlace struct {
	SetPlace
	At     model.Point
	Others Positions
}

// String leaves out the positions, so that what was typed for one point is found again at another.
func (*PlotPlace) String() string { return "a new place on the map" }

// Run saves the place and the positions.
func (c *PlotPlace) Run(t *model.Turn) {
	c.SetPlace.Run(t)
	c.Others.apply(t.Campaign)
	if place, added := t.Campaign.PlaceNamed(c.Name); added {
		Positions{place.ID: c.At}.apply(t.Campaign)
	}
}
