package foraging_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func TestTheLogDoesNotSayThatAHiddenCharacterFellSick(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":8,"wit":10`)
	gm.Given("add", `"name":"Spy","str":9,"agi":8,"wit":10`)
	gm.Given("watch", `"all":"other","each":{"Ada":"forage"},"dice":[2]`)
	gm.Given("watch", `"all":"other","each":{"Spy":"rest"},"dice":[1]`)
	gm.Given("edit", `"who":"Spy","secret":true`)
	gm.Tap("Foraging")
	gm.Sees("made Spy sick")
	gm.Press(widgets.Bare(fyne.KeyF2))
	gm.Sees("Mushrooms")
	gm.Misses("Spy")
}

func TestThereAreNoOddsInASettlement(t *testing.T) {
	gm := uitest.Empty(t, "combined")
	gm.Tap("Settlement", "Foraging", "Odds here")
	gm.Sees("There is no foraging in a settlement.")
}
