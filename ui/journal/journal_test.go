package journal_test

import (
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestNotesAreSecretByDefaultAndCanBeFoundEditedAndDeleted(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Journal")
	gm.Fill("Jot a note", "Łucja owes the café money")
	gm.Press(uitest.Enter)
	gm.Fill("Search the journal", "LUCJA cafe")
	gm.Sees("Łucja owes the café money")
	gm.Misses("Wick found mushrooms")
	gm.Tap("Łucja owes")
	gm.Sees("Stop keeping it secret")
	gm.Tap("Edit the note")
	gm.Type("Łucja has paid the café")
	gm.Press(uitest.Play)
	gm.Tap("Łucja has paid", "Delete the note")
	gm.Sees("Nothing to show")
	gm.Tap("Undo")
	gm.Sees("Łucja has paid the café")
}

func TestFiltersNarrowByCharacterKindAndDay(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Wick", "History")
	gm.Sees("Wick found mushrooms", "M9")
	gm.Misses("Ada Thorn found")
	gm.Tap("Kind", "Dice")
	gm.Fill("To day", "2")
	gm.Sees("Wick's foraging: 8 on the d8.")
	gm.Misses("2 on the d8", "Wick found")
}

func TestOlderEntriesArriveAsTheJournalIsScrolled(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Journal")
	gm.Misses("Ada Thorn joined the party.")
	for range 12 {
		gm.Press(widgets.Bare(fyne.KeyPageDown))
	}
	gm.Sees("Ada Thorn joined the party.")
}

func TestALineIsReversedOrUndoneTo(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":9,"wit":9,"items":{"water":5,"camping kit":1}`)
	gm.Given("advance", `"days":1`)
	gm.Given("give", `"coins":12`)
	gm.Tap("Journal", "Ada went hungry.", "Reverse just this…")
	gm.Press(uitest.Enter)
	gm.Tap("Roster")
	gm.Sees("9 / 9", "12ʂ")
	gm.Tap("Journal", "Ada went hungry.")
	gm.Sees("It has been reversed already")
	gm.Tap("Undo to here")
	gm.Sees("Undid 3 actions, back to before advancing 1 day.", "day 1")
}

func TestASearchCoversOtherPartiesAndTheGMsNotes(t *testing.T) {
	gm := uitest.Sample(t, "fatigue")
	gm.Given("edit", `"who":"Dara","notes":"Owes the Ferryman"`)
	gm.Given("place", `"name":"Ford","visit":false,"notes":"The ferryman lies"`)
	gm.Given("split", `"name":"Scouts","who":["Dara"]`)
	gm.Given("note", `"party":"Scouts","text":"Paid the ferryman"`)
	gm.Tap("Journal")
	gm.Fill("Search the journal", "ferryman")
	gm.Sees("Ford The ferryman lies", "Paid the ferryman")
	gm.Tap("Found: Dara")
	gm.Sees("Scouts", "Owes the Ferryman")
}

func TestAPinnedNoteGreetsTheGMAfterABreak(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("note", `"text":"The key is under the mat"`)
	gm.Given("end-session", `"recap":"They reached the fen."`)
	gm.Tap("Journal", "The key is under the mat", "Pin the note")
	path := gm.Table().Path()
	gm.Open(path)
	gm.Misses("Where we left off")
	lastWeek := time.Now().AddDate(0, 0, -7)
	if err := os.Chtimes(path, lastWeek, lastWeek); err != nil {
		t.Fatal(err)
	}
	gm.Open(path)
	gm.Sees("Where we left off", "They reached the fen.", "The key is under the mat", "COMING", "The Lantern Company")
	gm.Press(uitest.Enter)
	gm.Misses("Where we left off")
}
