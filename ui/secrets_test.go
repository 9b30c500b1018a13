package ui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

var f2 = widgets.Bare(fyne.KeyF2)

func trio(t *testing.T) *uitest.GM {
	t.Helper()
	gm := uitest.Empty(t, "murdham")
	for _, name := range []string{"Ada", "Bram", "Cole"} {
		gm.Given("add", `"name":"`+name+`","str":9,"agi":8,"wit":10`)
	}
	return gm
}

func TestADialogHasOneSwitchOrNone(t *testing.T) {
	gm := trio(t)
	for way, want := range map[[2]string]int{{"Character", ""}: 1, {"Ada", "Damage"}: 1, {"Bram", "Standing orders"}: 0, {"Party", "Split the party"}: 1} {
		if gm.Tap(way[0]); way[1] != "" {
			gm.Tap(way[1])
		}
		gm.Tap("More")
		if got := strings.Count(gm.Text(), "from the players"); got != want {
			t.Errorf("%v has %d switches", way, got)
		}
		gm.Tap("Cancel")
	}
}

func TestAPlaceIsPreparedWithoutTellingThePlayers(t *testing.T) {
	gm := trio(t)
	gm.Tap("Place", "New place")
	gm.Type("Lair")
	gm.Tap("The party goes there now", "Add")
	gm.Press(f2)
	gm.Tap("Place")
	gm.Misses("Lair")
	gm.Press(uitest.Escape, f2)
	gm.Tap("Place", "Lair")
	gm.Press(f2)
	gm.Sees("Lair")
}

func TestThePlayerScreenStaysBehindWhenTheGMTurnsToASecretParty(t *testing.T) {
	gm := trio(t)
	gm.Given("add", `"name":"Spy","str":9,"agi":8,"wit":10,"secret":true`)
	gm.Given("split", `"name":"Cabal","who":["Spy"]`)
	gm.Given("split", `"name":"Sneaks","who":["Cole"],"hidden":true`)
	gm.Given("place", `"party":"Cabal","name":"Crypt"`)
	gm.Press(widgets.Bare(fyne.KeyF3))
	for _, party := range []string{"Cabal", "Sneaks"} {
		gm.Tap("Party", party)
		gm.At("Players").Sees("The party", "Cole")
		gm.At("Players").Misses("Cabal", "Crypt", "Sneaks", "Spy")
	}
}

func TestWhatIsPlayedWithTheSecretsHiddenStillReachesThem(t *testing.T) {
	gm := trio(t)
	gm.Given("add", `"name":"Spy","str":9,"agi":8,"wit":10,"secret":true`)
	gm.Given("give", `"items":{"ration":3}`)
	gm.Press(f2)
	gm.Tap("Everyone: rest")
	gm.Misses("mouths", "hungry")
	gm.Press(uitest.Play, f2)
	gm.Tap("Journal")
	gm.Sees("Spy went hungry")
}

func TestASpoiltNightIsHiddenInOneStep(t *testing.T) {
	gm := uitest.Empty(t, "fatigue")
	gm.Given("add", `"name":"Ada","max_hp":9`)
	gm.Given("watch", `"all":"travel"`)
	gm.Given("condition", `"who":"Ada","name":"Nightmares"`)
	for range 3 {
		gm.Given("watch", `"all":"travel"`)
	}
	gm.Given("watch", `"all":"sleep","dice":[2]`)
	gm.Given("watch", `"all":"sleep","dice":[2,2]`)
	spoilt := []string{"broken rest", "too little sleep", "fatigue rose"}
	for _, way := range [][]string{{"Ada got no good", "Keep it, and what followed"}, {"Ada gained the condition", "Keep it from the players"}} {
		gm.Tap("Journal")
		gm.Sees(spoilt...)
		gm.TapLast(way[0])
		gm.Tap(way[1])
		gm.Press(f2)
		gm.Misses(spoilt...)
		gm.Press(f2, uitest.Undo)
	}
}
