// Package view is what players may see, as plain values. It knows nothing of the
// model, so whatever draws these types can't reach a secret.
package view

import (
	"fmt"
	"strconv"
)

// Tone is how a thing should feel to the reader.
type Tone string

// The tones.
const (
	Plain Tone = ""
	Good  Tone = "good"
	Bad   Tone = "bad"
)

// Character is one member of the party.
type Character struct {
	Name, Role string
	Stats      []Stat
	Tags       []Tag
}

// StatKind is how a number is drawn.
type StatKind string

// The kinds of number.
const (
	Meter  StatKind = "meter"  // so much of a maximum, as a bar
	Score  StatKind = "score"  // a number, beside its usual value when they differ
	Pips   StatKind = "pips"   // a few tokens
	Ladder StatKind = "ladder" // a named step
	Tally  StatKind = "tally"  // a bare count
)

// Stat is one of a character's numbers.
type Stat struct {
	Label    string
	Kind     StatKind
	Now, Max int
	Usual    int    // a meter's maximum when nothing lowers it, or 0
	Step     string // a ladder's step
	Tone     Tone
	Minor    bool // it may be left out where there is little room
}

// Value words the number: "7 of 10".
func (s Stat) Value() string {
	switch {
	case s.Kind == Ladder:
		return s.Step
	case s.Kind == Tally, s.Kind == Score && s.Now == s.Max:
		return strconv.Itoa(s.Now)
	case s.Usual > s.Max:
		return fmt.Sprintf("%d of %d (usually %d)", s.Now, s.Max, s.Usual)
	}
	return fmt.Sprintf("%d of %d", s.Now, s.Max)
}

// Percent is how full a meter is, from 0 to 100.
func (s Stat) Percent() int { return min(max(0, 100*s.Now/max(1, s.Max, s.Usual)), 100) }

// Tag is a condition, a wound or another state, and when it ends.
type Tag struct {
	Name, Detail string
	Tone         Tone
}

func (t Tag) String() string {
	if t.Detail == "" {
		return t.Name
	}
	return t.Name + " (" + t.Detail + ")"
}
