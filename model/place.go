package model

import (
	"strings"

	"bivouac/model/form"
)

// Place is somewhere that a party can be. Its properties are independent: a sea
// can be fished but not drunk.
type Place struct {
	Thing
	Name       string
	Terrain    string
	Settlement bool
	Desolate   bool
	Drinkable  bool
	Fishing    bool
	Notes      string // for the GM alone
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
	return c.findPlace(func(p *Place) bool { return strings.EqualFold(p.Name, name) })
}

// Place finds a place by its id.
func (c *Campaign) Place(id ID) (Place, bool) {
	return c.findPlace(func(p *Place) bool { return p.ID == id })
}

func (c *Campaign) findPlace(is func(*Place) bool) (Place, bool) {
	for i := range c.Places {
		if is(&c.Places[i]) {
			return c.Places[i], true
		}
	}
	return Place{}, false
}

// InSettlement reports whether the scene's party is in a settlement.
func (s Scene) InSettlement() bool {
	for i := range s.Campaign.Places {
		if p := &s.Campaign.Places[i]; p.ID == s.Party.Place {
			return p.Settlement
		}
	}
	return false
}

// Fact is a fact of some kind about the place, with its name and nature as they are now.
func (p Place) Fact(kind FactKind) Fact {
	f := Fact{Kind: kind, What: p.Name, Text: p.Describe()}.Of(p.Thing)
	if p.Settlement {
		f.N = 1
	}
	return f
}
