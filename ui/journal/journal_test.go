package journal_test

import (
	"testing"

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
