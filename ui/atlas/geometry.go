package atlas

import (
	"math"

	"fyne.io/fyne/v2"

	"bivouac/model"
)

// vec is a point or a step, on the map or on the screen.
type vec struct{ x, y float64 }

func (a vec) plus(b vec) vec              { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec             { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float64) vec         { return vec{a.x * k, a.y * k} }
func (a vec) dot(b vec) float64           { return a.x*b.x + a.y*b.y }
func (a vec) length() float64             { return math.Sqrt(a.dot(a)) }
func (a vec) unit() vec                   { return a.times(1 / max(a.length(), 1e-9)) }
func (a vec) toward(b vec, t float64) vec { return a.plus(b.minus(a).times(t)) }

func heading(angle float64) vec { return vec{math.Cos(angle), math.Sin(angle)} }

// fromLine is the distance to the nearest point between two others.
func (a vec) fromLine(from, to vec) float64 {
	line := to.minus(from)
	t := a.minus(from).dot(line) / max(line.dot(line), 1e-9)
	return a.minus(from.toward(to, max(0, min(1, t)))).length()
}

func ofPoint(p model.Point) vec      { return vec{float64(p.X), float64(p.Y)} }
func ofPosition(p fyne.Position) vec { return vec{float64(p.X), float64(p.Y)} }
func ofSize(s fyne.Size) vec         { return vec{float64(s.Width), float64(s.Height)} }

// point is the nearest position that can be saved. That is never the zero Point, which means none.
func (a vec) point() model.Point {
	bound := func(n float64) int { return int(math.Round(max(-model.MaxCoordinate, min(model.MaxCoordinate, n)))) }
	p := model.Point{X: bound(a.x), Y: bound(a.y)}
	if p == (model.Point{}) {
		p.X = 1
	}
	return p
}

// box is a rectangle.
type box struct{ min, max vec }

// nowhere is the box that holds nothing yet.
var nowhere = box{vec{math.Inf(1), math.Inf(1)}, vec{math.Inf(-1), math.Inf(-1)}}

func around(middle, size vec) box {
	return box{middle.minus(size.times(0.5)), middle.plus(size.times(0.5))}
}

func (b box) size() vec            { return b.max.minus(b.min) }
func (b box) middle() vec          { return b.min.toward(b.max, 0.5) }
func (b box) grown(by float64) box { return box{b.min.minus(vec{by, by}), b.max.plus(vec{by, by})} }
func (b box) holds(p vec) bool     { return b.meets(box{p, p}) }

func (b box) with(p vec) box {
	return box{vec{min(b.min.x, p.x), min(b.min.y, p.y)}, vec{max(b.max.x, p.x), max(b.max.y, p.y)}}
}

func (b box) meets(o box) bool {
	return b.min.x <= o.max.x && o.min.x <= b.max.x && b.min.y <= o.max.y && o.min.y <= b.max.y
}

// clip is the part of a line that is inside, as fractions of its length. If none is, enter is past leave.
func (b box) clip(from, to vec) (enter, leave float64) {
	enter, leave = 0, 1
	for _, axis := range [2][4]float64{{from.x, to.x - from.x, b.min.x, b.max.x}, {from.y, to.y - from.y, b.min.y, b.max.y}} {
		start, run, low, high := axis[0], axis[1], axis[2], axis[3]
		if run != 0 {
			first, second := (low-start)/run, (high-start)/run
			enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
		} else if start < low || start > high {
			return 1, 0
		}
	}
	return enter, leave
}
