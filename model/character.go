package model

import (
	"slices"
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

// Sheet is the part of a character that belongs to the rule set.
type Sheet interface {
	Clone() Sheet
	Encode() ([]byte, error)
	// Things are the parts of the sheet that can be secret by themselves.
	Things() []*Thing
	// Public is the sheet as the players know it: its numbers as they stand, without their causes or any secret part.
	Public(secrets Secrets) Sheet
}

// Character is a person, a follower or an animal. Skills, Orders and States are
// replaced, never changed in place, so clones share them.
type Character struct {
	Thing
	Name       string
	Role       string // a calling or a species, for the roster
	Player     string
	Notes      string // for the GM alone
	Kind       Kind
	Owner      ID
	Skills     []string
	Wage       Money // by the day
	Owed       Money // wages that couldn't be paid
	Dead       bool
	Retired    bool
	Benched    bool // their player is away, so they live as in free downtime (S11)
	Pack       Pack
	Conditions []Condition
	Counters   []Counter
	Orders     Standing
	Booked     Time // what is left of an activity that is paid for
	Throws     int  // actions with dice between watches, so that each gets fresh ones
	States     States
	Sheet      Sheet
}

// Clone returns a character that can be changed without touching this one.
func (ch *Character) Clone() *Character {
	clone := *ch
	clone.Pack = ch.Pack.clone()
	clone.Conditions, clone.Counters = slices.Clone(ch.Conditions), slices.Clone(ch.Counters)
	clone.Sheet = ch.Sheet.Clone()
	return &clone
}

// Active reports whether the character takes part in things.
func (ch *Character) Active() bool { return !ch.Dead && !ch.Retired && !ch.Benched }

// Can reports whether the character has a skill.
func (ch *Character) Can(skill string) bool { return slices.Contains(ch.Skills, skill) }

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
