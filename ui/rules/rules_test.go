package rules_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestAChangedRuleIsMarkedAppliedAndUndone(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":8,"wit":10,"coins":20`)
	gm.Tap("Settlement", "Everyone: rest", "Rules", "Lodging and the full rest")
	gm.Sees("from the text · rule M4", "Lodging: 4ʂ.")
	gm.Fill("lodging.night", "2,5")
	gm.Sees("changed from 4ʂ", "Lodging: 4ʂ.")
	gm.Tap("Apply the changes")
	gm.Sees("Lodging: 2½ʂ.")
	gm.Press(uitest.Undo)
	gm.Sees("from the text · rule M4", "Lodging: 4ʂ.")
}

func TestAGapInATableCantBeApplied(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Rules")
	gm.TapLast("Foraging")
	gm.Fill("foraging.die", "10")
	gm.Sees("The table has a gap: no row takes a roll of 9 on the d10.")
}

func TestRulesAreExportedAndImportedAndABadLineIsNamed(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	path := filepath.Join(t.TempDir(), "rules.toml")
	gm.Tap("Rules", "Export")
	gm.Type(path)
	gm.Press(uitest.Enter)
	if text, err := os.ReadFile(path); err != nil || string(text) != gm.Table().Campaign().Rules.Text() {
		t.Fatalf("the export isn't the campaign's rules: %v", err)
	}
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("[check]\ntraget = 12\n")
	gm.Tap("Import")
	gm.Type(path)
	gm.Press(uitest.Enter)
	gm.Sees("Line 2", "check.traget")
	write("[check]\ntarget = 12\n")
	gm.Press(uitest.Enter)
	gm.Sees("changed from 10", "our default · rule F2")
}

func TestLeavingThePageAppliesWhatWasTyped(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Tap("Rules")
	gm.Fill("check.target", "12")
	gm.Tap("Roster")
	gm.Sees("Undo house rules", "The changed house rules are in force.")
}

func TestClosingAPoppedOutPageAppliesTheRulesTypedInIt(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Rules", "Pop out")
	other := gm.At("Rules")
	other.Tap("Lodging and the full rest")
	other.Fill("lodging.night", "5")
	other.Press(widgets.Key(fyne.KeyW))
	gm.Tap("Lodging and the full rest")
	gm.Sees("changed from 4ʂ")
}
