package desk

import (
	"bivouac/app"
	"bivouac/model"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Said draws an entry's sentence, marked if it is a ruling, or the players don't read it.
func (s *State) Said(e app.Entry, text w.Label) w.Node {
	return w.Row(
		w.If(e.Secret || e.Tone != model.Routine && !e.Ruling && s.Untold(e), w.Icon("eye-off", 14, theme.Muted)), w.If(e.Ruling, w.Icon("gavel", 14, theme.AccentInk)), text.In(Ink(e.Tone)),
	).Gap(6).Grow()
}

// Untold reports whether an entry is of a kind that the players never read.
func (s *State) Untold(e app.Entry) bool { return s.Teller().Phrase(e.Kind).Public == 0 }

// Pages is a long list from the file, newest first, fetched as it is scrolled.
type Pages[K comparable, T any] struct {
	memo Memo[K, *paged[T]]
	next Reading[pageKey[K], page[T]]
}

type pageKey[K comparable] struct {
	of     K
	before int64
}

type page[T any] struct {
	rows   []T
	before int64 // where to go on from, or 0 at the end
}

type paged[T any] struct {
	page[T]
	wanting bool // another page
}

// PageSize is how many entries are fetched at once.
const PageSize = 60

// Fetch reads up to PageSize entries before an id, or the newest for 0. It
// returns the rows to show, and the id to go on from, or 0 at the end.
type Fetch[T any] func(s app.Sight, before int64) (rows []T, next int64, err error)

// Get returns the rows fetched so far; a function that fetches more, or nil; and whether more are on their way.
func (p *Pages[K, T]) Get(d Desk, key K, fetch Fetch[T]) (rows []T, more func(), busy bool) {
	list := p.memo.Get(d, key, func() (*paged[T], error) {
		p.next.version = 0
		return &paged[T]{wanting: true}, nil
	})
	if before := list.before; list.wanting {
		next, ready := p.next.Get(d, pageKey[K]{key, before}, func(s app.Sight) (next page[T], err error) {
			next.rows, next.before, err = fetch(s, before)
			return next, err
		})
		if !ready {
			return append(list.rows, next.rows...), nil, true
		}
		list.rows, list.before, list.wanting = append(list.rows, next.rows...), next.before, false
	}
	if list.before == 0 {
		return list.rows, nil, false
	}
	return list.rows, func() { list.wanting = true }, false
}

// Entries fetches the journal entries that a query picks.
func Entries(q app.Query) Fetch[app.Entry] {
	return func(s app.Sight, before int64) (entries []app.Entry, next int64, err error) {
		q.Before, q.Newest, q.Limit = before, true, PageSize
		if entries, err = s.Journal(q); len(entries) == PageSize {
			next = entries[PageSize-1].ID
		}
		return entries, next, err
	}
}

// Waiting stands in for a list that is still being looked for.
func Waiting() w.Node { return w.Empty("search", "Looking through the journal…", "") }
