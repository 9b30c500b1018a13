package summary

import (
	"math"
	"math/cmplx"
	"slices"

	"bivouac/app/layout"
	"bivouac/app/view"
	"bivouac/model/procedure/journey"
)

// frame fits marks into a map of some width. Its bounds are theirs alone.
type frame struct {
	view.Map
	marks []*mark
	at    map[*mark]view.Point
}

func newFrame(marks []*mark, width float64) *frame {
	const side, top, largest = 42, 32, 0.75
	spots := make([]*layout.Spot, len(marks))
	for i, m := range marks {
		spots[i] = m.Spot
	}
	low, high := layout.Extent(spots)
	size := high - low
	scale := min(largest, (width-2*side)/max(1, real(size)), (0.8*width-2*top)/max(1, imag(size)))
	f := &frame{Map: view.Map{Width: width, Height: math.Round(imag(size)*scale + 2*top)}, marks: marks, at: map[*mark]view.Point{}}
	for _, m := range marks {
		p := m.Spot.At - (low+high)/2
		f.at[m] = view.Point{X: math.Round(f.Width/2 + real(p)*scale), Y: math.Round(f.Height/2 + imag(p)*scale)}
	}
	return f
}

var patterns = map[journey.Path][2]float64{journey.Trail: {7, 5}, journey.NoPath: {1, 6}}

func (f *frame) join(from, to *mark, path journey.Path, trail bool) {
	if slices.Contains(f.marks, from) && slices.Contains(f.marks, to) {
		f.Ways = append(f.Ways, view.Way{From: f.at[from], To: f.at[to], Dash: patterns[path][0], Gap: patterns[path][1], Trail: trail})
	}
}

// area is a rectangle, by its middle and half its size.
type area struct{ x, y, across, down float64 }

func (a area) meets(b area) bool {
	return math.Abs(a.x-b.x) < a.across+b.across && math.Abs(a.y-b.y) < a.down+b.down
}

// label puts each name where it covers no mark or other name, and least of the ways. It reports whether all found room.
func (f *frame) label() bool {
	const radius, gap = 6, 4
	var taken []area
	for _, m := range f.marks {
		dot := area{f.at[m].X, f.at[m].Y, radius, radius}
		if slices.ContainsFunc(taken, dot.meets) {
			return false
		}
		taken = append(taken, dot)
	}
	for _, m := range f.marks {
		name, at := []rune(m.Name), f.at[m]
		if len(name) > longestName {
			name = append(name[:longestName-1], '…')
		}
		across, down := float64(len(name))*view.MapType*0.3+2, view.MapType/2+1
		aside, below := across+radius+gap, down+radius+gap/2
		var free []area
		for _, step := range []view.Point{{Y: below}, {Y: -below}, {X: aside}, {X: -aside}, {X: across, Y: below}, {X: -across, Y: below}, {X: across, Y: -below}, {X: -across, Y: -below}} {
			a := area{math.Round(max(across, min(f.Width-across, at.X+step.X))), at.Y + step.Y, across, down}
			if !slices.ContainsFunc(taken, a.meets) {
				free = append(free, a)
			}
		}
		if free == nil {
			return false
		}
		best := slices.MinFunc(free, func(a, b area) int { return f.crossings(a) - f.crossings(b) })
		taken, f.Marks = append(taken, best), append(f.Marks, view.Mark{At: at, Name: string(name), Label: view.Point{X: best.x, Y: best.y}, Here: m.here})
	}
	return true
}

// crossings is roughly how much of the ways runs through an area.
func (f *frame) crossings(a area) (n int) {
	for _, w := range f.Ways {
		run := complex(w.To.X-w.From.X, w.To.Y-w.From.Y)
		for along, step := 0.0, 6/cmplx.Abs(run); along < 1; along += step {
			if a.meets(area{x: w.From.X + along*real(run), y: w.From.Y + along*imag(run)}) {
				n++
			}
		}
	}
	return n
}
