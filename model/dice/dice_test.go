package dice_test

import (
	"testing"

	"bivouac/model/dice"
)

func TestExpressionsAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{"": "", "3": "3", "+3": "3", "1d8+1": "d8+1", "2 D6 − 1": "2d6-1", "d100": "d100"} {
		if got, err := dice.Parse(text); got.String() != want || err != nil {
			t.Errorf("%q reads as %q (%v), want %q", text, got, err, want)
		}
	}
	for _, text := range []string{"d", "0d6", "d1", "101d6", "d1001", "-2", "d6+d4", "10000", "99999999999999999999d6"} {
		if got, err := dice.Parse(text); err == nil {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestKeyedDiceAreFairOverWatchesAndIndependentBetweenCharacters(t *testing.T) {
	const sides, each = 6, 500
	var pairs [sides][sides]int
	for watch := range int64(sides * sides * each) {
		face := func(who string) int { return dice.Key(7).Text(who).Number(watch * 480).Face(sides) }
		pairs[face("Ivo")-1][face("Ivy")-1]++
	}
	for _, row := range pairs {
		for _, n := range row {
			if n < each-90 || n > each+90 { // four standard deviations
				t.Fatalf("pairs of faces came up %v", pairs)
			}
		}
	}
}
