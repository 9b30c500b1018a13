package widgets_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	w "bivouac/ui/widgets"
)

func block(name string) *w.Box { return w.Row().Size(0, 20).Named(name).Tap(nothing) }

func TestARowSharesWhatItsFixedPartsLeave(t *testing.T) {
	gm, _ := show(t, func() w.Node {
		return w.Column(w.Row(block("fixed").Size(160, 20), block("one").Grow(), block("two").Share(2)).Gap(10).Pad(5, 10))
	})
	for name, edges := range map[string][2]float32{"fixed": {10, 160}, "one": {180, 200}, "two": {390, 400}} {
		want(t, name, [2]float32{button(gm, name).Position().X, button(gm, name).Size().Width}, edges)
	}
}

func TestAFlowWrapsWhereTheNextWouldNotFit(t *testing.T) {
	gm, _ := show(t, func() w.Node {
		return w.Column(w.Flow(block("a").Size(395, 20), block("b").Size(395, 20), block("c").Size(10, 20)).Gap(10))
	})
	want(t, "the second", button(gm, "b").Position(), fyne.NewPos(405, 0))
	want(t, "the third", button(gm, "c").Position(), fyne.NewPos(0, 30))
}

func TestLongTextGivesWayToAButtonOrWrapsWhole(t *testing.T) {
	long := strings.Repeat("marsh ", 60) + "end"
	label := w.Text(long)
	gm, win := show(t, func() w.Node { return w.Column(w.Row(label, block("button").Size(100, 20))) })
	gm.Sees("…")
	gm.Misses("end")
	want(t, "the button's width", button(gm, "button").Size().Width, 100)
	win.Act(func() { label = label.Wrap() })
	want(t, "the wrapped text", gm.Text(), long)
}

func TestAListMakesOnlyTheRowsInSightAndReachesItsEnd(t *testing.T) {
	const count = 100_000
	made, reveal := 0, 0
	gm, win := show(t, func() w.Node {
		return w.Column(w.List{Count: count, Reveal: reveal, Row: func(i int) w.Node {
			made++
			return w.Row(w.Text(fmt.Sprint("row ", i+1, "."))).Size(0, float32(30+i%3))
		}})
	})
	gm.Sees("row 1.", "row 16.")
	gm.Press(w.Bare(fyne.KeyPageDown))
	gm.Misses("row 1.")
	gm.Sees("row 16.", "row 30.")
	win.Act(func() { reveal = count })
	if gm.Sees("row 100000.", "row 99990."); made > 200 {
		t.Errorf("%d rows were made", made)
	}
}

func TestAControlIsUpdatedInPlace(t *testing.T) {
	n := 0
	gm, _ := show(t, func() w.Node { return w.Column(w.Button("", fmt.Sprint("Count ", n), func() { n++ })) })
	before := button(gm, "Count 0")
	gm.Tap("Count 0", "Count 1")
	want(t, "the button", button(gm, "Count 2"), before)
}

func TestAClickReachesAControlOnlyWhereItCanBeSeen(t *testing.T) {
	gm, _ := show(t, func() w.Node {
		return w.Column(
			w.Column(block("over").Size(0, 40)).Named("under").Tap(nothing),
			w.Column(w.Scroll(w.Column(w.Row().Size(0, 2000), block("far down")))).Grow(),
			w.Row(w.Row().Size(800, 20), block("off the edge").Size(50, 20)),
		)
	})
	for name, reachable := range map[string]bool{"over": true, "under": false, "far down": true, "off the edge": false} {
		_, reached := gm.Reach(button(gm, name))
		want(t, name, reached, reachable)
	}
}
