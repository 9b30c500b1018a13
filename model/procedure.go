package model

import (
	"slices"

	"bivouac/model/form"
)

// Procedure is a part that games share, such as making camp. A game picks and tunes its own.
type Procedure interface {
	Part() Part
	// Extend adds its verbs, options, phrases and the like to the description of a game.
	Extend(spec *Spec)
	// Decode reads a State of its own, as that was saved.
	Decode(data []byte) (State, error)
	// Fields edit what it keeps about s.Who.
	Fields(s Scene) []form.Field
	// Describe adds what it has to say of s.Who.
	Describe(s Scene, d *Display)
	// Survey adds what it has to say of the party, for the top line and the watch sheet.
	Survey(s Scene, o *Overview)
	// Due are the phases in which the clock calls Step.
	Due() []Phase
	Step(t *Turn, phase Phase)
}

// Phase is a point in a watch at which rules apply (S2).
type Phase int

// The phases, in order. The last four are no part of a watch.
const (
	Dawning Phase = iota // before orders are given
	Beginning
	Resting
	Working
	DayEnding // only in the day's last watch
	Ending
	MinutesPassing // t.Span minutes go by, without filling the watch
	ClockMoved     // the party's time has gone on by t.Span, for any reason. Only procedures are told, and not in a rehearsal
	TurnEnding     // a dungeon turn has passed
	ActionEnding   // any command has run, and may have changed the party
)

// Idle is embedded by a procedure, for the parts of that shape that it has no use for.
type Idle struct{}

// Decode refuses: there is no state.
func (Idle) Decode([]byte) (State, error) { return nil, ErrUnknown }

// Fields are none.
func (Idle) Fields(Scene) []form.Field { return nil }

// Describe adds nothing.
func (Idle) Describe(Scene, *Display) {}

// Survey adds nothing.
func (Idle) Survey(Scene, *Overview) {}

// Due is never.
func (Idle) Due() []Phase { return nil }

// Step does nothing.
func (Idle) Step(*Turn, Phase) {}

// ProcedureOf finds the game's procedure of a type, or reports that it has none.
func ProcedureOf[P any](spec *Spec) (found P, ok bool) {
	for _, p := range spec.Procedures {
		if found, ok = p.(P); ok {
			break
		}
	}
	return found, ok
}

// Procedure finds the game's procedure with a name, or returns nil.
func (s *Spec) Procedure(name string) Procedure {
	for _, p := range s.Procedures {
		if p.Part().Name == name {
			return p
		}
	}
	return nil
}

// State is what a procedure keeps about a character or a party. It is saved as
// JSON, and replaced rather than changed in place, so copies share it.
type State interface {
	// Owner is the name of its procedure.
	Owner() string
	// Public is as much of it as the players know, or nil.
	Public(secrets Secrets) State
}

// States has at most one State for each procedure, in the order of their names.
type States []State

// StateOf finds the state of a type, or returns its zero value.
func StateOf[S State](states States) (found S) {
	for _, s := range states {
		if found, ok := s.(S); ok {
			return found
		}
	}
	return found
}

// With returns the states with this one in place of its procedure's.
func (states States) With(s State) States {
	owner, with := s.Owner(), make(States, 0, len(states)+1)
	for len(states) > 0 && states[0].Owner() < owner {
		with, states = append(with, states[0]), states[1:]
	}
	if len(states) > 0 && states[0].Owner() == owner {
		states = states[1:]
	}
	return append(append(with, s), states...)
}

// Without returns the states without a procedure's.
func (states States) Without(owner string) States {
	return slices.DeleteFunc(slices.Clone(states), func(s State) bool { return s.Owner() == owner })
}

func (states States) public(secrets Secrets) (public States) {
	for _, s := range states {
		if known := s.Public(secrets); known != nil {
			public = append(public, known)
		}
	}
	return public
}

// DecodeState reads a State for Procedure.Decode.
func DecodeState[S any, P interface {
	*S
	State
}](data []byte) (State, error) {
	state := new(S)
	return P(state), DecodeSaved(data, state)
}

// Overview is a party as its game's procedures describe it.
type Overview struct {
	Stores   []Store
	Terrains []string // those that make a difference to it
	Tables   []string // the GM's own, by name
	Readings []Reading
	Progress *Progress    // may be nil
	Gear     []form.Count // what the party lacks for nights in the wild, besides what is used up
	Notices  []Notice
	Offers   []Offer // ways to go on with what is under way
}

// Reading is a figure for the top line, and the verb that changes it.
type Reading struct {
	Label, Value, Remark string
	Icon, Do             string
	Pending              bool // it isn't known yet
}

// Progress is how far along the party is with something that takes many watches.
type Progress struct {
	Title, Left, Detail string
	Done                float64 // from 0 to 1
	Onward              Offer   // what plays on until the GM is needed
	Offers              []Offer
}

// Notice is a line for the watch sheet.
type Notice struct {
	Text string
	Tone Tone
}

// Overview describes the scene's party.
func (s Scene) Overview() (o Overview) {
	for _, p := range s.Campaign.Spec().Procedures {
		p.Survey(s, &o)
	}
	return o
}

// Store is how much of a supply a party has, and how many portions of it go each day.
type Store struct {
	NeedSpec
	N, Mouths int
}

// Short reports whether the store won't last the day.
func (s Store) Short() bool { return s.N < s.Mouths }

// Lasts words how long the store lasts; it is empty if nobody draws on it.
func (s Store) Lasts() string {
	switch {
	case s.Mouths == 0:
		return ""
	case s.N == 0:
		return "none"
	case s.Short():
		return "under a day"
	}
	return form.Plural(s.N/s.Mouths, "day")
}
