package atlas

import (
	"image/color"
	"math"
	"strings"

	"bivouac/model/procedure/journey"
	"bivouac/ui/theme"
)

// legNote is a leg that is long enough on the screen to be labelled.
type legNote struct {
	leg      *journey.Leg
	from, to vec
}

// strokeOf tells paths apart by pattern: a road is solid, a trail dashed, and no path dotted.
func strokeOf(path journey.Path, colour color.NRGBA, width float64) stroke {
	s := stroke{colour: colour, width: px(width)}
	switch path {
	case journey.Trail:
		s.dash, s.gap = px(7), px(5+width)
	case journey.NoPath:
		s.width, s.gap = px(width+0.6), px(7.5)
	}
	return s
}

func (f *frame) drawRoutes() (notes []legNote) {
	screen, chosen := f.camera.screen(), f.selectedLink()
	colour, width := theme.Hint.Value(), 1.7
	if f.backdrop.tiles != nil {
		colour = theme.Ink.Value()
	}
	if f.crowded {
		colour, width = theme.Line.Value(), 1
	}
	for _, l := range f.chart.links {
		from, to := f.at(l.from), f.at(l.to)
		if enter, leave := screen.clip(from, to); enter > leave {
			continue
		}
		if l == chosen {
			glow := theme.Ink.Value()
			glow.A = 0x38
			f.pen.line(from, to, stroke{colour: glow, width: px(13)})
		}
		var done float64
		for i := range l.Legs {
			start, end := from.toward(to, done/l.length), from.toward(to, (done+l.lengths[i])/l.length)
			done += l.lengths[i]
			f.pen.line(start, end, strokeOf(l.Legs[i].Path, colour, width))
			if f.crowded {
				continue
			}
			if i > 0 {
				f.pen.disc(start, px(3), colour)
			}
			if end.minus(start).length() > px(40) && len(notes) < 2*mostMarkers {
				notes = append(notes, legNote{&l.Legs[i], start, end})
			}
		}
	}
	return notes
}

// drawNote labels a leg with its distance and terrain, beside the part of it that is in sight.
func (f *frame) drawNote(n legNote) {
	enter, leave := f.camera.screen().clip(n.from, n.to)
	if enter > leave {
		return
	}
	note := label{text: n.leg.Distance.String(), size: 11.5, ink: theme.Muted}
	if len(n.leg.Terrain) > 0 {
		note.text = shortened(note.text + " · " + strings.Join(n.leg.Terrain, ", "))
	}
	size, along := vec{note.extent().x, px(14)}, n.to.minus(n.from).unit()
	side := vec{-along.y, along.x}
	side = side.times(math.Copysign(math.Abs(side.x)*size.x/2+math.Abs(side.y)*size.y/2+px(6), side.y))
	var middles []vec
	for _, part := range []float64{0.5, 0.35, 0.65} {
		on := n.from.toward(n.to, enter+(leave-enter)*part)
		middles = append(middles, on.plus(side), on.minus(side))
	}
	if area, found := f.claim(size, middles...); found {
		f.write(note, area)
	}
}
