package model

import (
	"slices"

	"bivouac/model/form"
)

// Readings are the actors' options for one watch, in a rule set's own type.
type Readings[O any] struct {
	options []O
	written bool // some of the options may not be blank
	known   []reading[O]
}

type reading[O any] struct {
	settings []form.Setting
	options  O
}

// Blank returns options for each of the turn's actors, with none of them set.
func (r *Readings[O]) Blank(t *Turn) []O {
	if n := len(t.Actors); n > len(r.options) {
		r.options = make([]O, n)
	} else if r.written {
		clear(r.options)
	}
	r.written = false
	return r.options[:len(t.Actors)]
}

// Read fills in the options of the i-th actor from their order. A rehearsal meets
// the same few orders in every watch, so it reads each only once.
func (r *Readings[O]) Read(t *Turn, i int, bind func(Scene, *O) []form.Field) {
	a, into := &t.Actors[i], &r.options[i]
	r.written = true
	for k := range r.known {
		if slices.Equal(r.known[k].settings, a.Options) {
			*into = r.known[k].options
			return
		}
	}
	t.ReadOptions(*a, bind(t.Scene(a.Character), into))
	if t.witness != nil {
		r.known = append(r.known, reading[O]{slices.Clone(a.Options), *into})
	}
}
