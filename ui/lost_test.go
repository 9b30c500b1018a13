//go:build unix

package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"bivouac/ui/uitest"
)

// Windows doesn't let an open file be removed, so there it can't be lost this way.
func TestAFailedWriteIsSaidPlainlyAndPlayGoesOnInACopy(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	if err := os.Remove(gm.Table().Path()); err != nil {
		t.Fatal(err)
	}
	gm.Tap("Desolate")
	gm.Sees("The campaign can't be saved here")
	if gm.Shell().Scene().Place().Traits.Has("desolate") {
		t.Error("the window shows as done what wasn't saved")
	}
	rescued := filepath.Join(t.TempDir(), "rescued.bivouac")
	gm.Press(uitest.Enter)
	gm.Type(rescued)
	gm.Press(uitest.Enter, uitest.Escape)
	gm.Tap("Desolate")
	if gm.Table().Path() != rescued || !gm.Shell().Scene().Place().Traits.Has("desolate") {
		t.Errorf("play didn't go on in the copy, but in %s", gm.Table().Path())
	}
}
