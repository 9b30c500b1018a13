// Package summary words what the players read, from what package audience lets them know.
package summary

import (
	"context"
	"errors"
	"fmt"

	"bivouac/app/audience"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/persistence"
)

// Scope is what a summary covers. Its zero value is the first party's latest
// game session, or the whole campaign if none is marked.
type Scope struct {
	Party model.ID
	// For narrows it to one character, whom it follows from party to party.
	For model.ID
	// All is the whole campaign. Without it, Session and the times each narrow the story.
	All      bool
	Session  int
	From, To model.Time // To is exclusive; 0 is no end
}

func (s Scope) ranged() bool { return s.From > 0 || s.To > 0 }

// writer is one summary being put together.
type writer struct {
	*source
	scope           Scope
	party           *model.Party
	reader          *model.Character // nil for the whole party
	ours, strangers []model.ID       // the party's past, and the other parties'
	story           *chronicle
	accounts        accounts
	harvest         harvest
}

// Write makes the summary of a scope. Progress, if it isn't nil, is told how far
// along that is, from 0 to 1.
func Write(ctx context.Context, v *audience.View, scope Scope, progress func(float64)) (view.Document, error) {
	s, err := newSource(v)
	if err != nil {
		return view.Document{}, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	w := &writer{source: s, scope: scope, party: v.Campaign.Party(scope.Party)}
	if err := w.settle(); err != nil {
		return view.Document{}, err
	}
	if err := w.read(ctx, progress); err != nil {
		return view.Document{}, err
	}
	return w.document(), nil
}

// settle checks the scope, and finds the party and the session that it leaves unsaid.
func (w *writer) settle() error {
	c, s := w.Campaign, &w.scope
	if s.For != (model.ID{}) {
		if w.reader = c.Character(s.For); w.reader == nil {
			return errors.New("that character is secret from the players, or no longer on the roster, so has no summary")
		}
		_, w.party = c.Named(w.reader.Name)
	} else if s.Party != (model.ID{}) && !w.Follows(s.Party) {
		return errors.New("that party is secret from the players, so has no summary")
	}
	w.ours, w.strangers = w.party.Lineage(), w.others(w.party)
	switch {
	case s.All:
		s.Session, s.From, s.To = 0, 0, 0
	case s.Session < 0 || s.Session > len(c.Sessions):
		return fmt.Errorf("there is no session %d; the campaign has had %d", s.Session, len(c.Sessions))
	case s.To > 0 && s.To <= s.From:
		return errors.New("the range of dates ends before it begins")
	case s.Session == 0 && !s.ranged():
		return w.settleSession()
	}
	return nil
}

// settleSession picks the latest session, unless it was another party's evening.
func (w *writer) settleSession() error {
	latest := len(w.Campaign.Sessions)
	if w.scope.Session = latest; latest == 0 || len(w.strangers) == 0 {
		return nil
	}
	ours, err := w.lastSession(w.ours)
	if err != nil || ours == latest { // theirs can be no later, and may lie years back
		return err
	}
	theirs, err := w.lastSession(w.strangers)
	if theirs > ours {
		w.scope.Session = ours
	}
	return err
}

func (w *writer) read(ctx context.Context, progress func(float64)) (err error) {
	w.accounts.reader = w.reader
	w.story = w.chronicle(w.party.ID, w.reader)
	q := persistence.Query{Parties: w.ours, Session: w.scope.Session, From: w.scope.From, To: w.scope.To}
	var path trail
	if w.reader != nil {
		if path, err = w.trail(w.reader.ID, w.party.ID); err != nil {
			return err
		}
		q.Parties = nil
	}
	return w.forwards(ctx, q, progress, func(e *persistence.Entry) {
		f := e.Fact
		if w.reader != nil && !path.witnessed(e) {
			return
		}
		w.story.add(e.ID, e.Session, &f)
		w.accounts.add(&f)
		if f.Kind == model.Gathered {
			w.harvest.add(f.Who, int(f.N), 1, f.What)
		}
	})
}
