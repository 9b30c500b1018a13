package atlas_test

import (
	"maps"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestLookingChangesNothing(t *testing.T) {
	gm := mapped(t)
	before, whole := gm.Table().Campaign(), labels(gm)
	gm.Sees("5 · plains", "3 · forest", "2 · hills")
	click(gm, label(t, gm, "Barrow"))
	gm.Sees("Unknown to the players", "The wights sleep here.")
	drag(gm, fyne.NewPos(5, 5), 40, 20)
	if got, want := label(t, gm, "Weir"), whole["Weir"].AddXY(40, 20); !near(got, want) {
		t.Errorf("panning took Weir to %v, not %v", got, want)
	}
	surface(gm).(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 25)})
	press(gm, fyne.KeyW, fyne.KeyPlus, fyne.KeyLeft, fyne.KeyM, fyne.KeyUp, fyne.KeyEscape, fyne.KeyM, fyne.KeyReturn, fyne.KeyHome)
	if !maps.Equal(labels(gm), whole) || gm.Table().Campaign() != before {
		t.Errorf("the map was %v, and is %v", whole, labels(gm))
	}
}

func TestADragIsOneStepOfUndoAndMovesNoOtherPlace(t *testing.T) {
	gm := mapped(t)
	before := markers(gm)
	drag(gm, label(t, gm, "Weir"), 0, 90)
	if after := markers(gm); !near(after[0], before[0]) || !near(after[1], before[1].AddXY(0, 90)) || !near(after[2], before[2]) {
		t.Errorf("the map was %v, and is %v", before, after)
	}
	gm.Sees("Undo moving Weir")
	if gm.Press(uitest.Undo); !slices.Equal(markers(gm), before) || place(gm, "Oakby").At != (model.Point{}) {
		t.Errorf("undo left %v", labels(gm))
	}
}

func TestADoubleClickAddsAPlaceThereWithoutGoingToIt(t *testing.T) {
	gm := mapped(t)
	before, at := labels(gm), fyne.NewPos(300, 60)
	click(gm, at)
	click(gm, at)
	gm.Type("Mill")
	gm.Press(uitest.Escape)
	click(gm, at.AddXY(20, 0))
	click(gm, at.AddXY(20, 0))
	gm.Sees("This is what you had typed")
	gm.Press(uitest.Enter)
	if got := label(t, gm, "Mill"); got.X < 319 || got.X > 321 || labels(gm)["Weir"] != before["Weir"] || gm.Party().Place != place(gm, "Oakby").ID {
		t.Errorf("the map is %v", labels(gm))
	}
}

func TestTheKeyboardAddsMovesJoinsEditsAndDeletes(t *testing.T) {
	gm := mapped(t)
	press(gm, fyne.KeyN)
	gm.Type("Mill")
	press(gm, fyne.KeyReturn, fyne.KeyM, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	gm.Sees("Undo moving Mill")
	press(gm, fyne.KeyR, fyne.KeyUp, fyne.KeyReturn)
	gm.Type("1 fen")
	gm.Press(uitest.Enter)
	gm.Sees("Mill to Barrow", "fen, with no path")
	press(gm, fyne.KeyDelete)
	if legs(gm, "Mill", "Barrow") != nil {
		t.Fatal("the route is still there")
	}
	press(gm, fyne.KeyReturn)
	gm.Fill("Name", "Old Mill")
	gm.Press(uitest.Enter)
	label(t, gm, "Old Mill")
	press(gm, fyne.KeyDelete, fyne.KeyRightBracket)
	gm.Sees("Old Mill is deleted", "Oakby to Weir")
	press(gm, fyne.KeyLeftBracket, fyne.KeyDelete)
	gm.Sees("is at Oakby")
}

func TestTheCardRevealsSetsOutAndMoves(t *testing.T) {
	gm := mapped(t)
	start := label(t, gm, gm.Party().Name)
	click(gm, label(t, gm, "Barrow"))
	gm.Tap("Tell the players")
	gm.Misses("Unknown to the players")
	gm.Tap("Set out for here")
	gm.Press(uitest.Enter)
	gm.Given("watch", `"all":"travel"`)
	if at := label(t, gm, gm.Party().Name); at.X <= start.X || at.X >= label(t, gm, "Weir").X {
		t.Errorf("the party is at %v, on %v", at, labels(gm))
	}
	if gm.Tap("Move the party here"); gm.Party().Place != place(gm, "Barrow").ID {
		t.Error("the party didn't move")
	}
}

func TestAnotherPartyHasItsDayIfThatDiffers(t *testing.T) {
	gm := mapped(t)
	gm.Given("add", `"name":"Bram","str":9,"agi":8,"wit":10`)
	gm.Given("split", `"name":"Scouts","who":["Bram"]`)
	label(t, gm, "Scouts")
	for range gm.Table().Campaign().Watches() {
		gm.Given("watch", `"party":"Scouts","all":"rest"`)
	}
	label(t, gm, "Scouts · day 2")
}

func TestPlacesAreFoundByNameTerrainAndNotes(t *testing.T) {
	gm := mapped(t)
	gm.Press(widgets.Key(fyne.KeyF))
	gm.Sees("3 places")
	gm.Type("WIGHTS hills")
	gm.Sees("1 place", "Unknown to the players")
	gm.Misses("Weir")
	gm.Fill("Search the places", "dragons")
	gm.Sees("No place matches")
	gm.Fill("Search the places", "wei")
	gm.Press(uitest.Enter)
	gm.Sees("Double-click", "River")
}

func TestWithTheSecretsHiddenTheMapHasOnlyWhatThePlayersKnow(t *testing.T) {
	gm := mapped(t)
	drag(gm, label(t, gm, "Barrow"), 0, 50)
	before := gm.Table().Campaign()
	press(gm, fyne.KeyF2)
	gm.Misses("Barrow", "5 · plains", "wights")
	drag(gm, label(t, gm, "Weir"), 0, 50)
	gm.Tap("Add a route")
	gm.Sees("Show the secrets first")
	gm.Tap("Journal")
	if gm.Misses("Barrow", "moved on the map"); gm.Table().Campaign() != before {
		t.Error("a place was moved by a layout that isn't the GM's")
	}
}

func TestAPoppedOutMapStaysInStep(t *testing.T) {
	gm := mapped(t)
	gm.Tap("Pop out")
	gm.Given("place", `"name":"Mill","visit":false`)
	label(t, gm.At("Map"), "Mill")
}

func TestOnALegThePlaceBarDescribesItAndEditsNothing(t *testing.T) {
	gm := mapped(t)
	gm.Given("set-out", `"to":"Weir"`)
	gm.Given("watch", `"all":"travel"`)
	gm.Tap("Roster")
	gm.Sees("On the way: plains")
	gm.Misses("Settlement")
	gm.Tap("Place")
	gm.Misses("Edit Plains", "Tell the players where")
}
