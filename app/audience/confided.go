package audience

import (
	"bivouac/model"
	"bivouac/persistence"
)

// Confidence is a note for one player alone.
type Confidence struct {
	At   model.Time
	Text string
}

// Confided are the notes that are each for one character's player, by that character. They are no part of
// what the players know together, so only a player's own file may have them. A session's include those
// written after it and before the next.
func (v *View) Confided(session int, from, to model.Time) (map[model.ID][]Confidence, error) {
	q := persistence.Query{Kinds: []model.FactKind{model.Noted}, From: from, To: to}
	if session > 0 {
		for i, bound := range []*int64{&q.After, &q.Before} {
			err := v.journal.Walk(persistence.Query{Session: session + i, Limit: 1}, func(first model.Entry) error {
				*bound = first.ID
				return nil
			})
			if err != nil {
				return nil, err
			}
		}
	}
	notes := map[model.ID][]Confidence{}
	return notes, v.journal.Walk(q, func(e model.Entry) error {
		if e.Secret && !e.Other.IsParty() {
			notes[e.Other.ID] = append(notes[e.Other.ID], Confidence{e.At, e.Text})
		}
		return nil
	})
}
