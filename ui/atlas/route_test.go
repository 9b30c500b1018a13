package atlas_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
)

func TestLegsAreTypedInOneLineOrRowByRow(t *testing.T) {
	gm := mapped(t)
	gm.Tap("Add a route", "Barrow")
	gm.Type("3 forest, 2 hills by road")
	gm.Sees("In all: 5 regions")
	gm.Fill("Distance of leg 2", "1½")
	gm.Tap("Add a leg")
	gm.Type("4")
	gm.TapLast("Trail", "Drinking water")
	gm.Tap("Remove leg 1")
	gm.Press(uitest.Enter)
	if got := fmt.Sprint(legs(gm, "Oakby", "Barrow")); got != "[1½ hills by road 4 by trail with water]" {
		t.Error(got)
	}
}

func TestABadRouteIsExplainedAndNotSaved(t *testing.T) {
	gm := mapped(t)
	before := gm.Table().Campaign()
	gm.Tap("Add a route")
	gm.Type("Nowhere")
	gm.Press(uitest.Enter)
	gm.Sees("Distance: This can't be empty.")
	gm.Fill("Legs", "forest")
	gm.Press(uitest.Enter)
	gm.Sees("needs its distance first")
	gm.Fill("Legs", "2 forest")
	gm.Press(uitest.Enter)
	gm.Sees(`No place is called "Nowhere"`)
	gm.Fill("To", "weir")
	if gm.Sees("A route joins these two already"); gm.Table().Campaign() != before {
		t.Error("something was saved")
	}
}

func TestRetypingTheLineKeepsEachLegsTable(t *testing.T) {
	gm := mapped(t)
	gm.Given("table", `"name":"Woods","text":"d6\n1-6 Wolves"`)
	gm.Given("route", `"from":"Oakby","to":"Weir","legs":[{"distance":2,"terrain":"forest","table":"Woods","odds":3}]`)
	press(gm, fyne.KeyRightBracket)
	gm.Sees("encounters: Woods, 3 in 6")
	gm.Tap("Edit")
	gm.Fill("Legs", "1 plains, 4 forest")
	gm.Press(uitest.Enter)
	if got := legs(gm, "Oakby", "Weir"); len(got) != 2 || got[0].Table != "" || got[1].Table != "Woods" || got[1].Odds != 3 {
		t.Errorf("%#v", got)
	}
}

func TestAHalfTypedRouteIsKeptUntilItIsCancelled(t *testing.T) {
	gm := mapped(t)
	open := func() {
		click(gm, label(t, gm, "Oakby"))
		gm.Tap("Route from here")
		click(gm, label(t, gm, "Barrow"))
	}
	open()
	gm.Type("7 moor")
	gm.Press(uitest.Escape)
	open()
	gm.Sees("This is what you had typed", "In all: 7 regions")
	gm.Tap("Cancel")
	open()
	gm.Misses("7 regions")
}
