package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
)

// Place is somewhere that a party can be. Its properties are independent (S3).
type Place struct {
	Thing
	Name       string
	Terrain    string
	Settlement bool
	Traits     Traits
	Notes      string // for the GM alone
	Encounters Encounters
	Pastime    Activity // what a party does there where the routine has it travel
	At         Point    // on the map
}

// InTurns is the Pastime of a place that is explored in dungeon turns. Its watches pass as Other.
const InTurns Activity = "turns"

// Point is a position on the map. The zero Point is none.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// MaxCoordinate bounds the map, both ways.
const MaxCoordinate = 1_000_000

// Encounters are a table's name and the odds in 6 of drawing from it (N2). Odds of 0 are the usual ones.
type Encounters struct {
	Table string `json:"table,omitempty"`
	Odds  int    `json:"odds,omitempty"`
	Night int    `json:"night_odds,omitempty"`
}

// Fields are the table and its odds. They are hidden while the campaign has no table.
func (e *Encounters) Fields(s Scene) []form.Field {
	tables := s.Overview().Tables
	fields := []form.Field{
		{Key: "table", Label: "Encounter table", Value: form.Line(&e.Table), Options: append([]form.Option{{Label: "None"}}, form.Choices(tables...)...)},
		{Key: "odds", Label: "Odds, in 6", Hint: "1", Value: form.Amount(&e.Odds, 1, 6)},
		{Key: "night_odds", Label: "By night", Hint: "The same", Value: form.Amount(&e.Night, 1, 6)},
	}
	for i := range fields {
		fields[i].Fixed = len(tables) == 0
	}
	return fields
}

// Trait is something that a game's rules ask of a place.
type Trait struct {
	Key, Label string
	Unused     bool // the command line takes it and the file keeps it, but no rule of this game asks
}

// Traits is the keys of the traits that a place has, sorted, each followed by a space.
type Traits string

// TraitsOf makes a set of traits.
func TraitsOf(keys ...string) (t Traits) {
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		t += Traits(key + " ")
	}
	return t
}

// Keys lists the traits.
func (t Traits) Keys() []string { return strings.Fields(string(t)) }

// Has reports whether a trait is among them.
func (t Traits) Has(key string) bool {
	for rest := string(t); len(rest) > len(key); _, rest, _ = strings.Cut(rest, " ") {
		if rest[len(key)] == ' ' && rest[:len(key)] == key {
			return true
		}
	}
	return false
}

// Fields has a switch for each of a game's traits.
func (t *Traits) Fields(spec *Spec) (fields []form.Field) {
	for _, trait := range spec.Traits {
		fields = append(fields, form.Field{Key: trait.Key, Label: trait.Label, Fixed: trait.Unused, Value: form.Toggle{Func: form.Func{
			Get: func() string { return strconv.FormatBool(t.Has(trait.Key)) },
			Put: func(text string) error {
				keys := slices.DeleteFunc(t.Keys(), func(key string) bool { return key == trait.Key })
				on, err := form.ParseBool(text)
				if on {
					keys = append(keys, trait.Key)
				}
				*t = TraitsOf(keys...)
				return err
			},
		}}})
	}
	return fields
}

// Properties are the fields of a place that are a yes or a no.
func (p *Place) Properties(spec *Spec) []form.Field {
	return append([]form.Field{{Key: "settlement", Label: "Settlement", Value: form.Bool(&p.Settlement)}}, p.Traits.Fields(spec)...)
}

// Describe lists what is true of the place.
func (p Place) Describe(spec *Spec) string {
	var words []string
	if p.Terrain != "" {
		words = append(words, p.Terrain)
	}
	for _, f := range p.Properties(spec) {
		if f.Value.String() == "true" && !f.Fixed {
			words = append(words, strings.ToLower(f.Label))
		}
	}
	return cmp.Or(strings.Join(words, ", "), spec.Barren, "wilderness")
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
func (s Scene) InSettlement() bool { return s.here().Settlement }

// here is Place without the copy.
func (s Scene) here() *Place {
	if s.Party.Between != nil {
		return s.Party.Between
	}
	for i := range s.Campaign.Places {
		if p := &s.Campaign.Places[i]; p.ID == s.Party.Place {
			return p
		}
	}
	return new(Place)
}

// MaxPlaces bounds the places that a campaign remembers.
const MaxPlaces = 10_000

// KeepPlace saves a place, in place of any that has its id. One without an id is given one.
func (t *Turn) KeepPlace(place Place) Place {
	c := t.Campaign
	if place.ID == (ID{}) {
		place.ID = c.NewID("place", &c.Serials.Places)
	}
	c.Places = append(slices.DeleteFunc(slices.Clone(c.Places), func(p Place) bool { return p.ID == place.ID }), place)
	if slices.SortFunc(c.Places, ComparePlaces); len(c.Places) > MaxPlaces {
		t.Refuse("a campaign remembers %d places at most", MaxPlaces)
	}
	return place
}

// Arrive puts the party in a place.
func (t *Turn) Arrive(rule string, place Place) {
	if !t.quiet {
		f := t.PlaceFact(Arrived, place)
		f.Rule = rule
		t.Emit(f)
	}
	t.Party.Place, t.Party.Between, t.Party.Turns, t.Place = place.ID, nil, 0, place
}

// Enter puts the party in a stretch of country between places.
func (t *Turn) Enter(rule string, country *Place) {
	if t.Place.ID != country.ID {
		t.Emit(Fact{Kind: Entered, Rule: rule, What: country.Name, About: country.ID})
		t.Party.Turns = 0
	}
	t.Party.Between, t.Place = country, *country
}

// PlaceOptions offer the known places.
func (c *Campaign) PlaceOptions() (options []form.Option) {
	for _, p := range c.Places {
		options = append(options, form.Option{Value: p.Name, Label: p.Name})
	}
	return options
}
