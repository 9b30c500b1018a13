package theme

import (
	"bytes"
	"io/fs"
	"testing"

	"bivouac/assets"
)

// Fyne sets aside four bytes for each square unit of the view box whenever it draws one.
func TestIconsHaveASmallViewBox(t *testing.T) {
	names, err := fs.Glob(assets.Icons, "icons/*.svg")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		if svg, _ := assets.Icons.ReadFile(name); !bytes.Contains(svg, []byte(`viewBox="0 0 24 24"`)) {
			t.Errorf("%s isn't drawn on a grid of 24", name)
		}
	}
}
