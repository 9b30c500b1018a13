package rules_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/ui"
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
	gm.Sees("the table has a gap: no row takes a roll of 9 on the d10.")
}

func TestRulesAreExportedAndImportedAndABadLineIsNamed(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	path := filepath.Join(t.TempDir(), "rules.toml")
	gm.Tap("Rules", "Export")
	gm.Type(path)
	gm.Press(uitest.Enter)
	if text, err := os.ReadFile(path); err != nil || string(text) != gm.Table().Campaign().Spec().Text {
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

func TestANewRowTakesTheCursorAndTabSelectsItsPrice(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Rules", "Other items", "Add a row")
	row := len(gm.Table().Campaign().Spec().Items)
	gm.Sees("Other items, row ", ", Name: ")
	gm.Press(uitest.Enter)
	gm.Misses("item.")
	gm.Type("whistle")
	gm.Press(uitest.Tab)
	gm.Type("1")
	gm.Tap("Apply the changes")
	items := gm.Table().Campaign().Spec().Items
	if item, _ := gm.Table().Campaign().Spec().Item(model.KeyOf("whistle")); item.Price.Money != model.MainCoin || len(items) != row+1 {
		t.Errorf("the whistle is %+v", item)
	}
}

func TestComingBackToTheWindowSelectsNothing(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Tap("Rules")
	gm.Fill("check.target", "1")
	field := gm.Window().Canvas().Focused()
	field.FocusLost()
	field.FocusGained()
	gm.Type("2")
	gm.Tap("Apply the changes")
	if text := gm.Table().Campaign().Spec().Text; !strings.Contains(text, "target = 12") {
		t.Errorf("the rules are %s", text)
	}
}

func TestRulesThatCantBeAppliedYetAreKeptUntilDiscarded(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	path := gm.Table().Path()
	gm.Tap("Rules")
	gm.Fill("check.target", "twelve")
	gm.Press(widgets.Bare(fyne.KeyF2))
	gm.Misses("twelve")
	gm.Open(path)
	gm.Tap("Rules")
	gm.Sees("twelve")
	gm.Tap("Discard")
	gm.Open(path)
	gm.Tap("Rules")
	gm.Sees("These are the rules in force.")
}

func TestLookingAtAKeptDraftDoesntApplyIt(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Tap("Rules")
	gm.Fill("check.target", "12")
	gm.Press(widgets.Key(fyne.KeyQ))
	next := ui.New(fyne.CurrentApp())
	defer next.Leave()
	next.Resume("")
	later := gm.In(next)
	later.Tap("Rules", "Roster", "Rules")
	later.Sees("changed from 10", "These changes aren't in force yet.")
}
