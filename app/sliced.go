package app

import (
	"cmp"
	"errors"

	"bivouac/app/audience"
	"bivouac/persistence"
)

// ErrAbandoned ends a sliced reading that is no longer wanted.
var ErrAbandoned = errors.New("the reading was abandoned")

// Sliced is the same sight, but reads the journal a slice at a time and calls pause between
// two. No query is open then, so the file can be used. If pause reports false, the reading ends.
func (s Sight) Sliced(pause func() bool) Sight {
	s.Raw = sliced{s.Raw, s.length, pause}
	return s
}

type sliced struct {
	audience.Journal
	length int64
	pause  func() bool
}

// sliceLength is as many entries as SQLite looks through in a few milliseconds.
const sliceLength = 16_000

// each hands over the query narrowed to each slice in turn, until that reports that it has enough.
func (s sliced) each(q Query, read func(Query) (enough bool, err error)) error {
	after, before := q.After, min(cmp.Or(q.Before, s.length+1), s.length+1)
	for after+1 < before {
		if q.Newest {
			q.After, q.Before = max(after, before-1-sliceLength), before
			before = q.After + 1
		} else {
			q.After, q.Before = after, min(before, after+1+sliceLength)
			after = q.Before - 1
		}
		if enough, err := read(q); enough || err != nil {
			return err
		}
		if after+1 < before && !s.pause() {
			return ErrAbandoned
		}
	}
	return nil
}

func (s sliced) Walk(q Query, visit func(Entry) error) error {
	if q.LastFind > 0 { // an index takes it straight there
		return s.Journal.Walk(q, visit)
	}
	found := 0
	return s.each(q, func(part Query) (bool, error) {
		part.Limit = max(0, q.Limit-found)
		err := s.Journal.Walk(part, func(e Entry) error {
			found++
			return visit(e)
		})
		return q.Limit > 0 && found == q.Limit, err
	})
}

// Sums may have several totals that are alike, one from each slice.
func (s sliced) Sums(q Query) (all []persistence.Sum, err error) {
	err = s.each(q, func(part Query) (bool, error) {
		sums, err := s.Journal.Sums(part)
		all = append(all, sums...)
		return false, err
	})
	return all, err
}
