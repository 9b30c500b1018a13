package atlas

import (
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/model"
	w "bivouac/ui/widgets"
)

var left, right, up, down = vec{-1, 0}, vec{1, 0}, vec{0, -1}, vec{0, 1}

// Keys do all that the mouse does.
func (b *board) Keys() []w.Binding {
	arrow := func(direction vec) func() { return func() { b.arrow(direction) } }
	pan := func(direction vec) func() { return func() { b.camera.pan(direction.times(-px(90))) } }
	zoom := func(factor float64) func() { return func() { b.zoom(factor) } }
	return append([]w.Binding{
		{Chord: w.Bare(fyne.KeyLeft), Do: arrow(left)},
		{Chord: w.Bare(fyne.KeyRight), Do: arrow(right)},
		{Chord: w.Bare(fyne.KeyUp), Do: arrow(up)},
		{Chord: w.Bare(fyne.KeyDown), Do: arrow(down)},
		{Chord: w.Bare(fyne.KeyA), Do: pan(left)},
		{Chord: w.Bare(fyne.KeyD), Do: pan(right)},
		{Chord: w.Bare(fyne.KeyW), Do: pan(up)},
		{Chord: w.Bare(fyne.KeyS), Do: pan(down)},
		{Label: "Zoom the map in", Chord: w.Bare(fyne.KeyPlus), Do: zoom(zoomStep)},
		{Chord: w.Bare(fyne.KeyEqual), Do: zoom(zoomStep)},
		{Label: "Zoom the map out", Chord: w.Bare(fyne.KeyMinus), Do: zoom(1 / zoomStep)},
		{Label: "Show the whole map", Chord: w.Bare(fyne.KeyHome), Do: b.fit},
		{Label: "Move the selected place", Chord: w.Bare(fyne.KeyM), Do: b.withSpot(func(s *spot) { b.Privately(func() { b.lift(s) }) })},
		{Label: "Select the place's next route", Chord: w.Bare(fyne.KeyRightBracket), Do: func() { b.stepRoute(1) }},
		{Chord: w.Bare(fyne.KeyLeftBracket), Do: func() { b.stepRoute(-1) }},
		{Chord: w.Bare(fyne.KeyReturn), Do: b.enter},
		{Chord: w.Bare(fyne.KeyEnter), Do: b.enter},
		{Chord: w.Bare(fyne.KeyEscape), Do: b.cancel},
	}, b.actionKeys()...)
}

// arrow nudges the place that is being moved, or else selects the next one that way.
func (b *board) arrow(direction vec) {
	if b.lifted != (model.ID{}) {
		b.liftedTo = b.liftedTo.plus(direction.times(px(12) / b.camera.zoom))
		b.camera.reveal(b.liftedTo)
		return
	}
	if from := b.chart.byID[b.current.place]; from != nil {
		if next := b.chart.next(from, direction); next != nil {
			b.choose(next)
		}
	}
}

func (b *board) choose(s *spot) {
	b.selected = selection{place: s.ID}
	b.camera.reveal(s.pos)
	b.pointer = b.camera.toScreen(s.pos)
}

// stepRoute goes round a place's routes, and back to the place.
func (b *board) stepRoute(by int) {
	s := b.chart.byID[b.current.place]
	if s == nil {
		return
	}
	stops := len(s.links) + 1
	b.selected = selection{place: s.ID}
	if i := (slices.Index(s.links, b.selectedLink()) + by + stops) % stops; i < len(s.links) {
		b.selected.other = s.links[i].other(s).ID
	}
}

func (b *board) enter() {
	switch from, to := b.chart.byID[b.joining], b.selectedSpot(); {
	case b.lifted != model.ID{}:
		b.drop()
	case from == nil:
		b.edit()
	default:
		b.cancel()
		b.editRoute(from, to)
	}
}
