package atlas

import (
	"math"

	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const markerRadius = 15

// far reports whether the map is zoomed out so far that rings and names are drawn small.
func (f *frame) far() bool { return f.camera.zoom < px(0.35) }

// ring is the radius of a place's ring.
func (f *frame) ring() float64 {
	if f.far() {
		return px(10)
	}
	return px(markerRadius)
}

func (f *frame) ink(s *spot) theme.Colour {
	switch {
	case s == f.selectedSpot():
		return theme.AccentInk
	case f.players.Knows(s.ID):
		return theme.Ink
	}
	return theme.Muted
}

func iconOf(s *spot) string {
	if s.Secret {
		return "eye-off"
	}
	if s.Settlement {
		return "house"
	}
	return "map-pin"
}

// drawMarkers draws each place as a ring or, where there is no room, as a dot. It returns those with rings.
func (f *frame) drawMarkers(spots []*spot) (ringed []*spot) {
	size := vec{2 * f.ring(), 2 * f.ring()}
	for _, s := range spots {
		area := around(f.at(s), size)
		if (!f.crowded || s == f.selectedSpot()) && f.free(area.grown(-px(3))) {
			ringed, f.claimed = append(ringed, s), append(f.claimed, area)
			continue
		}
		f.pen.disc(f.at(s), px(2.5), f.ink(s).Value())
		dot := around(f.at(s), vec{px(10), px(10)})
		if f.targets = append(f.targets, target{dot, s}); !f.crowded {
			f.claimed = append(f.claimed, dot)
		}
	}
	for _, s := range ringed {
		f.drawRing(s)
		f.targets = append(f.targets, target{around(f.at(s), size), s})
	}
	return ringed
}

func (f *frame) drawRing(s *spot) {
	at, radius, ink := f.at(s), f.ring(), f.ink(s)
	at = vec{math.Round(at.x), math.Round(at.y)} // as its icon is
	if s == f.selectedSpot() {
		f.pen.disc(at, radius+px(5), ink.Value())
		f.pen.disc(at, radius+px(3), theme.Panel.Value())
	}
	if f.players.Knows(s.ID) {
		f.pen.disc(at, radius+px(0.5), ink.Value())
		f.pen.disc(at, radius-px(0.7), theme.Card.Value())
	} else {
		f.pen.disc(at, radius, theme.Card.Value())
		f.pen.dashedRing(at, radius, px(1.2), ink.Value())
	}
	side := 2 * math.Round(radius*0.55)
	f.stage.image(f.stage.icons.take(), w.IconImage(iconOf(s), float32(math.Round(side*f.pen.scale)), ink), around(at, vec{side, side}))
}

// drawName puts a name below its place or, if a route leaves that way or there is no room, on another side.
func (f *frame) drawName(s *spot) {
	name := label{text: shortened(s.Name), size: 15, ink: f.ink(s), serif: true}
	if f.far() {
		name.size = 13
	}
	at, size := f.at(s), vec{name.extent().x, px(name.size + 2)}
	down, across := vec{0, size.y/2 + f.ring() + px(5)}, vec{size.x/2 + f.ring() + px(8), 0}
	var open, crossed []vec
	lean := vec{size.x/2 - px(8), 0}
	for _, middle := range []vec{
		at.plus(down), at.minus(down), at.plus(across), at.minus(across),
		at.plus(down).plus(lean), at.plus(down).minus(lean), at.minus(down).plus(lean), at.minus(down).minus(lean),
	} {
		if f.crosses(s, around(middle, size)) {
			crossed = append(crossed, middle)
		} else {
			open = append(open, middle)
		}
	}
	if area, found := f.claim(size, append(open, crossed...)...); found {
		f.write(name, area)
		f.targets = append(f.targets, target{area, s})
	}
}

// crosses reports whether any of a place's routes runs through an area.
func (f *frame) crosses(s *spot, area box) bool {
	for _, l := range s.links {
		if enter, leave := area.clip(f.at(l.from), f.at(l.to)); enter <= leave {
			return true
		}
	}
	return false
}
