package atlas

import "bivouac/ui/theme"

// The limits of the zoom, in pixels for a unit of the map.
const (
	leastZoom = 0.0001
	mostZoom  = 8
)

// camera is the part of the map that is in sight.
type camera struct {
	middle vec
	zoom   float64
	size   vec // of the screen
	// steered is set once the GM has chosen what to look at. Until then, the whole map is kept in sight.
	steered bool
}

// px scales a length on the screen by the size of the text.
func px(length float64) float64 { return length * float64(theme.Current().Zoom) }

func (c *camera) screen() box { return box{max: c.size} }

func (c *camera) toScreen(p vec) vec { return p.minus(c.middle).times(c.zoom).plus(c.size.times(0.5)) }

func (c *camera) toMap(pixel vec) vec {
	return pixel.minus(c.size.times(0.5)).times(1 / c.zoom).plus(c.middle)
}

// fit shows all of an area, with a margin in pixels.
func (c *camera) fit(area box, margin vec) {
	room := vec{max(c.size.x-2*margin.x, c.size.x/2), max(c.size.y-2*margin.y, c.size.y/2)}
	c.middle, c.zoom = area.middle(), max(leastZoom, min(px(1.2), room.x/max(1, area.size().x), room.y/max(1, area.size().y)))
}

// pan slides the map by so many pixels.
func (c *camera) pan(by vec) { c.middle, c.steered = c.middle.minus(by.times(1/c.zoom)), true }

// zoomAt zooms, keeping what is under a pixel where it is.
func (c *camera) zoomAt(pixel vec, factor float64) {
	under := c.toMap(pixel)
	c.zoom = max(leastZoom, min(mostZoom, c.zoom*factor))
	c.pan(pixel.minus(c.toScreen(under)))
}

// reveal pans as little as will bring a point well into sight.
func (c *camera) reveal(p vec) {
	inner, at := c.screen().grown(-min(px(50), c.size.y/4)), c.toScreen(p)
	if c.steered && !inner.holds(at) {
		c.pan(vec{max(inner.min.x, min(inner.max.x, at.x)), max(inner.min.y, min(inner.max.y, at.y))}.minus(at))
	}
}
