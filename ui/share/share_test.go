package share_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestTheSummaryIsPreviewedAndCopiedWithoutSecrets(t *testing.T) {
	gm := uitest.Sample(t, "fatigue")
	gm.Tap("Share", "Title and recap")
	gm.Fill("Recap", "We held the bridge.")
	gm.Press(uitest.Play)
	gm.Sees("The pass", "We held the bridge.")
	gm.Tap("Copy the summary")
	copied := fyne.CurrentApp().Clipboard().Content()
	if !strings.Contains(copied, "Ambushed at the rope bridge.") || strings.Contains(copied, "duke") {
		t.Errorf("the clipboard has:\n%s", copied)
	}
}

func TestEveryPlayersFileIsWrittenAndNoneReplacedUnasked(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	folder := t.TempDir()
	write := func() {
		gm.Tap("Write every player's file")
		gm.Fill("Folder", folder)
		gm.Press(uitest.Enter)
	}
	gm.Tap("Share", "Markdown")
	write()
	files, err := filepath.Glob(filepath.Join(folder, "*.md"))
	if err != nil || len(files) != 4 {
		t.Fatalf("want a file for each of 4 players, got %v, %v", files, err)
	}
	if err := os.WriteFile(files[0], []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	write()
	gm.Sees("Replace 4 files?")
	gm.Press(uitest.Escape)
	if text, _ := os.ReadFile(files[0]); string(text) != "mine" {
		t.Error("a file was replaced without leave")
	}
}

func TestAnExportNeverTakesTheCampaignsPlace(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Share", "CSV and JSON", "The whole campaign")
	gm.Type(gm.Table().Path())
	gm.Press(uitest.Enter)
	gm.Sees("Nothing was written", "never takes the place of a campaign")
	if err := gm.Table().Check(); err != nil {
		t.Error(err)
	}
}

func TestTheGMIsToldWhatThePDFsFontLacks(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("edit", `"who":"Wick","name":"Wick 龍"`)
	gm.Tap("Share", "PDF", "Save this summary")
	gm.Type(filepath.Join(t.TempDir(), "tonight"))
	gm.Press(uitest.Enter)
	gm.Sees("Some characters are missing from the PDF", "龍")
}

func TestThePlayerScreenShowsOnlyWhatIsCommittedAndPublic(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("add", `"name":"The Spy","str":9,"agi":8,"wit":10,"secret":true`)
	gm.Given("condition", `"who":"Wick","name":"Cursed","secret":true`)
	gm.Tap("Share", "Player screen")
	players := gm.At("Players")
	players.Sees("Bram", "2 of 7", "Hobbled", "The ferry leaves Blackmere")
	players.Misses("The Spy", "Cursed", "drowned bell", "widow", "hungry")
	gm.Given("heal", `"who":"Bram","amount":2`)
	players.Sees("4 of 7")
}

func TestANoteForOnePlayerShowsInTheirPreviewUnlessTheSecretsAreHidden(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Window().Resize(fyne.NewSize(1300, 2400))
	gm.Tap("Share", "Reader", "Wick", "A note for them alone")
	gm.Fill("Note", "You are the heir.")
	gm.Press(uitest.Play)
	gm.Sees("For Wick alone", "You are the heir.")
	gm.Press(widgets.Bare(fyne.KeyF2))
	gm.Tap("Reader", "Wick")
	gm.Sees("Wick's sheet")
	gm.Misses("heir")
}

func TestTheCalendarIsSaved(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	path := filepath.Join(t.TempDir(), "harvest.html")
	gm.Tap("Share", "Printable calendar", "This month")
	gm.Type(path)
	gm.Press(uitest.Enter)
	if page, err := os.ReadFile(path); !strings.Contains(string(page), "Market day") {
		t.Errorf("%v:\n%s", err, page)
	}
}

func TestTheReasonForDamageCanBeTold(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("start-session", "")
	gm.Tap("Roster", "Wick's Health")
	gm.Fill("Reason", "a wasp")
	gm.Tap("Tell the players the reason")
	gm.Fill("Amount", "1")
	gm.Press(uitest.Enter)
	gm.Tap("Share")
	gm.Sees("(a wasp).")
}
