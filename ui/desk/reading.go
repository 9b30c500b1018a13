package desk

import (
	"errors"
	"iter"
	"time"

	"bivouac/app"
)

// Reading is a Memo for work that may read the whole journal. The work is done a few
// milliseconds at a time, between which the window is drawn and takes its keys.
type Reading[K comparable, V any] struct {
	key     K
	version int
	value   V
	resume  func() (struct{}, bool) // nil unless the work is under way
	stop    func()
	resting bool // between two stints. New work waits too, or each key would add its own stints.
}

// stint is how long the work may hold up one drawing.
const stint = 6 * time.Millisecond

// Get returns the value, and whether it is up to date. Until it is, it is the last one for the same key, or zero.
func (r *Reading[K, V]) Get(d Desk, key K, work func(app.Sight) (V, error)) (value V, ready bool) {
	if r.version != d.version+1 || r.key != key {
		r.start(d, key, work)
	}
	for began := time.Now(); r.resume != nil && !r.resting; {
		if _, more := r.resume(); !more {
			r.resume = nil
		} else if time.Since(began) > stint {
			r.resting = true
			d.Win.Background(func() func() {
				time.Sleep(stint) // for a frame to be painted
				return func() { r.resting = false }
			})
		}
	}
	return r.value, r.resume == nil
}

func (r *Reading[K, V]) start(d Desk, key K, work func(app.Sight) (V, error)) {
	if r.resume != nil {
		r.stop()
	}
	if r.key != key {
		r.value = *new(V)
	}
	r.key, r.version = key, d.version+1
	r.resume, r.stop = iter.Pull(func(yield func(struct{}) bool) {
		value, err := work(d.Sight().Sliced(func() bool { return yield(struct{}{}) }))
		if !errors.Is(err, app.ErrAbandoned) {
			r.value = value
			d.Report(err)
		}
	})
}
