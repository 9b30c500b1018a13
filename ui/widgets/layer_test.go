package widgets_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

func TestNothingActsBehindADialogAndAStrayClickLeavesItOpen(t *testing.T) {
	behind, confirmed, closed := 0, 0, 0
	gm, win := show(t, func() w.Node { return w.Column(w.Button("", "Behind", func() { behind++ })) })
	win.Keys = func() []w.Binding { return []w.Binding{{Chord: w.Key(fyne.KeyB), Do: func() { behind++ }}} }
	layer := &w.Layer{Width: 300, View: func() w.Node { return w.Text("Sure?") }, Confirm: func() { confirmed++ }, Closed: func() { closed++ }}
	win.Act(func() { win.Dialog(layer) })
	gm.Click(fyne.NewPos(10, 10))
	gm.Press(w.Key(fyne.KeyB), uitest.Enter, uitest.Play)
	gm.Sees("Sure?")
	gm.Press(uitest.Escape)
	want(t, "acts behind, confirmations and closings", [3]int{behind, confirmed, closed}, [3]int{0, 2, 1})
	gm.Click(fyne.NewPos(10, 10))
	gm.Press(w.Key(fyne.KeyB))
	want(t, "acts once it is closed", behind, 2)
}

func TestAMenuOpensWithinTheWindowAndTakesALetterOrAClickOutside(t *testing.T) {
	var win *w.Window
	chosen := ""
	item := func(label string) w.Item { return w.Item{Label: label, Do: func() { chosen = label }} }
	gm, win := show(t, func() w.Node {
		return w.Column(w.Spacer(), w.Row(w.Button("", "More", func() { win.Menu(300, item("Rest"), item("Forage"), item("Fish")) })).Along(w.End))
	})
	opener := button(gm, "More")
	gm.Tap("More")
	if at, reached := gm.Reach(button(gm, "Fish")); !reached || at.Y > opener.Position().Y {
		t.Errorf("the last item is at %v, not above the button", at)
	}
	gm.Click(fyne.NewPos(5, 5))
	want(t, "open after a click outside", win.InDialog(), false)
	gm.Tap("More")
	gm.Press(w.Bare(fyne.KeyF), w.Bare(fyne.KeyF), uitest.Enter)
	want(t, "the item", chosen, "Fish")
}

func TestAWindowOutlivesABugInAHandler(t *testing.T) {
	var reported any
	gm, win := show(t, func() w.Node {
		return w.Column(w.Button("", "Break", func() { panic("a bug") }), w.Text(fmt.Sprint(reported)))
	})
	win.Crashed = func(problem any, _ []byte) { reported = problem }
	gm.Tap("Break")
	gm.Sees("a bug")
}
