package atlas_test

import (
	"fmt"
	"maps"
	"math"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/ui/atlas"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

// realm adds places in a grid, with routes along its rows and down every other column. None has a position.
type realm struct {
	model.Bare
	places, abreast int
}

func (r realm) Run(t *model.Turn) {
	name := func(i int) string { return fmt.Sprintf("Place %04d", i) }
	for i := range r.places {
		t.KeepPlace(model.Place{Name: name(i), Settlement: i%3 == 0})
	}
	join := func(a, b int) {
		leg := journey.Leg{Distance: form.Figure(2+a%3) * form.Whole, Terrain: []string{"hills"}, Path: []journey.Path{journey.Road, journey.Trail, journey.NoPath}[b%3]}
		from, _ := t.Campaign.PlaceNamed(name(a))
		to, _ := t.Campaign.PlaceNamed(name(b))
		route := &journey.Route{From: from.ID, To: to.ID, Legs: []journey.Leg{leg}}
		t.Fail(route.Check())
		t.Campaign.Records = t.Campaign.Records.With(route)
	}
	for i := range r.places {
		if i%r.abreast > 0 {
			join(i-1, i)
		}
		if i >= r.abreast && i%2 == 0 {
			join(i-r.abreast, i)
		}
	}
	t.Arrange("The realm is made")
}

func realmOf(t testing.TB, places, abreast int) *uitest.GM {
	gm := uitest.Empty(t, "murdham")
	if !gm.Shell().Do(realm{places: places, abreast: abreast}) {
		t.Fatal(gm.Shell().Notice)
	}
	return gm
}

func distance(a, b model.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func TestTheLayoutIsRepeatableAndHasNoOverlaps(t *testing.T) {
	c := realmOf(t, 200, 20).Table().Campaign()
	points := atlas.LayOut(c)
	if !maps.Equal(points, atlas.LayOut(c)) {
		t.Error("the same map was laid out in two ways")
	}
	for a, p := range points {
		for b, q := range points {
			if a < b && distance(p, q) < 75 {
				t.Errorf("%s is at %v, and %s at %v", a, p, b, q)
			}
		}
	}
}

func TestALargeMapIsNotFoldedOverItself(t *testing.T) {
	c := realmOf(t, 600, 30).Table().Campaign()
	points, long := atlas.LayOut(c), 0
	for _, route := range journey.Routes(c) {
		from, _ := c.Place(route.From)
		to, _ := c.Place(route.To)
		if distance(points[from.Name], points[to.Name]) > 600 {
			long++
		}
	}
	if long > 5 {
		t.Errorf("%d routes are over twice as long as they should be", long)
	}
}

func TestALongerRouteIsLaidOutLongerAndANewPlaceMovesNoOther(t *testing.T) {
	gm := mapped(t)
	gm.Given("route", `"from":"Oakby","to":"Weir","legs":"2 plains"`)
	before := atlas.LayOut(gm.Table().Campaign())
	if near, far := distance(before["Oakby"], before["Weir"]), distance(before["Weir"], before["Barrow"]); far < 1.5*near {
		t.Errorf("2 regions are %.0f long, and 5 are %.0f", near, far)
	}
	gm.Given("place", `"name":"Abbey","visit":false`)
	after := atlas.LayOut(gm.Table().Campaign())
	if delete(after, "Abbey"); !maps.Equal(before, after) {
		t.Errorf("the map was %v, and is %v", before, after)
	}
}

func TestOnlyWhatIsInSightIsDrawn(t *testing.T) {
	gm := realmOf(t, 500, 25)
	gm.Tap("Map", "Places tab")
	gm.Fill("Search the places", "0260")
	gm.Press(uitest.Enter)
	if label(t, gm, "Place 0260"); len(labels(gm)) > 120 {
		t.Errorf("%d labels are drawn", len(labels(gm)))
	}
}

func BenchmarkMapOf2000Places(b *testing.B) {
	gm := realmOf(b, 2000, 50)
	gm.Press(widgets.Key(fyne.Key9))
	pan := func(b *testing.B) {
		s, by := surface(gm).(fyne.Draggable), float32(3)
		for b.Loop() {
			by = -by
			s.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(by, by)})
		}
		s.DragEnd()
	}
	b.Run("lay out", func(b *testing.B) {
		for b.Loop() {
			atlas.LayOut(gm.Table().Campaign())
		}
	})
	b.Run("pan, all in sight", pan)
	gm.Press(widgets.Key(fyne.KeyF))
	gm.Type("1020")
	gm.Press(uitest.Enter)
	b.Run("pan, close up", pan)
	b.Run("move a place", func(b *testing.B) {
		for b.Loop() {
			press(gm, fyne.KeyM, fyne.KeyRight, fyne.KeyReturn)
		}
	})
}
