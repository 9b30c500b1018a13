package ui_test

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui"
	"bivouac/ui/uitest"
)

func TestTheNextRunHasTheLastCampaignAndTheWindowsSize(t *testing.T) {
	gm := uitest.Sample(t, "fatigue")
	path, size := gm.Table().Path(), fyne.NewSize(1100, 640)
	gm.Window().Resize(size)
	gm.Tick()
	gm.Settle()
	gm.Leave()

	next := ui.New(fyne.CurrentApp())
	defer next.Leave()
	if next.Resume(""); next.Shell() == nil || next.Shell().Table.Path() != path {
		t.Error("the last campaign wasn't reopened")
	}
	if got := next.Window().Canvas().Size(); got != size {
		t.Errorf("the window is %v, not %v", got, size)
	}
}

func TestALastCampaignThatHasGoneIsReportedOnce(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	path := gm.Table().Path()
	gm.Leave()
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	gm.Resume("")
	gm.Sees("can't be opened")
	gm.Press(uitest.Escape)
	gm.Resume("")
	gm.Sees("New campaign")
}
