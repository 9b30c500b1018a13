package tables

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// cup gives its faces in turn, then ones, and remembers the dice that were asked for.
type cup struct{ faces, asked []int }

func (c *cup) roll(sides int) int {
	if c.asked = append(c.asked, sides); len(c.asked) > len(c.faces) {
		return 1
	}
	return c.faces[len(c.asked)-1]
}

func among(all ...Table) func(string) (Table, bool) {
	return func(name string) (Table, bool) {
		if i := slices.IndexFunc(all, func(t Table) bool { return t.Name == name }); i >= 0 {
			return all[i], true
		}
		return Table{}, false
	}
}

func TestAFaceGivesEveryRowThatHasItOrNothing(t *testing.T) {
	table := Table{"Wood", die("d6"), []Row{{1, 3, "Boar"}, {3, 4, "Rain"}}}
	for face, want := range map[int]string{1: "Boar", 3: "Boar; Rain", 6: ""} {
		if got := Draw(table, among(), (&cup{faces: []int{face}}).roll); got != (Result{face, want}) {
			t.Errorf("%d gave %+v", face, got)
		}
	}
}

func TestDiceAreRolledLeftToRightAndDepthFirst(t *testing.T) {
	mood := Table{"Mood", die("d8"), []Row{{1, 8, "d10 hungry"}}}
	wood := Table{"Wood", D66, []Row{{25, 25, "2d4 wolves, [Mood], d12+1 miles off"}}}
	c := cup{faces: []int{2, 5, 3, 4, 8, 2, 9}}
	if got := Draw(wood, among(mood), c.roll); got != (Result{25, "7 wolves, 2 hungry, 10 miles off"}) {
		t.Errorf("got %+v", got)
	}
	if !slices.Equal(c.asked, []int{6, 6, 4, 4, 8, 10, 12}) {
		t.Errorf("rolled %v", c.asked)
	}
}

func TestOnlyPlainDiceAndKnownTablesAreReplaced(t *testing.T) {
	for text, want := range map[string]string{
		"2D6 + 3":              "5",
		"2d6+1d4-1":            "2",
		"(d%) and d66":         "(1) and 11",
		"2d6x10 coins":         "2x10 coins",
		"2d4 - 3 are asleep":   "2 - 3 are asleep",
		"4d6kh3 in Ford6, 3d1": "4d6kh3 in Ford6, 3d1",
		"the box2d6 and d6s":   "the box2d6 and d6s",
		"[d6 omens] and d4":    "[d6 omens] and 1",
	} {
		if got := Expand(text, among(), new(cup).roll); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestPastTenDeepTheNameIsLeftAsText(t *testing.T) {
	echo := Table{"Echo", die("d4"), []Row{{1, 4, "o [Echo]"}}}
	want := strings.Repeat("o ", 10) + "[Echo]"
	if got := Draw(echo, among(echo), new(cup).roll).Text; got != want {
		t.Errorf("drew %q", got)
	}
	if got := Expand("[Echo]", among(echo), new(cup).roll); got != want {
		t.Errorf("expanded to %q", got)
	}
}

func TestADrawIsBoundedHoweverOftenATableNamesItself(t *testing.T) {
	for _, text := range []string{"[A]", "100d6 [A]", "100d6+"} {
		row := Row{100, 600, strings.Repeat(text, 400)}
		table, c := Table{"A", die("100d6"), slices.Repeat([]Row{row}, MaxRows)}, cup{}
		got := Draw(table, among(table), c.roll).Text
		if n := utf8.RuneCountInString(got); n != MaxResult || !strings.HasSuffix(got, "…") || len(c.asked) > MaxRolls {
			t.Errorf("%q gave %d characters from %d dice", text, n, len(c.asked))
		}
	}
}
