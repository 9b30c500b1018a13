package words_test

import (
	"strings"
	"testing"

	"bivouac/model/words"
)

func TestAThingIsCountedByItsHeadNoun(t *testing.T) {
	for typed, want := range map[string][2]string{
		"arrows": {"1 arrow", "2 arrows"}, "torch": {"1 torch", "2 torches"}, "Knives": {"1 Knife", "2 Knives"},
		"Potion of regeneration": {"1 Potion of regeneration", "2 Potions of regeneration"}, "water": {"1 water", "2 water"},
		"rope (50 ft)": {"1 rope (50 ft)", "2 ropes (50 ft)"}, "sword +1": {"1 sword +1", "2 swords +1"}, "boots": {"1 boots", "2 boots"},
		"10 foot pole": {"1 × 10 foot pole", "2 × 10 foot pole"}, "compass": {"1 compass", "2 compasses"}, "Меч": {"1 Меч", "2 Меч"},
	} {
		if got := [2]string{words.Count(1, typed), words.Count(2, typed)}; got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
		if one, many := words.Key(words.Noun(1, typed)), words.Key(strings.ToUpper(words.Noun(2, typed))); one != many || one != words.Key(typed) {
			t.Errorf("%q is two things: %q and %q", typed, one, many)
		}
	}
}
