package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestANewCampaignNeedsOnlyANameAndShowsTheInventedNumbers(t *testing.T) {
	gm := uitest.Start(t)
	gm.Tap("Create the campaign")
	gm.Sees("This can't be empty.")
	gm.TapLast("Fatigue & Wounds")
	gm.Sees("Numbers that we had to invent", "The target of a check")
	gm.Fill("check.target", "12")
	gm.Fill("Campaign's name", "Salt/Road")
	gm.Press(uitest.Enter)
	gm.Sees("Nobody is here yet")
	if title := gm.Window().Title(); title != "Salt/Road · Bivouac" {
		t.Errorf("the title is %q", title)
	}
	if rules := gm.Table().Campaign().Spec().Text; !strings.Contains(rules, "target = 12") {
		t.Errorf("the changed target is lost:\n%s", rules)
	}
	gm.Press(widgets.Key(fyne.KeyW))
	gm.Tap("Salt Road")
	gm.Sees("Nobody is here yet")
}

func TestAFileThatIsntACampaignIsRefusedWithItsCause(t *testing.T) {
	gm := uitest.Start(t)
	path := filepath.Join(t.TempDir(), "junk.bivouac")
	if err := os.WriteFile(path, []byte(strings.Repeat("not a campaign\n", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	gm.Tap("Open a campaign")
	gm.Type(path)
	gm.Press(uitest.Enter)
	gm.Sees("The campaign can't be opened", "isn't a Bivouac campaign")
}

func TestUndoInATextFieldOrBehindADialogNeverUndoesTheGame(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	before := gm.Table().Campaign()
	gm.Fill("Jot a note", "typo")
	gm.Press(uitest.Undo, uitest.Undo, uitest.Escape)
	gm.Tap("Menu")
	gm.Press(uitest.Undo, uitest.Play, uitest.Escape)
	if gm.Table().Campaign() != before {
		t.Error("the game changed")
	}
}

func TestOneKeyHidesTheSecretsOnEveryPage(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("add", `"name":"The Spy","str":9,"agi":8,"wit":10,"coins":5,"secret":true`)
	gm.Given("watch", `"all":"forage"`)
	gm.Given("event", `"title":"The ambush"`)
	gm.Given("condition", `"who":"Wick","name":"Cursed","secret":true`)
	gm.Sees("The Spy", "Cursed", "The ambush")
	gm.Press(widgets.Bare(fyne.KeyF2))
	for _, page := range "123456781" {
		gm.Press(widgets.Key(fyne.KeyName(page)))
		gm.Misses("The Spy", "Cursed", "widow", "The ambush", "drowned bell")
	}
	gm.Press(widgets.Key(fyne.KeyK))
	gm.Type("spy")
	gm.Sees("Nothing has those words.")
}

func TestThePaletteFindsActionsAndCharactersAndShowsKeys(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Press(widgets.Key(fyne.KeyK))
	gm.Type("play this")
	gm.Sees("Play this watch " + uitest.Play.String())
	gm.Fill("Find", "dam wick")
	gm.Press(uitest.Enter)
	gm.Type("2")
	gm.Press(uitest.Enter)
	gm.Sees("4 / 6")
}

func TestAPoppedOutViewStaysInStep(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Pop out")
	other := gm.At("Roster")
	gm.Given("heal", `"who":"Bram","amount":3`)
	other.Sees("5 / 7")
	other.Tap("Settlement")
	gm.Sees("Undo change to", "Take lodging")
}

func TestAnotherProgramsChangeIsPickedUp(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	other, err := app.Open(gm.Table().Path())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := other.Do(model.Request{Command: &command.Give{Coins: 83 * model.MainCoin}}); err != nil {
		t.Fatal(err)
	}
	if err := other.Close(); err != nil {
		t.Fatal(err)
	}
	gm.Tick()
	gm.Sees("in all 500ʂ", "Another program changed the campaign.")
}

func TestADamagedCampaignIsOfferedItsBackupFromTheEndOfTheSession(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	path := gm.Table().Path()
	gm.Tap("End session", "Menu", "Restore a backup")
	gm.Sees("Murdham sample, ", "Backed up")
	gm.Leave()
	if err := os.WriteFile(path, []byte(strings.Repeat("x", 5000)), 0o600); err != nil {
		t.Fatal(err)
	}
	gm.Open(path)
	gm.Sees("Its latest good backup")
	gm.Press(uitest.Enter)
	gm.Sees("Sister Ysolde", "Session 1 ends.")
}

func TestABugInAViewIsReportedAndPlayGoesOn(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Window().Act(func() { panic("a broken view") })
	gm.Sees("Your campaign is safe", "a broken view")
	if !strings.Contains(gm.Log.String(), "program_test.go") {
		t.Errorf("the log lacks the stack:\n%s", &gm.Log)
	}
	gm.Log.Reset()
	gm.Press(uitest.Escape, uitest.Undo)
	gm.Sees("Undid foraging.")
}

func TestF2HidesTheSecretsEvenFromAnOpenDialogAndKeepsItsDraft(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Add a character")
	gm.Type("Spy")
	gm.Press(widgets.Bare(fyne.KeyF2))
	gm.Sees("The secrets are hidden.")
	gm.Misses("Spy")
	gm.Press(widgets.Bare(fyne.KeyF2))
	gm.Tap("Add a character")
	gm.Sees("Spy")
}
