package watch_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestOneKeyPlaysAWatchAndOneUndoesIt(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":8,"wit":10,"health":3,"items":{"ration":2,"water":2,"camping kit":1}`)
	gm.Press(uitest.Play, uitest.Play)
	gm.Sees("This watch: day rest", "Ada's health rises to 9.", "1 ration eaten, 1 left.")
	gm.Press(uitest.Play)
	gm.Sees("day 2", "Undo day rest", "9 / 9")
	gm.Press(uitest.Undo)
	gm.Sees("day 1", "3 / 9", "Undid day rest.")
}
