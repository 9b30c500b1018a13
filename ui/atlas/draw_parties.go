package atlas

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/procedure/journey"
	"bivouac/ui/theme"
)

// colours tell the party in hand from the others.
func (f *frame) colours(p *model.Party) (ground, ink theme.Colour) {
	if p.ID == f.Scene().Party.ID {
		return theme.Accent, theme.OnAccent
	}
	return theme.CoolInk, theme.Ground
}

// whereIs is a party's point on the screen: in a place, or between two.
func (f *frame) whereIs(p *model.Party) (at vec, found bool) {
	if trip := journey.TripOf(p); trip != nil {
		came, next, along := trip.Position()
		if from, to := f.chart.byID[came], f.chart.byID[next]; from != nil && to != nil {
			return f.at(from).toward(f.at(to), along), true
		}
	}
	if s := f.chart.byID[p.Place]; s != nil {
		return f.at(s), true
	}
	return at, false
}

// drawWays highlights what lies ahead of each party, that of the party in hand on top.
func (f *frame) drawWays() {
	inHand := f.Scene().Party
	for _, p := range f.Campaign().Parties {
		if p.ID != inHand.ID {
			f.drawWay(p)
		}
	}
	f.drawWay(inHand)
}

// drawWay draws the trip's own legs, which may have no route or have outlived a change to one.
func (f *frame) drawWay(p *model.Party) {
	trip := journey.TripOf(p)
	from, found := f.whereIs(p)
	if trip == nil || !found {
		return
	}
	ground, _ := f.colours(p)
	for steps := trip.Ahead; len(steps) > 0; {
		n := 1 + slices.IndexFunc(steps, func(s journey.Step) bool { return f.chart.byID[s.Ends] != nil })
		if n == 0 {
			return
		}
		to := f.at(f.chart.byID[steps[n-1].Ends])
		var left float64
		for _, step := range steps[:n] {
			left += step.Left.Number()
		}
		f.pen.line(from, to, stroke{width: px(6)})
		for _, step := range steps[:n] {
			end := from.toward(to, min(1, step.Left.Number()/left))
			f.pen.line(from, end, strokeOf(step.Path, ground.Value(), 2.8))
			f.pen.disc(end, px(3.5), ground.Value())
			from, left = end, left-step.Left.Number()
		}
		steps = steps[n:]
	}
}

func (f *frame) drawParties() {
	for _, p := range f.Campaign().Parties {
		at, found := f.whereIs(p)
		if !found || !f.camera.screen().grown(px(markerRadius)).holds(at) {
			continue
		}
		token := vec{px(16), px(16)}
		if p.Between == nil || journey.TripOf(p) == nil { // on the rim of its place
			at = at.minus(vec{f.ring() + px(3), f.ring() + px(6)})
			for !f.free(around(at, token.times(0.3))) && at.x > 0 {
				at.x -= token.x
			}
		}
		ground, ink := f.colours(p)
		f.pen.disc(at, px(10), theme.Ground.Value())
		f.pen.disc(at, px(7.5), ground.Value())
		f.claimed = append(f.claimed, around(at, token))
		name := label{text: f.caption(p), size: 12, ink: ink, bold: true}
		size := vec{name.extent().x + px(18), px(20)}
		above := vec{max(size.x/2+1, min(f.camera.size.x-size.x/2-1, at.x)), at.y - px(24)}
		line, aside := vec{0, px(23)}, vec{size.x/2 + px(14), 0}
		lean := vec{size.x/2 - px(12), 0}
		area, found := f.claim(size, above, above.plus(lean), above.minus(lean), above.minus(line),
			at.minus(aside), at.plus(aside), above.plus(line.times(2.1)), above.minus(line.times(2)))
		if !found { // a party's name matters more than what it covers
			area = around(above, size)
		}
		f.stage.plate(area, size.y/2, ground, 0xff)
		f.stage.text(name, area.middle())
	}
}

// caption names a party, with its day if that isn't the day of the party in hand.
func (f *frame) caption(p *model.Party) string {
	text := shortened(p.Name)
	if p.Between != nil && journey.TripOf(p) == nil {
		text += " · on the way"
	}
	if day := p.Now.Day(); day != f.Scene().Party.Now.Day() {
		text += fmt.Sprintf(" · day %d", day)
	}
	return text
}
