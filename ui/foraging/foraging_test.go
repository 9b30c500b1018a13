package foraging_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestTheLogSaysWhatBecameOfTheFood(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Given("watch", `"dice":[1,3]`)
	gm.Tap("Foraging")
	gm.Sees("Blackmere Fen d8: 2 Mushrooms: 1 ration 1 eaten; made Wick sick", "Small game: 2 rations 2 eaten")
	gm.Tap("Place filter", "The Old Road")
	gm.Misses("Mushrooms")
	gm.Tap("Totals")
	gm.Sees("Small game 1 against 0.5", "Ada Thorn 1 1 2")
}

func TestTheOddsAreThoseOfThisForagerInThisPlace(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":8,"wit":10,"items":{"trapping kit":1}`)
	gm.Tap("Foraging", "Odds here")
	gm.Sees("50.0% for food", "there is no water to fish", "no ranged weapon")
}

func TestAGameWithoutForagingOffersTheSwitchWhichCanBeUndone(t *testing.T) {
	gm := uitest.Sample(t, "fatigue")
	gm.Tap("Foraging", "Switch to Combined")
	gm.Sees("No foraging to show", "Food")
	gm.Press(uitest.Undo)
	gm.Sees("Fatigue & Wounds has no foraging")
}
