package desk

import (
	"bivouac/app"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Said draws an entry's sentence, marked if it is a secret or a ruling.
func Said(e app.Entry, text w.Label) w.Node {
	return w.Row(
		w.If(e.Secret, w.Icon("eye-off", 14, theme.Muted)), w.If(e.Ruling, w.Icon("gavel", 14, theme.AccentInk)), text.In(Ink(e.Tone)),
	).Gap(6).Grow()
}

// Pages is a long list from the file, newest first, fetched as it is scrolled.
type Pages[K comparable, T any] struct {
	memo Memo[K, *paged[T]]
}

type paged[T any] struct {
	rows   []T
	before int64
	ended  bool
}

// PageSize is how many entries are fetched at once.
const PageSize = 60

// Fetch reads up to PageSize entries before an id, or the newest for 0. It
// returns the rows to show, and the id to go on from, or 0 at the end.
type Fetch[T any] func(before int64) (rows []T, next int64, err error)

// Get returns the rows fetched so far, and a function that fetches more, or nil if there are none.
func (p *Pages[K, T]) Get(d Desk, key K, fetch Fetch[T]) (rows []T, more func()) {
	next := func(list *paged[T]) error {
		for had := len(list.rows); len(list.rows) == had && !list.ended; {
			rows, before, err := fetch(list.before)
			if list.rows, list.before, list.ended = append(list.rows, rows...), before, before == 0 || err != nil; err != nil {
				return err
			}
		}
		return nil
	}
	list := p.memo.Get(d, key, func() (*paged[T], error) {
		list := &paged[T]{}
		return list, next(list)
	})
	if list.ended {
		return list.rows, nil
	}
	return list.rows, func() { d.Report(next(list)) }
}

// Entries fetches the journal entries that a query picks.
func (s *State) Entries(q app.Query) Fetch[app.Entry] {
	return func(before int64) (entries []app.Entry, next int64, err error) {
		q.Before, q.Newest, q.Limit = before, true, PageSize
		if entries, err = s.Sight().Journal(q); len(entries) == PageSize {
			next = entries[PageSize-1].ID
		}
		return entries, next, err
	}
}
