// Package summary words what the players read, from what package audience lets them know.
package summary

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"bivouac/app/audience"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/persistence"
)

// Scope is what a summary covers. Its zero value is the first party's latest
// game session, or the whole campaign if none is marked.
type Scope struct {
	Party model.ID
	// For makes it one character's own, which follows them from party to party.
	For model.ID
	// Overlooked leaves out the notes for them alone, since others can see the screen.
	Overlooked bool
	// All is the whole campaign. Without it, Session and the times each narrow the story.
	All      bool
	Session  int
	From, To model.Time // To is exclusive; 0 is no end
}

// writer is the summaries of one scope being put together.
type writer struct {
	*audience.View                // as the session ended, if the scope is one that has
	began          *audience.View // as it began; nil if the scope isn't one, or the file doesn't say
	scope          Scope
	alone          bool // there is no other party
	dated          bool // the view's state isn't that of the scope's end
	confided       map[model.ID][]audience.Confidence
}

// Write makes the summary of a scope. Progress, if it isn't nil, is told how far
// along that is, from 0 to 1.
func Write(ctx context.Context, v *audience.View, scope Scope, progress func(float64)) (view.Document, error) {
	documents, err := WriteEach(ctx, v, scope, []model.ID{scope.For}, progress)
	if err != nil {
		return view.Document{}, err
	}
	return documents[0], nil
}

// WriteEach makes a summary for each of one party's characters, or for the party
// itself if the id is nobody's, from one reading of the journal.
func WriteEach(ctx context.Context, v *audience.View, scope Scope, readers []model.ID, progress func(float64)) ([]view.Document, error) {
	scope.For = readers[0]
	w := &writer{View: v, scope: scope}
	if err := w.settle(); err != nil {
		return nil, err
	}
	trails, err := w.trails(readers)
	if err != nil {
		return nil, err
	}
	// Those who have always kept together share one reading.
	var readings []*reading
	theirs := make([]*reading, len(readers))
	for i, t := range trails {
		at := slices.IndexFunc(readings, func(r *reading) bool { return r.trail.equal(t) })
		if at < 0 {
			at, readings = len(readings), append(readings, newReading(w.View, t))
		}
		theirs[i] = readings[at]
	}
	q := persistence.Query{Session: w.scope.Session, From: w.scope.From, To: w.scope.To}
	if scope.For == (model.ID{}) {
		q.Parties = w.Campaign.Party(w.scope.Party).Lineage()
	} else if !scope.Overlooked {
		if w.confided, err = w.Confided(q.Session, q.From, q.To); err != nil {
			return nil, err
		}
	}
	err = forwards(ctx, w.View, q, progress, func(e *model.Entry) {
		for _, r := range readings {
			r.add(e)
		}
	})
	if err != nil {
		return nil, err
	}
	documents := make([]view.Document, len(readers))
	for i, id := range readers {
		documents[i] = w.document(theirs[i], v.Campaign.Character(id))
	}
	return documents, nil
}

// settle checks the scope, and finds the party and the session that it leaves unsaid.
func (w *writer) settle() (err error) {
	c, s := w.Campaign, &w.scope
	party := c.Party(s.Party)
	if s.For != (model.ID{}) {
		if party = partyOf(c, s.For); party == nil {
			return errors.New("that character is secret from the players, or no longer on the roster, so has no summary")
		}
	} else if s.Party != (model.ID{}) && !w.Follows(s.Party) {
		return errors.New("that party is secret from the players, so has no summary")
	}
	s.Party, w.alone = party.ID, len(others(c, party)) == 0
	switch {
	case s.All:
		s.Session, s.From, s.To = 0, 0, 0
	case s.Session < 0 || s.Session > len(c.Sessions):
		return fmt.Errorf("there is no session %d; the campaign has had %d", s.Session, len(c.Sessions))
	case s.To > 0 && s.To <= s.From:
		return errors.New("the range of dates ends before it begins")
	case s.Session == 0 && s.From == 0 && s.To == 0:
		if s.Session, err = w.latestSession(party); err != nil {
			return err
		}
	}
	if s.Session > 0 && s.From == 0 {
		if w.began, err = w.At(persistence.Edge{Session: s.Session}); err != nil {
			return err
		}
	}
	if s.Session > 0 && s.Session != c.OpenSession() {
		err = w.goBack()
	}
	w.dated = w.dated || s.To > 0 && s.To < w.Campaign.Party(s.Party).Now
	return err
}

// goBack takes the view as the session ended, if there is one with the party in it.
func (w *writer) goBack() error {
	then, err := w.At(persistence.Edge{Session: w.scope.Session, End: true})
	if w.dated = then == nil || w.scope.For == (model.ID{}) && !then.Follows(w.scope.Party); !w.dated {
		w.View, w.alone = then, len(others(then.Campaign, then.Campaign.Party(w.scope.Party))) == 0
	}
	return err
}

// latestSession passes over one that was another party's evening.
func (w *writer) latestSession(party *model.Party) (int, error) {
	latest := len(w.Campaign.Sessions)
	if latest == 0 || w.alone {
		return latest, nil
	}
	ours, err := lastSession(w.View, party.Lineage())
	if err != nil || ours == latest { // theirs can be no later, and may lie years back
		return latest, err
	}
	theirs, err := lastSession(w.View, others(w.Campaign, party))
	if theirs > ours {
		return ours, err
	}
	return latest, err
}

func partyOf(c *model.Campaign, who model.ID) *model.Party {
	if i := slices.IndexFunc(c.Parties, func(p *model.Party) bool { return p.Member(who) != nil }); i >= 0 {
		return c.Parties[i]
	}
	return nil
}

// others are the other parties that have anyone in them, with their pasts.
func others(c *model.Campaign, party *model.Party) (ids []model.ID) {
	for _, p := range c.Parties {
		if p.ID != party.ID && len(p.Members) > 0 {
			ids = append(ids, p.Lineage()...)
		}
	}
	return ids
}
