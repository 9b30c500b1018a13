package roster_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
)

func TestTheImportsColumnsCanBeChangedAndItsGapsFilled(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	fyne.CurrentApp().Clipboard().SetContent("Character\tMight\tAgility\nAda\t9\teight\nHirelings\nBram\t7\t8\n")
	gm.Tap("Import from a spreadsheet", "Paste copied cells", "Column Might", "STR", "Row 3's switch")
	gm.Fill("Everyone's WIT", "10")
	gm.Fill("Row 4's WIT", "6")
	gm.Sees("isn't a whole number", "WIT 6")
	gm.Fill("Row 2's Agility", "11")
	gm.Sees("STR 9 · AGI 11 · WIT 10")
	gm.Tap("Add 2 characters")
	gm.Misses("Hirelings")
}

func TestThePreviewSaysThatScoresAreConverted(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	fyne.CurrentApp().Clipboard().SetContent("Name\tHP\tCON\nAda\t9\t14\n")
	gm.Tap("Import from a spreadsheet", "Paste copied cells")
	gm.Sees("are converted", "CON +2")
	gm.Tap("CON holds scores")
	gm.Sees("CON +14")
}
