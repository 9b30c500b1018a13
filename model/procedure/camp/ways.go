package camp

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
)

// The traits of places that a camp can ask about (S3).
const (
	Desolate  = "desolate"
	Drinkable = "drinkable"
	Fishing   = "fishing"
)

// Settled is how a need was dealt with ahead of the rest that it counts for.
type Settled string

// A need is open unless it was met or refused.
const (
	Met     Settled = "met"
	Refused Settled = "refused"
)

// Ways is what a camp keeps about a character.
type Ways struct {
	Habitat  []string  `json:"habitat,omitempty"`
	Ranged   dice.Expr `json:"ranged,omitzero"`
	Appetite int       `json:"appetite,omitempty"` // portions at a meal; 0 is one
	Opened   Opened    `json:"opened,omitzero"`
	Food     Settled   `json:"food,omitempty"`
	Drink    Settled   `json:"drink,omitempty"`
	Sleep    Settled   `json:"sleep,omitempty"`
}

var usualWays Ways

// WaysOf is a character's ways, which mustn't be changed in place.
func WaysOf(ch *model.Character) *Ways { return cmp.Or(model.StateOf[*Ways](ch.States), &usualWays) }

func changeWays(ch *model.Character, change func(*Ways)) {
	ways := *WaysOf(ch)
	change(&ways)
	if ch.States = ch.States.Without(name); len(ways.Habitat) > 0 || !ways.Ranged.IsZero() || ways.Appetite > 0 || ways.Opened != (Opened{}) || ways.Food+ways.Drink+ways.Sleep != "" {
		ch.States = ch.States.With(&ways)
	}
}

const name = "camp"

// Owner is the camp.
func (*Ways) Owner() string { return name }

// Public is all of it.
func (w *Ways) Public(model.Secrets) model.State { return w }

func (w *Ways) settled(need model.Need) *Settled {
	switch need {
	case model.Food:
		return &w.Food
	case model.Drink:
		return &w.Drink
	}
	return &w.Sleep
}

func settle(ch *model.Character, need model.Need, how Settled) {
	if *WaysOf(ch).settled(need) != how {
		changeWays(ch, func(w *Ways) { *w.settled(need) = how })
	}
}

// portions is how many times the usual meal a character takes (S10).
func (w *Ways) portions(need model.Need) int {
	if need == model.Sleep {
		return 1
	}
	return max(1, w.Appetite)
}

// AtHome reports whether an animal is in its natural habitat (S3).
func AtHome(ch *model.Character, place *model.Place) bool {
	return ch.Kind == model.Animal && !place.Settlement && slices.ContainsFunc(WaysOf(ch).Habitat, func(terrain string) bool {
		first, second, _ := strings.Cut(place.Terrain, " and ") // a leg can have two
		return strings.EqualFold(terrain, place.Terrain) || second != "" && (terrain == first || terrain == second)
	})
}

// Records keeps characters' ways and places' traits. By itself it is the procedure of a
// game without meals, which shows none of them but loses none either.
type Records struct {
	model.Idle
	// Asks lists the traits and fields that the game's rules act on.
	Asks []string
}

// Part names the procedure in a campaign's file.
func (Records) Part() model.Part { return model.Part{Name: name, Version: 1} }

// Decode reads a character's ways.
func (Records) Decode(data []byte) (model.State, error) { return model.DecodeState[Ways](data) }

// Extend adds the traits.
func (r Records) Extend(spec *model.Spec) {
	for _, trait := range []model.Trait{{Key: Desolate, Label: "Desolate"}, {Key: Drinkable, Label: "Drinking water"}, {Key: Fishing, Label: "Fishing"}} {
		trait.Unused = !slices.Contains(r.Asks, trait.Key)
		spec.Traits = append(spec.Traits, trait)
	}
	if slices.Contains(r.Asks, Drinkable) {
		spec.Barren = "dry wilderness"
	}
}

// Fields are a character's ways.
func (r Records) Fields(s model.Scene) []form.Field {
	ways := *WaysOf(s.Who)
	keep := func(value form.Value) form.Func {
		return form.Func{Get: value.String, Put: func(text string) error {
			err := value.Set(text)
			if die := ways.Ranged; err == nil && !die.IsZero() && (die.Count != 1 || die.Sides > 100) {
				return errors.New("give one die of up to 100 sides, such as d6")
			}
			changeWays(s.Who, func(w *Ways) { *w = ways })
			return err
		}}
	}
	habitat := &form.List{To: &ways.Habitat, Lower: true}
	habitat.Changed = func() { changeWays(s.Who, func(w *Ways) { *w = ways }) }
	fields := []form.Field{
		{Key: "ranged", Label: "Ranged damage die", Hint: "None; or d6", Value: keep(form.Of(&ways.Ranged))},
		{Key: "appetite", Label: "Appetite", Hint: "1; an ogre eats for 3", More: true, Value: keep(form.Amount(&ways.Appetite, 1, 100))},
		{Key: "habitat", Label: "An animal's habitat", Hint: "plains, hills", More: true, Value: habitat},
	}
	for i := range fields {
		fields[i].Fixed = !slices.Contains(r.Asks, fields[i].Key)
	}
	return fields
}
