package model

import (
	"strings"

	"bivouac/model/form"
)

// Place is somewhere that a party can be. Its properties are independent: a sea
// can be fished but not drunk.
type Place struct {
	Name       string
	Terrain    string
	Settlement bool
	Desolate   bool
	Drinkable  bool
	Fishing    bool
}

// Properties are the fields of a place that are a yes or a no.
func (p *Place) Properties() []form.Field {
	return []form.Field{
		{Key: "settlement", Label: "Settlement", Value: form.Bool(&p.Settlement)},
		{Key: "desolate", Label: "Desolate", Value: form.Bool(&p.Desolate)},
		{Key: "drinkable", Label: "Drinking water", Value: form.Bool(&p.Drinkable)},
		{Key: "fishing", Label: "Fishing", Value: form.Bool(&p.Fishing)},
	}
}

// Describe lists what is true of the place.
func (p Place) Describe() string {
	var words []string
	if p.Terrain != "" {
		words = append(words, p.Terrain)
	}
	for _, f := range p.Properties() {
		if f.Value.String() == "true" {
			words = append(words, strings.ToLower(f.Label))
		}
	}
	if len(words) == 0 {
		return "dry wilderness"
	}
	return strings.Join(words, ", ")
}

// ComparePlaces orders places by name.
func ComparePlaces(a, b Place) int {
	return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
}

// PlaceNamed finds a known place whatever the letter case.
func (c *Campaign) PlaceNamed(name string) (Place, bool) {
	if p := c.findPlace(name); p != nil {
		return *p, true
	}
	return Place{}, false
}

func (c *Campaign) findPlace(name string) *Place {
	for i := range c.Places {
		if p := &c.Places[i]; p.Name == name || strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

// InSettlement reports whether the scene's party is in a settlement.
func (s Scene) InSettlement() bool {
	p := s.Campaign.findPlace(s.Party.Place)
	return p != nil && p.Settlement
}
