package desk

import (
	"bivouac/model"
)

// duty is the time for which someone stands guard.
type duty struct{ from, until model.Time }

// Guard sets a character to other things in this watch and in the rest of the day's.
func (s *State) Guard(ch *model.Character) {
	now := s.Scene().Party.Now
	if s.guards == nil {
		s.guards = map[model.ID]duty{}
	}
	s.Assign(func(*model.Character) model.Activity { return model.Other }, ch)
	s.guards[ch.ID] = duty{from: now, until: model.DayStart(now.Day() + 1)}
}

func (s *State) postGuards(watch *Orders, at model.Time) {
	for _, ch := range s.company() {
		if d := s.guards[ch.ID]; d.from <= at && at < d.until {
			watch.each[ch.ID] = model.Order{Activity: model.Other}
		}
	}
}
