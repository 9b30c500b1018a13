package atlas

import (
	"image"
	"image/color"
	"math"
)

// pen draws lines and discs into one image. As Fyne's own objects, each dash
// of each route would be a call to the graphics card.
type pen struct {
	image *image.RGBA
	scale float64 // the image's pixels for one of Fyne's
}

// stroke is a kind of line. Without a gap it is solid, and without a dash it is dotted.
type stroke struct {
	colour           color.NRGBA
	width, dash, gap float64
}

// start clears the image, at a size.
func (p *pen) start(size vec, scale float64) {
	bounds := image.Rect(0, 0, int(math.Ceil(size.x*scale)), int(math.Ceil(size.y*scale)))
	if p.scale = scale; p.image == nil || p.image.Rect != bounds {
		p.image = image.NewRGBA(bounds)
	}
	clear(p.image.Pix)
}

// line draws the part of a line that is in sight.
func (p *pen) line(from, to vec, s stroke) {
	sight := box{max: vec{float64(p.image.Rect.Dx()), float64(p.image.Rect.Dy())}.times(1 / p.scale)}
	enter, leave := sight.grown(s.width).clip(from, to)
	length := to.minus(from).length()
	switch {
	case enter > leave:
	case s.gap == 0 || length < s.gap:
		p.capsule(from.toward(to, enter), from.toward(to, leave), s.width/2, s.colour)
	default:
		// The dashes are counted from the line's own start, so that they don't crawl as the map pans.
		period := s.dash + s.gap
		for at := math.Floor(enter*length/period) * period; at <= leave*length; at += period {
			p.capsule(from.toward(to, at/length), from.toward(to, min(1, (at+s.dash)/length)), s.width/2, s.colour)
		}
	}
}

func (p *pen) disc(middle vec, radius float64, colour color.NRGBA) {
	p.capsule(middle, middle, radius, colour)
}

// dashedRing draws a circle in twelve dashes.
func (p *pen) dashedRing(middle vec, radius, width float64, colour color.NRGBA) {
	const dashes = 12
	for i := range dashes {
		angle := 2 * math.Pi * float64(i) / dashes
		p.capsule(middle.plus(heading(angle).times(radius)), middle.plus(heading(angle+0.8*math.Pi/dashes).times(radius)), width/2, colour)
	}
}

// capsule paints all that is within a radius of a line. It replaces what was there, so a clear colour rubs out.
func (p *pen) capsule(from, to vec, radius float64, colour color.NRGBA) {
	from, to, radius = from.times(p.scale), to.times(p.scale), radius*p.scale
	reach, run := radius+1, to.minus(from)
	r, g, b, a := colour.RGBA()
	paint := [4]float64{float64(r >> 8), float64(g >> 8), float64(b >> 8), float64(a >> 8)}
	for y := max(0, int(min(from.y, to.y)-reach)); y < min(p.image.Rect.Dy(), int(max(from.y, to.y)+reach)+1); y++ {
		left, right := from.x, to.x
		if run.y != 0 { // only the stretch of the line that is near this row
			left = from.x + run.x*max(0, min(1, (float64(y)-reach-from.y)/run.y))
			right = from.x + run.x*max(0, min(1, (float64(y)+reach-from.y)/run.y))
		}
		for x := max(0, int(min(left, right)-reach)); x < min(p.image.Rect.Dx(), int(max(left, right)+reach)+1); x++ {
			cover := min(1, radius+0.5-vec{float64(x) + 0.5, float64(y) + 0.5}.fromLine(from, to))
			if cover <= 0 {
				continue
			}
			pixel := p.image.Pix[p.image.PixOffset(x, y):][:4]
			for i, was := range pixel {
				pixel[i] = uint8(float64(was) + (paint[i]-float64(was))*cover + 0.5)
			}
		}
	}
}
