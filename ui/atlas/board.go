package atlas

import (
	"fyne.io/fyne/v2"

	"bivouac/app/audience"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/procedure/journey"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// board is the Map tab.
type board struct {
	*page
	camera   camera
	backdrop backdrop
	players  *audience.View
	pointer  vec // on the screen
	// lifted is the place that is being moved, and liftedTo where it has got to. Nothing is saved until it is dropped.
	lifted   model.ID
	liftedTo vec
	// joining is the place from which a route is being drawn.
	joining model.ID
}

// Draw draws the map over the card of what is selected.
func (b *board) Draw() w.Node {
	b.players = b.Players()
	b.backdrop.follow(b.Desk)
	sheet := w.Drawn(fyne.Size{}, newSurface, func(s *surface) {
		s.board = b
		s.paint()
	})
	zoom := func(factor float64) func() { return func() { b.zoom(factor) } }
	foot := w.Row(
		w.Row(b.advice()).Grow(),
		w.Glyph("zoom-out", "Zoom out", zoom(1/zoomStep)), w.Glyph("zoom-in", "Zoom in", zoom(zoomStep)), w.Glyph("maximize", "Show the whole map", b.fit),
	).Gap(2).Inset(0, 4, 2, 10)
	return w.Column(w.Column(sheet, foot).Gap(0).Pad(2, 2).Round(8).Fill(theme.Panel).Grow(), b.card()).Gap(8).Grow()
}

// advice says what the mouse and the keys do just now.
func (b *board) advice() w.Node {
	if from := b.chart.byID[b.joining]; from != nil {
		return w.Small("Click where the route from " + from.Name + " leads, or use the arrows and Enter. Escape cancels.").In(theme.AccentInk)
	}
	switch {
	case b.lifted != model.ID{}:
		return w.Small("Drag it, or use the arrows and Enter. Escape puts it back.").In(theme.AccentInk)
	case b.backdrop.loading:
		return w.Small("Reading your picture…")
	case b.backdrop.problem != "":
		return w.Small(b.backdrop.problem).In(theme.Bad)
	case b.Discreet():
		return w.Small("Only the places that the players know are shown, and not where they lie.").In(theme.Hint)
	}
	return w.Small("Double-click to add a place. Drag to move a place, or the map.").In(theme.Hint)
}

// extent is all that there is to see, and the margin that the names at its edge need.
func (b *board) extent() (area box, margin vec) {
	area, margin = extent(b.chart.spots), vec{px(95), px(52)}
	if p := journey.PictureOf(b.Campaign()); p != nil {
		picture := areaOf(p)
		if picture.holds(area.min) && picture.holds(area.max) {
			return picture, vec{px(8), px(8)}
		}
		area = area.with(picture.min).with(picture.max)
	}
	if area == nowhere {
		area = box{}
	}
	return area, margin
}

const zoomStep = 1.4

func (b *board) zoom(factor float64) { b.camera.zoomAt(b.camera.screen().middle(), factor) }
func (b *board) fit()                { b.camera.steered = false }

func (b *board) position(s *spot) vec {
	if s.ID == b.lifted {
		return b.liftedTo
	}
	return s.pos
}

// click selects what is under the pointer. A double click edits that, or adds a place where there is nothing.
func (b *board) click(pixel vec, place *spot, twice bool) {
	from := b.chart.byID[b.joining]
	b.cancel()
	route := b.linkAt(pixel)
	switch {
	case from != nil && place != nil && place != from:
		b.editRoute(from, place)
	case from != nil:
	case place != nil:
		b.selected = selection{place: place.ID}
	case route != nil:
		b.selected = selection{route.From, route.To}
	case twice:
		b.camera.steered = true
		b.addPlaceAt(b.camera.toMap(pixel))
	}
	if twice && from == nil && (place != nil || route != nil) {
		b.edit()
	}
}

func (b *board) linkAt(pixel vec) (nearest *link) {
	at, least := b.camera.toMap(pixel), px(8)/b.camera.zoom
	for _, l := range b.chart.links {
		if distance := at.fromLine(l.from.pos, l.to.pos); distance < least {
			nearest, least = l, distance
		}
	}
	return nearest
}

func (b *board) lift(s *spot) {
	b.cancel()
	b.selected, b.lifted, b.liftedTo, b.camera.steered = selection{place: s.ID}, s.ID, s.pos, true
}

// drop saves a move, as one step of undo.
func (b *board) drop() {
	s := b.chart.byID[b.lifted]
	b.lifted = model.ID{}
	if s == nil || b.liftedTo.point() == s.pos.point() {
		return
	}
	positions := b.chart.laidOut()
	positions[s.ID] = b.liftedTo.point()
	b.Do(&command.MovePlace{Place: s.ID, Positions: positions})
}

func (b *board) cancel() { b.lifted, b.joining = model.ID{}, model.ID{} }

// Leave drops a move or a route that was under way.
func (b *board) Leave() { b.cancel() }
