package summary

import (
	"context"
	"errors"

	"bivouac/model"
	"bivouac/persistence"
)

// pageSize bounds one read, since nothing can be saved while the file is being read.
const pageSize = 4096

var errEnough = errors.New("enough has been read")

// backwards visits the entries that a query picks, the newest first, while visit reports true.
func (a *audience) backwards(q persistence.Query, visit func(*persistence.Entry) bool) error {
	q.Newest = true
	err := a.file.Walk(q, func(e persistence.Entry) error {
		if !visit(&e) {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// forwards visits the entries that a query picks, a page at a time.
func (a *audience) forwards(ctx context.Context, q persistence.Query, progress func(float64), visit func(*persistence.Entry)) error {
	last, err := a.file.Journal(persistence.Query{Newest: true, Limit: 1})
	if err != nil || len(last) == 0 {
		return errors.Join(err, ctx.Err())
	}
	q.Limit = pageSize
	for read := pageSize; read == pageSize; {
		if err := ctx.Err(); err != nil {
			return err
		}
		read = 0
		if err := a.file.Walk(q, func(e persistence.Entry) error {
			read, q.After = read+1, e.ID
			visit(&e)
			return nil
		}); err != nil {
			return err
		}
		progress(min(1, float64(q.After)/float64(last[0].ID)))
	}
	progress(1)
	return nil
}

// lastSession is the latest session of which these parties have something public, or 0.
func (a *audience) lastSession(parties []model.ID) (number int, err error) {
	if len(parties) == 0 {
		return 0, nil
	}
	err = a.backwards(persistence.Query{Parties: parties, Public: true}, func(e *persistence.Entry) bool {
		if _, ok := a.admit(e); ok {
			number = e.Session
		}
		return number == 0
	})
	return number, err
}

// lineage is the ids of a party's past, without those that had only secret members.
func (a *audience) lineage(p *model.Party) ([]model.ID, error) {
	ids := []model.ID{p.ID}
	for _, id := range p.Absorbed {
		q := persistence.Query{Parties: []model.ID{id}, Kinds: []model.FactKind{model.Parted}}
		if err := a.backwards(q, func(e *persistence.Entry) bool {
			_, public := a.admit(e)
			if public {
				ids = append(ids, id)
			}
			return !public
		}); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

// others are the other parties that players know of, with their pasts.
func (a *audience) others(party *model.Party) (ids []model.ID, err error) {
	for _, p := range a.campaign.Parties {
		if p.ID != party.ID && len(known(p).Members) > 0 {
			past, err := a.lineage(p)
			if err != nil {
				return nil, err
			}
			ids = append(ids, past...)
		}
	}
	return ids, nil
}

// trail is the times that one character left a party, in order.
type trail struct {
	partings []persistence.Entry
	now      model.ID
}

func (a *audience) trail(who, party model.ID) (t trail, err error) {
	t.now = party
	t.partings, err = a.file.Journal(persistence.Query{Who: who, Kinds: []model.FactKind{model.Parted}})
	return t, err
}

// witnessed reports whether the character was with the entry's party when it was written.
func (t trail) witnessed(e *persistence.Entry) bool {
	for i := range t.partings {
		if e.ID < t.partings[i].ID {
			return e.Party == t.partings[i].Party
		}
	}
	return e.Party == t.now
}
