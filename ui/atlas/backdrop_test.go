package atlas_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"bivouac/ui/uitest"
)

func choose(t *testing.T, gm *uitest.GM, data []byte) {
	path := filepath.Join(t.TempDir(), "map.png")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	gm.Tap("Your map behind")
	gm.Type(path)
	gm.Press(uitest.Enter)
}

func TestThePictureIsUndoableAndNeverShownToThePlayers(t *testing.T) {
	gm := mapped(t)
	want := func(shown bool) {
		t.Helper()
		found := false
		for _, o := range test.LaidOutObjects(surface(gm)) {
			tile, ok := o.(*canvas.Image)
			found = found || ok && tile.Translucency > 0
		}
		if found != shown {
			t.Fatalf("the picture's being shown is %v", found)
		}
	}
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, 900, 600))); err != nil {
		t.Fatal(err)
	}
	choose(t, gm, data.Bytes())
	want(true)
	press(gm, fyne.KeyF2)
	want(false)
	press(gm, fyne.KeyF2)
	gm.Tap("Your map behind", "Remove the picture")
	want(false)
	gm.Press(uitest.Undo)
	want(true)
	gm.Press(uitest.Undo)
	want(false)
}

func TestAFileThatIsNoPictureIsRefused(t *testing.T) {
	gm := mapped(t)
	before := gm.Table().Campaign()
	choose(t, gm, []byte("a map of sorts"))
	if gm.Sees("isn't a PNG or JPEG"); gm.Table().Campaign() != before {
		t.Error("it was saved")
	}
}
