package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSettingsThatFyneCantLoadAreDroppedAndTheRestKept(t *testing.T) {
	for text, want := range map[string]string{
		`{"size":[900,"tall"],"light":true}`:        `{"light":true}`,
		`{"recent":["a",null],"size":[900,600]} }{`: `{"size":[900,600]}`,
		`{"size":[1e999,600],"recent":["a"]}`:       `{"recent":["a"]}`,
		`{"recent": []}`:                            `{"recent": []}`,
		"\x00junk":                                  "\x00junk",
	} {
		path := filepath.Join(t.TempDir(), "preferences.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		mendSettings(path)
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s became %s (%v), want %s", text, got, err, want)
		}
	}
}
