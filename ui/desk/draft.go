package desk

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Draft keeps what has been typed for one thing, until it is saved or discarded.
// T must go to JSON and back.
type Draft[T any] struct {
	shelf   *shelf
	key     draftKey
	last    *T // as it was last put or taken here
	resumed bool
	layer   *w.Layer
}

// DraftOf finds the draft for a thing. The parts name it, and must tell it from
// any other that may take its place: a number or an id alone can be given out again after an undo.
func DraftOf[T any](s *State, parts ...any) *Draft[T] {
	return &Draft[T]{shelf: s.shelf, key: draftKey{Of: digest(parts...), Discreet: s.discreet}}
}

func digest(parts ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%#v", parts)))
}

// Take returns what was typed before, if anything was. What was typed with the secrets
// showing is never found while they are hidden; the other way round, it is.
func (d *Draft[T]) Take() (value T, found bool) {
	i := d.shelf.find(d.key)
	if i < 0 {
		i = d.shelf.find(draftKey{Of: d.key.Of, Discreet: true})
	}
	if i < 0 {
		return value, false
	}
	kept := d.shelf.drafts[i]
	if value, found = kept.value.(T); !found && json.Unmarshal(kept.Saved, &value) != nil {
		return *new(T), false
	}
	if kept.draftKey != d.key { // a secret may now be added to it
		d.shelf.drop(kept.draftKey)
		kept.draftKey = d.key
		d.shelf.put(kept)
	}
	last := value
	d.last, d.resumed = &last, true
	return value, true
}

// Put records what is typed now, or that nothing is. It writes only when that has
// changed here, so that an idle twin in another window doesn't overwrite it.
func (d *Draft[T]) Put(value T, typed bool) {
	switch {
	case !typed && d.last != nil:
		d.shelf.drop(d.key)
		d.last = nil
	case typed && (d.last == nil || !reflect.DeepEqual(*d.last, value)):
		d.shelf.put(shelved{draftKey: d.key, value: value})
		d.last = &value
	}
}

// Discard forgets the draft, once it is saved or cancelled, and closes its layer.
func (d *Draft[T]) Discard() {
	if d.Put(*new(T), false); d.layer != nil {
		d.layer.Close()
	}
}

// Keep records a layer's draft each time that it is drawn, so it doesn't matter how the layer
// comes to be closed. If the draft was taken up again, the layer says so, and offers to open afresh.
func (d *Draft[T]) Keep(layer *w.Layer, typed func() (T, bool), afresh func()) {
	view := layer.View
	d.layer, layer.Resumed = layer, d.resumed
	layer.View = func() w.Node {
		d.Put(typed())
		if !d.resumed {
			return view()
		}
		return w.Column(w.Row(w.Row(
			w.Icon("history", 15, theme.AccentInk), w.Column(w.Text("This is what you had typed. It isn't saved yet.").Size(13).Wrap()).Grow(),
			w.Quiet("", "Discard", func() {
				d.Discard()
				afresh()
			}).Toggles(), // so that Enter confirms, even with the focus here
		).Pad(4, 10).Round(6).Fill(theme.Ask).Grow()).Inset(12, 14, 0, 14), view()).Gap(0).Grow()
	}
}

// KeepTexts is Take and Keep for a layer that has only fields of text, which start as they are now.
func KeepTexts(d *Draft[[]string], layer *w.Layer, afresh func(), fields ...*string) {
	read := func() (texts []string) {
		for _, field := range fields {
			texts = append(texts, *field)
		}
		return texts
	}
	start := read()
	if texts, found := d.Take(); found && len(texts) == len(fields) {
		for i, field := range fields {
			*field = texts[i]
		}
	}
	d.Keep(layer, func() ([]string, bool) { return read(), !slices.Equal(read(), start) }, afresh)
}
