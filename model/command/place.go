package command

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// SetPlace describes a place, new or known, and puts the party there unless it is only being prepared (J1).
type SetPlace struct {
	Name     string
	Renames  string         // the known place that takes this name
	Settings []form.Setting // its terrain, properties, notes and secrecy
	Stay     bool           // the party doesn't go there
	Reveal   bool           // the players learn of it, or that they are there
	Fresh    bool           // it is meant to be new, so a known name is a mistake
}

// Hides says where the players take the party to be.
func (*SetPlace) Hides() string {
	return "They hear nothing of it, and take a party that goes there to be where it was."
}

func placeFields(s model.Scene, place *model.Place) []form.Field {
	var terrains []string
	for _, p := range s.Campaign.Places {
		terrains = append(terrains, strings.ToLower(p.Terrain))
	}
	terrains = append(terrains, s.Overview().Terrains...)
	slices.Sort(terrains)
	terrains = slices.DeleteFunc(slices.Compact(terrains), func(t string) bool { return t == "" })
	return slices.Concat([]form.Field{
		{Key: "terrain", Label: "Terrain", Hint: "Such as plains", Value: form.Line(&place.Terrain), Options: form.Choices(terrains...), Open: true},
	}, place.Properties(s.Campaign.Spec()), place.Encounters.Fields(s), []form.Field{
		{Key: "pastime", Label: "By day, the party", Value: form.Line(&place.Pastime), Options: pastimes(s), More: true},
		{Key: "x", Label: "Across the map", Value: form.Amount(&place.At.X, -model.MaxCoordinate, model.MaxCoordinate), Fixed: true},
		{Key: "y", Label: "Down the map", Value: form.Amount(&place.At.Y, -model.MaxCoordinate, model.MaxCoordinate), Fixed: true},
		{Key: "notes", Label: "Your notes", Hint: "The players never see these", Value: form.Text(&place.Notes)},
		secretField(form.Bool(&place.Secret)),
	})
}

func pastimes(s model.Scene) []form.Option {
	options := []form.Option{{Label: "Keeps to the routine"}, {Value: string(model.InTurns), Label: "Explores in turns"}}
	for _, a := range s.With(nil).Activities() {
		options = append(options, form.Option{Value: string(a), Label: form.Capital(s.Campaign.Spec().Activity(a).Present)})
	}
	return options
}

// Fields are the place's.
func (c *SetPlace) Fields(s model.Scene) []form.Field {
	place, _ := s.Campaign.PlaceNamed(c.Renames)
	return slices.Concat(
		[]form.Field{{Key: "name", Label: "Name", Value: form.Line(&c.Name), Required: true}},
		form.Deferred(placeFields(s, &place), &c.Settings),
		[]form.Field{
			{Key: "visit", Label: "The party goes there now", Value: form.Not(&c.Stay), Fixed: c.Renames != ""},
			{Key: "reveal", Label: "Tell the players of it", Value: form.Bool(&c.Reveal), More: true},
			{Key: "renames", Label: "In place of", Value: form.Line(&c.Renames), Fixed: true},
		})
}

// afresh reports whether the party comes to a place that is described in full, so
// that a property left out is one that it lacks. Any other action changes only what it gives.
func (c *SetPlace) afresh() bool {
	aside := func(s form.Setting) bool {
		return slices.Contains([]string{"notes", form.SecretKey, "table", "odds", "night_odds", "pastime", "x", "y"}, s.Key)
	}
	describes := slices.ContainsFunc(c.Settings, func(s form.Setting) bool { return !aside(s) })
	return c.Renames == "" && !c.Stay && (describes || len(c.Settings) == 0 && !c.Reveal)
}

// Run saves the place, and goes there.
func (c *SetPlace) Run(t *model.Turn) {
	campaign := t.Campaign
	old, known := campaign.PlaceNamed(cmp.Or(c.Renames, c.Name))
	switch taken, ok := campaign.PlaceNamed(c.Name); {
	case ok && (c.Fresh || c.Renames != "" && taken.ID != old.ID):
		t.Fail(form.Errorf("name", "there is already a place called %s", taken.Name))
	case c.Renames != "" && !known:
		t.Fail(form.Errorf("renames", "no place is called %q", c.Renames))
	}
	place := old
	if c.afresh() {
		place = model.Place{Thing: old.Thing, Notes: old.Notes, Encounters: old.Encounters, Pastime: old.Pastime, At: old.At}
	}
	place.Name = c.Name
	t.Fail(form.Apply(placeFields(t.Scene(nil), &place), c.Settings))
	if t.Concealed() && !place.Secret && (c.Reveal || known && !strings.EqualFold(old.Name, place.Name)) {
		t.Fail(form.Errorf("hidden", "a new name, or news of a place, can't be kept from the players; make the place itself secret"))
	}
	place.Secret = place.Secret && !c.Reveal
	c.tell(t, old, t.KeepPlace(place))
}

func (c *SetPlace) tell(t *model.Turn, old, place model.Place) {
	here := t.Place.ID == place.ID
	if t.Label = "change to " + place.Name; old.ID != place.ID {
		t.Label = "preparing " + place.Name
	}
	if old.ID == place.ID && old.At != place.At { // which is no news to the players
		t.Arrange("%s is moved on the map", place.Name)
	}
	old.At = place.At
	if old != place && (here || c.Stay || old.ID == place.ID) {
		t.Emit(t.PlaceFact(model.Described, place))
	}
	switch {
	case !here && !c.Stay, here && c.Reveal:
		arrive(t, place)
	case c.Reveal:
		t.Emit(t.PlaceFact(model.Learned, place))
	}
}

func arrive(t *model.Turn, place model.Place) {
	t.Label = "going to " + place.Name
	t.Arrive("S3", place)
	t.Party.Underway = false
}

// knownPlace is the field of a command that acts on a known place.
type knownPlace struct{ Name string }

// Fields offer the known places.
func (c *knownPlace) Fields(s model.Scene) []form.Field {
	return []form.Field{{Key: "name", Label: "Place", Value: form.Line(&c.Name), Required: true, Open: true, Options: s.Campaign.PlaceOptions()}}
}

func (c *knownPlace) place(t *model.Turn) (model.Place, bool) {
	place, known := t.Campaign.PlaceNamed(c.Name)
	if !known {
		t.Fail(form.Errorf("name", "no place is called %q", c.Name))
	}
	return place, known
}

// Go puts the party in a known place, as it was left.
type Go struct{ knownPlace }

// GoTo is the command that goes to a place.
func GoTo(place model.Place) *Go { return &Go{knownPlace{place.Name}} }

// Hides says where the players take the party to be.
func (*Go) Hides() string { return "They take the party to be where it was." }

// Run goes there.
func (c *Go) Run(t *model.Turn) {
	if place, known := c.place(t); known && place.ID != t.Place.ID {
		arrive(t, place)
	}
}

// Forget takes a place off the list.
type Forget struct{ knownPlace }

// Run forgets it, unless a party is there.
func (c *Forget) Run(t *model.Turn) {
	place, _ := c.place(t)
	for _, p := range t.Campaign.Parties {
		if p.Place == place.ID {
			t.Fail(form.Errorf("name", "%s is at %s, or has just left it", p.Name, place.Name))
		}
	}
	t.Label = "forgetting " + place.Name
	t.Campaign.Places = slices.DeleteFunc(slices.Clone(t.Campaign.Places), func(p model.Place) bool { return p.ID == place.ID })
	t.Because(place.Thing)
	t.Arrange("%s is off the list of places", place.Name)
}
