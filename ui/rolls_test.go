package ui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

func typeInPalette(g *uitest.GM, text string) {
	g.Press(widgets.Key(fyne.KeyK))
	g.Type(text)
}

func TestThePaletteRollsTablesAndDice(t *testing.T) {
	g := uitest.Empty(t, "murdham")
	g.Given("table", `"name":"Beasts","text":"d6\n1-6 Boar"`)
	for typed, want := range map[string]string{"beas": "Beasts: Boar", "2D6 - 1": "2d6-1: ", "roll d4 [Beasts]": "d4 [Beasts]: "} {
		typeInPalette(g, typed)
		g.Press(uitest.Enter)
		g.Sees(want)
	}
	g.Tap("Dismiss", "Journal")
	g.Sees("Beasts: Boar.")
}

func TestThePaletteRollsOnlyDiceWhileTheSecretsAreHidden(t *testing.T) {
	g := uitest.Empty(t, "murdham")
	g.Given("table", `"name":"Beasts","text":"d6\n1-6 Boar"`)
	g.Press(widgets.Bare(fyne.KeyF2))
	typeInPalette(g, "Beasts")
	g.Sees("Nothing has those words")
	g.Fill("Find", "d4 [Beasts]")
	g.Press(uitest.Enter)
	g.Misses("Boar")
	typeInPalette(g, "d4")
	g.Press(uitest.Enter)
	g.Sees("d4: ")
}
