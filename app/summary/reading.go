package summary

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"bivouac/app/audience"
	"bivouac/model"
	"bivouac/model/procedure/weather"
	"bivouac/persistence"
)

// source is the players' view, which is all that this package is given.
type source struct {
	*audience.View
	moves moves
}

func newSource(v *audience.View) (s *source, err error) {
	s = &source{View: v}
	s.moves, err = s.readMoves()
	return s, err
}

// toldCauses are why money and goods come and go, short of changing hands within the party,
// which is told only of money and only in the accounts.
var toldCauses = append([]string{model.Eaten, model.Drunk, model.Spoiled, model.Bought, model.Given}, expenses[:]...)

// worthTelling leaves out the known facts that make no story.
func worthTelling(f *model.Fact) bool {
	switch f.Kind {
	case model.WatchBegan:
		return false
	case weather.Dawned.Kind:
		return f.N == 1 // only harsh weather is news
	case model.Coin, model.Goods:
		return slices.Contains(toldCauses, f.Why) || f.Kind == model.Coin && f.Why == model.Moved
	case model.Waited:
		return f.What != ""
	}
	return true
}

// pageSize bounds one read, since nothing can be saved while the file is being read.
const pageSize = 4096

var errEnough = errors.New("enough has been read")

// backwards visits the story's entries that a query picks, the newest first, while visit reports true.
func (s *source) backwards(q persistence.Query, visit func(*model.Entry) bool) error {
	q.Newest = true
	err := s.Walk(q, func(e model.Entry) error {
		if worthTelling(&e.Fact) && !visit(&e) {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// forwards visits the story's entries that a query picks, a page at a time.
func (s *source) forwards(ctx context.Context, q persistence.Query, progress func(float64), visit func(*model.Entry)) error {
	last := int64(1)
	err := s.backwards(persistence.Query{}, func(e *model.Entry) bool {
		last = e.ID
		return false
	})
	q.Limit = pageSize
	for read := pageSize; read == pageSize && err == nil && ctx.Err() == nil; {
		read = 0
		err = s.Walk(q, func(e model.Entry) error {
			if read, q.After = read+1, e.ID; worthTelling(&e.Fact) {
				visit(&e)
			}
			return nil
		})
		progress(min(1, float64(q.After)/float64(last)))
	}
	progress(1)
	return cmp.Or(err, ctx.Err())
}

// lastSession is the latest session of which these parties have something to tell, or 0.
func (s *source) lastSession(parties []model.ID) (number int, err error) {
	err = s.backwards(persistence.Query{Parties: parties}, func(e *model.Entry) bool {
		number = e.Session
		return number == 0
	})
	return number, err
}

// others are the other parties that have anyone in them, with their pasts.
func (s *source) others(party *model.Party) (ids []model.ID) {
	for _, p := range s.Campaign.Parties {
		if p.ID != party.ID && len(p.Members) > 0 {
			ids = append(ids, p.Lineage()...)
		}
	}
	return ids
}

// trail is the times that one character left a party, in order.
type trail struct {
	partings []model.Entry
	now      model.ID
}

func (s *source) trail(who, party model.ID) (t trail, err error) {
	t.now = party
	err = s.Walk(persistence.Query{Who: who, Kinds: []model.FactKind{model.Parted}}, func(e model.Entry) error {
		t.partings = append(t.partings, e)
		return nil
	})
	return t, err
}

// witnessed reports whether the character was with the entry's party when it was written.
func (t trail) witnessed(e *model.Entry) bool {
	for i := range t.partings {
		if e.ID < t.partings[i].ID {
			return e.Party == t.partings[i].Party
		}
	}
	return e.Party == t.now
}
