package desk_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

const abilities = `"str":9,"agi":8,"wit":10`

var secrets = widgets.Bare(fyne.KeyF2)

// threeParties has a first party, the Scouts and the Rearguard, with the Scouts in hand.
func threeParties(t *testing.T) *uitest.GM {
	t.Helper()
	gm := uitest.Empty(t, "murdham")
	for _, name := range []string{"Ada", "Bram", "Cole"} {
		gm.Given("add", `"name":"`+name+`",`+abilities)
	}
	gm.Given("split", `"name":"Scouts","who":["Bram"]`)
	gm.Given("split", `"name":"Rearguard","who":["Cole"]`)
	gm.Tap("Party", "Scouts")
	return gm
}

func TestAPartyThatMergesIsFollowedIntoTheOneThatItJoined(t *testing.T) {
	gm := threeParties(t)
	gm.Given("join", `"party":"Scouts","to":"Rearguard"`)
	if name := gm.Party().Name; name != "Rearguard" {
		t.Errorf("%s is in hand", name)
	}
}

func TestUndoingASplitStaysWithThePartyThatSplit(t *testing.T) {
	gm := threeParties(t)
	gm.Given("split", `"name":"Lookout","who":["Bram"]`)
	gm.Press(uitest.Undo)
	if name := gm.Party().Name; name != "Scouts" {
		t.Errorf("%s is in hand", name)
	}
}

func TestOrdersAndDiceOutlastAChangeOfName(t *testing.T) {
	for _, name := range []string{"Adela", "ADA"} {
		t.Run(name, func(t *testing.T) {
			gm := uitest.Empty(t, "murdham")
			gm.Given("add", `"name":"Ada",`+abilities)
			gm.Tap("Everyone: forage")
			gm.Fill("Ada's foraging", "2")
			gm.Given("edit", `"who":"Ada","name":"`+name+`"`)
			gm.Sees(name + " finds mushrooms")
			gm.Tap("Everyone: travel")
			gm.Sees("This watch: travel")
		})
	}
}

func TestADeathThatWasAvertedNoLongerWaitsForAnAnswer(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":1,"wit":10`)
	gm.Press(uitest.Play, uitest.Play, uitest.Play)
	gm.Sees("This needs your answer.")
	gm.Given("edit", `"who":"Ada","agi":8`)
	gm.Misses("This needs your answer.")
	gm.Press(uitest.Undo, uitest.Play)
	if gm.Party().Named("Ada").Dead {
		t.Error("a death that came back wasn't asked about again")
	}
}

func TestARefusalDoesNotNameAHiddenCharacter(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Spy","secret":true,"health":2,`+abilities)
	gm.Given("damage", `"who":"Spy","amount":2`)
	gm.Sees("Spy is Dying")
	gm.Press(secrets)
	gm.Misses("Spy", "Dying")
	gm.Sees("Show the secrets")
}

func TestTheWatchIsNotNamedForWhatAHiddenCharacterDoes(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada",`+abilities)
	gm.Given("add", `"name":"Spy","secret":true,`+abilities)
	gm.Tap("Everyone: other", "Spy's activity")
	gm.TapLast("Forage")
	gm.Sees("This watch: foraging")
	gm.Press(secrets)
	gm.Misses("foraging")
}

func TestTheKeyForTheFirstDieSkipsAHiddenOne(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Spy","secret":true,`+abilities)
	gm.Given("add", `"name":"Ada",`+abilities)
	gm.Tap("Everyone: forage")
	gm.Press(secrets, widgets.Key(fyne.KeyT))
	gm.Type("2")
	gm.Sees("Ada finds mushrooms")
}

func TestASecretNoteHalfTypedIsHiddenWithTheSecretsAndKept(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Fill("Jot a note", "Odo is the thief")
	gm.Sees("Odo is the thief")
	gm.Press(secrets)
	gm.Misses("Odo")
	gm.Press(secrets)
	gm.Sees("Odo is the thief")
}

func TestTheKeypadsEnterAlsoSavesANoteBeforeItPlays(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Fill("Jot a note", "Rain")
	gm.Press(widgets.Key(fyne.KeyEnter))
	gm.Sees("Undo note")
}
