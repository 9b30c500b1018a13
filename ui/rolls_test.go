package ui_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/model"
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

func TestRollingLeavesTheWatchSheetAsItWas(t *testing.T) {
	g := uitest.Empty(t, "murdham")
	g.Given("add", `"name":"Ivo","str":12,"agi":8,"wit":7`)
	g.Given("table", `"name":"Beasts","text":"d100\n1-100 d1000 boars"`)
	g.Given("place", `"name":"Mire","table":"Beasts","odds":6`)
	g.Shell().AssignEveryone("forage")
	rolls := func() (rolls []model.Roll) {
		_, sheet := g.Shell().Plan()
		for _, q := range sheet.Seen(nil).Questions {
			rolls = append(rolls, q.Roll)
		}
		return rolls
	}
	_, sheet := g.Shell().Plan()
	for _, q := range sheet.Seen(nil).Questions {
		sheet.Answer(model.Answer{Key: q.Key, Face: 1})
	}
	before, results := rolls(), map[string]bool{}
	for range 3 {
		results[g.Shell().Roll("Beasts")] = true
	}
	g.Given("damage", `"who":"Ivo","amount":"d4"`)
	g.Given("give", `"coins":"d4"`)
	if after := rolls(); len(before) < 3 || !slices.Equal(before, after) {
		t.Errorf("the sheet's dice went from %v to %v", before, after)
	}
	if len(results) == 1 {
		t.Errorf("three rolls all gave %v", results)
	}
}
