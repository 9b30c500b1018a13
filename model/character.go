package model

import (
	"slices"
	"strings"

	"bivouac/model/dice"
)

// Kind is what sort of being a character is.
type Kind string

// The kinds of character.
const (
	Person   Kind = "person" // a player character
	Follower Kind = "follower"
	Animal   Kind = "animal"
	Unliving Kind = "unliving" // a construct, a demon or the undead: it has no needs
)

// Kinds lists them all.
var Kinds = []Kind{Person, Follower, Animal, Unliving}

// Need is something that a rest requires.
type Need int

// The needs.
const (
	Food Need = iota
	Drink
	Sleep
	needCount
)

// Needs lists them all.
var Needs = [needCount]Need{Food, Drink, Sleep}

func (n Need) String() string { return [...]string{"food", "drink", "sleep"}[n] }

// Settled is how a need was dealt with ahead of the rest that it counts for.
type Settled string

// A need is open unless it was met or refused.
const (
	Met     Settled = "met"
	Refused Settled = "refused"
)

// Sheet is the part of a character that belongs to the rule set.
type Sheet interface {
	Clone() Sheet
	// Restore makes this a clone of another, in the memory that it already has.
	Restore(from Sheet)
	Encode() ([]byte, error)
	// Things are the parts of the sheet that can be secret by themselves, such as wounds.
	Things() []*Thing
	// Public is the sheet as the players know it: its numbers as they stand, without their causes or any secret part.
	Public(secrets Secrets) Sheet
}

// Character is a person, a follower or an animal. Habitat, Skills and Orders are
// replaced, never changed in place, so clones share them.
type Character struct {
	Thing
	Name       string
	Role       string // a calling or a species, for the roster
	Kind       Kind
	Owner      ID
	Habitat    []string
	Skills     []string
	Ranged     dice.Expr
	Appetite   int   // how many portions they eat and drink at a meal; 0 is one
	Wage       Money // by the day
	Owed       Money // wages that couldn't be paid
	Dead       bool
	Retired    bool
	Pack       Pack
	Conditions []Condition
	Settled    [needCount]Settled
	Orders     Standing
	WeekLeft   Time // of a full rest that is paid for
	Throws     int  // actions with dice between watches, so that each gets fresh ones
	Sheet      Sheet
}

// Clone returns a character that can be changed without touching this one.
func (ch *Character) Clone() *Character {
	clone := *ch
	clone.Pack = ch.Pack.clone()
	clone.Conditions = slices.Clone(ch.Conditions)
	clone.Sheet = ch.Sheet.Clone()
	return &clone
}

// Active reports whether the character takes part in things.
func (ch *Character) Active() bool { return !ch.Dead && !ch.Retired }

// Portions is how many of a supply the character needs at once (S10).
func (ch *Character) Portions(need Need) int {
	if need == Sleep {
		return 1
	}
	return max(1, ch.Appetite)
}

// Can reports whether the character has a skill.
func (ch *Character) Can(skill string) bool { return slices.Contains(ch.Skills, skill) }

// AtHome reports whether an animal is in its natural habitat.
func (ch *Character) AtHome(place Place) bool {
	return ch.Kind == Animal && !place.Settlement && slices.ContainsFunc(ch.Habitat, func(terrain string) bool {
		return strings.EqualFold(terrain, place.Terrain)
	})
}

// Ref names a character in a fact. The zero Ref is the party itself.
type Ref struct {
	ID     ID
	Name   string
	secret bool
}

// Ref refers to the character; a nil character is the party.
func (ch *Character) Ref() Ref {
	if ch == nil {
		return Ref{}
	}
	return Ref{ID: ch.ID, Name: ch.Name, secret: ch.Secret}
}

// IsParty reports whether the Ref names nobody in particular.
func (r Ref) IsParty() bool { return r.ID == ID{} }
