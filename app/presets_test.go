package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	"bivouac/app"
)

func TestPresetsCombineAndHouseRulesAreReadOnTop(t *testing.T) {
	game, _ := app.FindGame("fifth")
	setup := app.Setup{Name: "Test", Game: game, Presets: game.PresetKeys(), HouseRules: "rests.long_hours = 72"}
	table, err := app.Create(filepath.Join(t.TempDir(), "a"+app.Extension), setup)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"short_minutes = 480", "long_hours = 72", "needs_settlement = true"} {
		if !strings.Contains(table.Campaign().Spec().Text, line) {
			t.Errorf("the rules lack %s", line)
		}
	}
	if err := table.Close(); err != nil {
		t.Error(err)
	}
	if _, err := game.WithPresets("gritty"); err == nil || !strings.Contains(err.Error(), "it has slow-healing, safe-havens") {
		t.Errorf("an unknown preset gave %v", err)
	}
}
