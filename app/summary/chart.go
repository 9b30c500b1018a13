package summary

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"bivouac/app/audience"
	"bivouac/app/layout"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/procedure/journey"
)

// A map has this many places at most, of this many letters. The party is drawn this far from the place that it left.
const mostMarks, longestName, stride = 40, 24, 110

// mark is a place, or the party, on a map that is being laid out.
type mark struct {
	*layout.Spot
	audience.Landmark
	here bool
}

// chart draws what a party knows. Where the names don't all fit, it leaves out the places that were heard of longest ago.
func chart(land audience.Land, scope Scope) view.Map {
	var marks []*mark
	byID := map[model.ID]*mark{}
	for _, place := range land.Places {
		m := &mark{Landmark: place, here: place.ID == land.Here && !land.Left}
		m.Spot = &layout.Spot{At: complex(float64(place.At.X), float64(place.At.Y)), Fixed: place.At != model.Point{}}
		if place.ID == land.Here {
			m.Last = math.MaxInt64
		}
		marks = append(marks, m)
	}
	latestFirst := slices.SortedStableFunc(slices.Values(marks), func(a, b *mark) int { return cmp.Compare(b.Last, a.Last) })
	latestFirst = latestFirst[:min(len(marks), mostMarks)]
	var spots []*layout.Spot
	for _, m := range marks {
		if slices.Contains(latestFirst, m) {
			spots, byID[m.ID] = append(spots, m.Spot), m
		}
	}
	ways := slices.DeleteFunc(slices.Clone(land.Ways), func(w audience.Way) bool { return byID[w.Ends[0]] == nil || byID[w.Ends[1]] == nil })
	for _, w := range ways {
		layout.Join(byID[w.Ends[0]].Spot, byID[w.Ends[1]].Spot, 1)
	}
	from, toward := byID[land.Here], byID[land.Toward]
	if from != nil && toward != nil && from != toward {
		layout.Join(from.Spot, toward.Spot, 1)
	}
	layout.Arrange(spots)
	if from != nil && land.Left {
		party := &mark{Spot: &layout.Spot{At: underway(spots, from, toward)}, Landmark: audience.Landmark{Name: "We are here"}, here: true}
		latestFirst, byID[model.ID{}] = append([]*mark{party}, latestFirst...), party
		ways = append(ways, audience.Way{Ends: [2]model.ID{land.Here}, Path: journey.NoPath, Session: scope.Session, At: scope.From})
	}
	for n := len(latestFirst); n > 1; n-- {
		for _, width := range []float64{350, 480, 640} {
			f := newFrame(latestFirst[:n], width)
			for _, w := range ways {
				f.join(byID[w.Ends[0]], byID[w.Ends[1]], w.Path, (scope.Session == 0 || w.Session == scope.Session) && w.At >= scope.From)
			}
			if f.label() {
				return f.Map
			}
		}
	}
	return view.Map{}
}

// underway is where a party between places is drawn: always the same share of the way to one that it
// knows, and otherwise a stride into open space, so that it tells nothing of how far is left.
func underway(spots []*layout.Spot, from, toward *mark) layout.Point {
	if toward != nil && toward != from {
		return (from.Spot.At + toward.Spot.At) / 2
	}
	low, high := layout.Extent(spots)
	return layout.RoomNear(spots, from.Spot.At, stride, func(p layout.Point) float64 { return -cmplx.Abs(p-(low+high)/2) - real(p)/1000 })
}
