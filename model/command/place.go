package command

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// MaxPlaces bounds the places that a campaign remembers.
const MaxPlaces = 10_000

// SetPlace describes a place, new or known, and puts the party there.
type SetPlace struct {
	Place   model.Place
	Fresh   bool   // it is meant to be new, so a known name is a mistake
	Renames string // the known place that this one replaces
}

// Fields are the place's.
func (c *SetPlace) Fields(s model.Scene) []form.Field {
	var terrains []string
	for _, p := range s.Campaign.Places {
		terrains = append(terrains, strings.ToLower(p.Terrain))
	}
	for _, ch := range s.Party.Members {
		terrains = append(terrains, ch.Habitat...)
	}
	slices.Sort(terrains)
	terrains = slices.DeleteFunc(slices.Compact(terrains), func(t string) bool { return t == "" })
	return slices.Concat([]form.Field{
		{Key: "name", Label: "Name", Value: form.Line(&c.Place.Name), Required: true},
		{Key: "terrain", Label: "Terrain", Hint: "Such as plains; an animal grazes in its habitat", Value: form.Line(&c.Place.Terrain), Options: form.Choices(terrains...), Open: true},
	}, c.Place.Properties(), []form.Field{{Key: "renames", Label: "In place of", Value: form.Line(&c.Renames), Fixed: true}})
}

// Run saves the place and goes there.
func (c *SetPlace) Run(t *model.Turn) {
	campaign := t.Campaign
	old, known := campaign.PlaceNamed(cmp.Or(c.Renames, c.Place.Name))
	if taken, ok := campaign.PlaceNamed(c.Place.Name); ok && (c.Fresh || c.Renames != "" && taken != old) {
		t.Fail(form.Errorf("name", "there is already a place called %s", taken.Name))
	} else if c.Renames != "" && !known {
		t.Fail(form.Errorf("renames", "no place is called %q", c.Renames))
	} else if !known && len(campaign.Places) >= MaxPlaces {
		t.Refuse("a campaign remembers %d places at most", MaxPlaces)
	}
	here := known && t.Party.Place == old.Name
	campaign.Places = append(withoutPlace(campaign.Places, old.Name), c.Place)
	slices.SortFunc(campaign.Places, model.ComparePlaces)
	for _, p := range campaign.Parties {
		if known && p.Place == old.Name && p.Place != c.Place.Name {
			t.Own(p).Place = c.Place.Name
		}
	}
	if !here {
		arrive(t, c.Place)
	} else if old != c.Place {
		t.Label = "change to " + c.Place.Name
		t.Arrange("%s is now: %s", c.Place.Name, c.Place.Describe())
	}
}

func withoutPlace(places []model.Place, name string) []model.Place {
	return slices.DeleteFunc(slices.Clone(places), func(p model.Place) bool { return p.Name == name })
}

func arrive(t *model.Turn, place model.Place) {
	t.Label = "going to " + place.Name
	t.Emit(model.Fact{Kind: model.Arrived, Rule: "S3", What: place.Name, Why: t.Party.Place, Text: place.Describe()})
	t.Party.Place = place.Name
}

// Go puts the party in a known place, as it was left.
type Go struct{ Name string }

// Fields are the place's name.
func (c *Go) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "name", Label: "Place", Value: form.Line(&c.Name), Required: true}}
}

func (c *Go) place(t *model.Turn) (model.Place, bool) {
	place, known := t.Campaign.PlaceNamed(c.Name)
	if !known {
		t.Fail(form.Errorf("name", "no place is called %q", c.Name))
	}
	return place, known
}

// Run goes there.
func (c *Go) Run(t *model.Turn) {
	if place, known := c.place(t); known && place.Name != t.Party.Place {
		arrive(t, place)
	}
}

// Forget takes a place off the list.
type Forget struct{ Go }

// Fields offer the known places.
func (c *Forget) Fields(s model.Scene) []form.Field {
	fields := c.Go.Fields(s)
	for _, p := range s.Campaign.Places {
		fields[0].Options = append(fields[0].Options, form.Option{Value: p.Name, Label: p.Name})
	}
	return fields
}

// Run forgets it, unless a party is there.
func (c *Forget) Run(t *model.Turn) {
	place, _ := c.place(t)
	for _, p := range t.Campaign.Parties {
		if p.Place == place.Name {
			t.Fail(form.Errorf("name", "%s is at %s", p.Name, place.Name))
		}
	}
	t.Label = "forgetting " + place.Name
	t.Campaign.Places = withoutPlace(t.Campaign.Places, place.Name)
	t.Arrange("%s is off the list of places", place.Name)
}
