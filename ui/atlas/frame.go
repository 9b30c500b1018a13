package atlas

import (
	"slices"

	"bivouac/ui/theme"
)

// frame is one drawing of the map. Only what is in sight is drawn, and only the names that have room.
type frame struct {
	*board
	pen     *pen
	stage   *stage
	claimed []box
	targets []target
	// crowded is set when so many places are in sight that they are only dots.
	crowded bool
}

// target is a part of the screen that stands for a place.
type target struct {
	area box
	spot *spot
}

// mostMarkers is how many places in sight are drawn in full.
const mostMarkers = 120

func (f *frame) draw() {
	sight := f.camera.screen().grown(px(2 * markerRadius))
	var spots []*spot
	for _, s := range f.chart.spots {
		if sight.holds(f.at(s)) {
			spots = append(spots, s)
		}
	}
	if i := slices.Index(spots, f.selectedSpot()); i > 0 { // it has the first pick of the room
		spots[0], spots[i] = spots[i], spots[0]
	}
	f.crowded = len(spots) > mostMarkers
	notes := f.drawRoutes()
	f.drawWays()
	if from := f.chart.byID[f.joining]; from != nil {
		f.pen.line(f.at(from), f.pointer, stroke{colour: theme.Ink.Value(), width: px(1.5), dash: px(4), gap: px(6)})
	}
	named := f.drawMarkers(spots)
	f.drawParties()
	for _, s := range named {
		f.drawName(s)
	}
	for _, n := range notes {
		f.drawNote(n)
	}
}

// at is where a place is on the screen.
func (f *frame) at(s *spot) vec { return f.camera.toScreen(f.position(s)) }

func (f *frame) free(area box) bool { return !slices.ContainsFunc(f.claimed, area.meets) }

// claim takes the first of some positions that has room for a size, preferring one that is wholly in sight.
func (f *frame) claim(size vec, middles ...vec) (area box, found bool) {
	screen := f.camera.screen()
	for _, cut := range []bool{false, true} {
		for _, middle := range middles {
			area = around(middle, size)
			if (cut || screen.holds(area.min) && screen.holds(area.max)) && screen.meets(area) && f.free(area) {
				f.claimed = append(f.claimed, area)
				return area, true
			}
		}
	}
	return area, false
}

// write draws a label in its room. Over a picture it needs a plate to be read.
func (f *frame) write(l label, area box) {
	if f.backdrop.tiles != nil {
		f.stage.plate(around(area.middle(), area.size().plus(vec{px(8), px(2)})), px(4), theme.Panel, 0xe0)
	}
	f.stage.text(l, area.middle())
}
