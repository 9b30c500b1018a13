package atlas_test

import (
	"cmp"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"bivouac/model"
	"bivouac/model/procedure/journey"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

// mapped starts on the map of three places in a line, with the party in the first.
func mapped(t testing.TB) *uitest.GM {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":8,"wit":10`)
	gm.Given("place", `"name":"Oakby","terrain":"plains","settlement":true`)
	gm.Given("forget-place", `"name":"`+model.FirstPlace+`"`)
	gm.Given("place", `"name":"Weir","terrain":"river","visit":false,"reveal":true`)
	gm.Given("place", `"name":"Barrow","terrain":"hills","visit":false,"notes":"The wights sleep here."`)
	gm.Given("route", `"from":"Oakby","to":"Weir","legs":"5 plains by road"`)
	gm.Given("route", `"from":"Weir","to":"Barrow","legs":"3 forest, 2 hills by trail"`)
	gm.Press(widgets.Key(fyne.Key9))
	return gm
}

func press(gm *uitest.GM, keys ...fyne.KeyName) {
	for _, key := range keys {
		gm.Press(widgets.Bare(key))
	}
}

func surface(gm *uitest.GM) fyne.CanvasObject {
	return gm.Control("The map", fyne.AccessibleRoleContainer)
}

// labels are the middles of the texts on the map.
func labels(gm *uitest.GM) map[string]fyne.Position {
	found := map[string]fyne.Position{}
	for _, o := range test.LaidOutObjects(surface(gm)) {
		if text, ok := o.(*canvas.Text); ok {
			found[text.Text] = text.Position().AddXY(text.Size().Width/2, text.Size().Height/2)
		}
	}
	return found
}

// markers are where the places' icons are, from left to right.
func markers(gm *uitest.GM) (found []fyne.Position) {
	for _, o := range test.LaidOutObjects(surface(gm)) {
		if _, ok := o.(*canvas.Image); ok && o.Size().Width == 16 {
			found = append(found, o.Position())
		}
	}
	slices.SortFunc(found, func(a, b fyne.Position) int { return cmp.Compare(a.X, b.X) })
	return found
}

// near allows for rounding to whole pixels.
func near(a, b fyne.Position) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= 1 }

func label(t testing.TB, gm *uitest.GM, text string) fyne.Position {
	t.Helper()
	at, found := labels(gm)[text]
	if !found {
		t.Fatalf("%q isn't on the map, which has %v", text, labels(gm))
	}
	return at
}

func click(gm *uitest.GM, at fyne.Position) {
	surface(gm).(fyne.Tappable).Tapped(&fyne.PointEvent{Position: at})
	gm.Settle()
}

// drag moves the mouse in ten steps, as a hand would.
func drag(gm *uitest.GM, from fyne.Position, dx, dy float32) {
	s := surface(gm).(fyne.Draggable)
	for range 10 {
		from = from.AddXY(dx/10, dy/10)
		s.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from}, Dragged: fyne.NewDelta(dx/10, dy/10)})
	}
	s.DragEnd()
	gm.Settle()
}

func place(gm *uitest.GM, name string) model.Place {
	p, _ := gm.Table().Campaign().PlaceNamed(name)
	return p
}

// legs are a route's, as they come from the first place.
func legs(gm *uitest.GM, from, to string) []journey.Leg {
	route := journey.Between(gm.Table().Campaign(), place(gm, from).ID, place(gm, to).ID)
	if route == nil {
		return nil
	}
	legs, _ := route.Leaving(place(gm, from).ID)
	return legs
}
