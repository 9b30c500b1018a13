package summary

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"bivouac/app/audience"
	"bivouac/model"
	"bivouac/persistence"
)

// reading gathers all that a summary tells from the entries along one trail.
type reading struct {
	trail    trail
	story    *chronicle
	courses  courses
	accounts accounts
	harvest  harvest
}

func newReading(v *audience.View, t trail) *reading {
	return &reading{trail: t, story: newChronicle(v), courses: courses{}, accounts: accounts{own: map[model.ID]*purse{}}}
}

func (r *reading) add(e *model.Entry) {
	if r.trail.witnessed(e) {
		r.story.add(e, r.trail.whole && e.Party != r.trail.last)
		r.courses.add(&e.Fact)
		r.accounts.add(&e.Fact)
		r.harvest.add(&e.Fact)
	}
}

// trail is whose entries a summary tells: a whole party's, or those of each that one character was with.
type trail struct {
	whole    bool
	partings []model.Entry
	last     model.ID // the party that it ends with
}

func (w *writer) trails(readers []model.ID) ([]trail, error) {
	if w.scope.For == (model.ID{}) {
		return []trail{{whole: true, last: w.scope.Party}}, nil
	}
	partings := map[model.ID][]model.Entry{}
	err := w.Walk(persistence.Query{Kinds: []model.FactKind{model.Parted}}, func(e model.Entry) error {
		partings[e.Who.ID] = append(partings[e.Who.ID], e)
		return nil
	})
	trails := make([]trail, len(readers))
	for i, id := range readers {
		trails[i] = trail{partings: partings[id], last: cmp.Or(partyOf(w.Campaign, id), &model.Party{}).ID}
	}
	return trails, err
}

func (t trail) equal(other trail) bool {
	return t.last == other.last && slices.EqualFunc(t.partings, other.partings, func(a, b model.Entry) bool { return a.ID == b.ID })
}

// witnessed picks the entries of the trail. A move between parties has one on each side, and is told from one.
func (t trail) witnessed(e *model.Entry) bool {
	moves := e.Kind == model.Parted || e.Kind == model.Regrouped
	if t.whole {
		return !moves || e.Party == t.last
	}
	with := t.last
	for i := len(t.partings) - 1; i >= 0; i-- {
		p := &t.partings[i]
		if moves && p.At == e.At && (e.Kind == model.Parted && e.Party == p.Party && e.About == p.About || e.Kind == model.Regrouped && e.Party == p.About && e.About == p.Party) {
			return e.Kind == model.Parted // they went together
		}
		if e.ID < p.ID {
			with = p.Party
		}
	}
	return e.Party == with
}

// pageSize bounds one read, since nothing can be saved while the file is being read.
const pageSize = 4096

var errEnough = errors.New("enough has been read")

// backwards visits the entries that a query picks, the newest first, while visit reports true.
func backwards(v *audience.View, q persistence.Query, visit func(*model.Entry) bool) error {
	q.Newest = true
	err := v.Walk(q, func(e model.Entry) error {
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
func forwards(ctx context.Context, v *audience.View, q persistence.Query, progress func(float64), visit func(*model.Entry)) error {
	if progress == nil {
		progress = func(float64) {}
	}
	last := int64(1)
	err := backwards(v, persistence.Query{}, func(e *model.Entry) bool {
		last = e.ID
		return false
	})
	q.Limit = pageSize
	for read := pageSize; read == pageSize && err == nil && ctx.Err() == nil; {
		read = 0
		err = v.Walk(q, func(e model.Entry) error {
			read, q.After = read+1, e.ID
			visit(&e)
			return nil
		})
		progress(min(1, float64(q.After)/float64(last)))
	}
	progress(1)
	return cmp.Or(err, ctx.Err())
}

// lastSession is the latest session of which these parties have something to tell, or 0.
func lastSession(v *audience.View, parties []model.ID) (number int, err error) {
	err = backwards(v, persistence.Query{Parties: parties}, func(e *model.Entry) bool {
		number = e.Session
		return number == 0
	})
	return number, err
}
