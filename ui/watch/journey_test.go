package watch_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestAJourneyIsTypedOnTheSheetAndTravelledWithOneKey(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ann","str":9,"agi":9,"wit":9,"items":{"camping kit":1,"ration":4,"water":4}`)
	gm.Misses("Travel on")
	gm.Fill("Destination", "To the tower: 3 forest, 2 hills by road")
	gm.Press(uitest.Enter, uitest.Enter)
	gm.Sees("To The tower", "5 of 5 regions left", "covers 1 region, with no path")
	gm.Press(uitest.Play.Shifted())
	gm.Sees("day 2 · The tower", "on arriving at The tower", "Undo travelling 1 day")
}
