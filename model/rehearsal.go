package model

// Witness rolls a rehearsal's dice, and is told what happens in it.
type Witness interface {
	Face(sides int) int
	// Saw is shown each fact but those of routine: who did what, dice, empty-handed searches, and changes to packs.
	Saw(f *Fact)
	Passed(phase Phase)
}

// NewRehearsal starts a turn that is played over and over and never committed.
// It keeps no facts, and takes every suggestion.
func NewRehearsal(s Scene, w Witness) *Turn {
	t := NewTurn(s.Campaign, Request{Party: s.Party.ID})
	t.quiet, t.witness = true, w
	return t
}

// Rewind puts the acting party back as it was when cloned from another.
func (t *Turn) Rewind(to *Party) {
	t.deaths, t.Campaign.Serials = t.deaths[:0], t.before.Serials
	*t.Party = *to.Clone()
}

// Err is the refusal that spoiled the run, or nil.
func (t *Turn) Err() error { return t.err }
