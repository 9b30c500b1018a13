package plan

import "bivouac/model"

// pace is the GM's choice between turns and watches, and where the party was when they made it.
type pace struct {
	place model.ID
	turns bool
}

// InTurns reports whether the party in hand is playing dungeon turns: as the GM chose here, or else as the place remembers.
func (p *Planner) InTurns() bool {
	s := p.scene()
	if chosen := p.paces[s.Party.ID]; chosen.place == s.Place().ID {
		return chosen.turns
	}
	return s.Place().Pastime == model.InTurns && !s.Party.Underway
}

// SetTurns makes that choice.
func (p *Planner) SetTurns(on bool) { p.paces[p.scene().Party.ID] = pace{p.scene().Place().ID, on} }
