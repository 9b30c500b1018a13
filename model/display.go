package model

import (
	"fmt"
	"slices"

	"bivouac/model/form"
)

// Display is a character as a rule set describes them. The window knows these
// few shapes, and nothing of any game.
type Display struct {
	Stats    []Stat
	Tags     []Tag
	Asides   []string // a few words for beneath their name
	Notes    []string // asides for the GM, such as the load carried
	Recovery string   // what getting well will take
}

// StatKind is how a number is drawn.
type StatKind int

// The kinds of number.
const (
	Meter  StatKind = iota // so much of a maximum, as a bar
	Score                  // a number, beside its usual value when they differ
	Pips                   // a few tokens
	Ladder                 // a named step
	Tally                  // a bare count
)

// Stat is one of a character's numbers, able to explain itself.
type Stat struct {
	Key      string // the sheet's field that sets it, unless it follows from other things
	Label    string
	Kind     StatKind
	Now, Max int
	Usual    int    // a meter's maximum when nothing lowers it, or 0
	Aside    string // a few words beneath it
	Step     string // a ladder's step
	Marks    []Mark // why it isn't as usual
	About    string // what it follows from
	Cure     string // what would restore it
	Minor    bool   // shown in the character's details, not on the roster
	Public   bool   // players may read it
}

// Mark is one cause of a changed number. Rule sets save it within their sheets.
type Mark struct {
	By        int    `json:"by"`
	Why       string `json:"why"`
	At        Time   `json:"at"`
	Permanent bool   `json:"permanent,omitempty"`
	Secret    bool   `json:"secret,omitempty"`
}

// Causes words the marks, folding like ones of one day: "hunger -2 (day 5)".
func (s Stat) Causes() []string {
	var folded []Mark
	for _, m := range s.Marks {
		if m.Why == "" { // the players are never told a cause
			continue
		}
		i := slices.IndexFunc(folded, func(f Mark) bool {
			return f.Why == m.Why && f.At.Day() == m.At.Day() && f.Permanent == m.Permanent
		})
		if i < 0 {
			folded = append(folded, m)
		} else {
			folded[i].By += m.By
		}
	}
	causes := make([]string, len(folded))
	for i, m := range folded {
		lasting := ""
		if m.Permanent {
			lasting = ", permanent"
		}
		causes[i] = fmt.Sprintf("%s: %+d (day %d%s)", form.Capital(m.Why), m.By, m.At.Day(), lasting)
	}
	return causes
}

func (s Stat) String() string {
	switch {
	case s.Kind == Ladder:
		return s.Label + " " + s.Step
	case s.Kind == Tally, s.Kind == Score && s.Now == s.Max:
		return fmt.Sprintf("%s %d", s.Label, s.Now)
	case s.Usual > s.Max:
		return fmt.Sprintf("%s %d of %d (usually %d)", s.Label, s.Now, s.Max, s.Usual)
	}
	return fmt.Sprintf("%s %d of %d", s.Label, s.Now, s.Max)
}

// Tag is a word on the roster: a condition, or a state that follows
// from the rules.
type Tag struct {
	Name, Detail, About string
	Icon                string
	Tone                Tone
	Offers              []Offer
	Secret              bool
	Reminder            bool // it is about the coming rest, not part of the character's state
}

// Offer is something that can be done about a tag: a verb, with some fields filled in.
type Offer struct {
	Label, Do string
	Icon      string
	Who       ID // in an Overview, whom it is for
	Given     []form.Setting
	Ready     bool // it needs nothing more
}

func (t Tag) String() string {
	if t.Detail == "" {
		return t.Name
	}
	return t.Name + " · " + t.Detail
}

// Display describes s.Who: the game's account, its procedures', and their counters.
func (s Scene) Display() Display {
	d := s.Campaign.Rules.Sheets().Describe(s)
	for _, p := range s.Campaign.Spec().Procedures {
		p.Describe(s, &d)
	}
	for _, c := range s.Who.Counters {
		d.Tags = append(d.Tags, c.Tag())
	}
	return d
}
