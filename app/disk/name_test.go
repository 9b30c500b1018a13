package disk_test

import (
	"strings"
	"testing"

	"bivouac/app/disk"
)

func TestAnyTextMakesAFileName(t *testing.T) {
	for text, want := range map[string]string{
		`..\..\a/b: "c"?`: "a b c.md", "CON": "_CON.md", "nul.x": "_nul.x.md", " . ": "Untitled.md", "-rf": "rf.md",
		"a" + strings.Repeat("ż", 200): "a" + strings.Repeat("ż", 74) + ".md",
	} {
		if got := disk.Name(text, "md"); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
