package story_test

import (
	"slices"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/story"
)

func TestAPreviewTellsOnceOfAllWhoFareAlike(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ada", `"str":9,"health":4`)
	g.Add("Bram", `"health":5`)
	g.Do("give", `"items":{"ration":2,"water":2,"camping kit":2}`)
	g.Watches(2, "travel")
	for activity, want := range map[string]string{
		"travel": "Ada and Bram each lose 1 STR, 1 health, 1 AGI and 1 WIT.",
		"rest":   "Health improves for Ada (9) and Bram (10).",
	} {
		lines := g.Teller().Preview(g.Preview("watch", `"all":"`+activity+`"`).Outcome)
		if !slices.ContainsFunc(lines, func(l story.Line) bool { return l.Text == want }) {
			t.Errorf("the preview lacks %q: %v", want, lines)
		}
	}
}

func TestABlankDieLeavesNobodyOutOfThePreviewsTotals(t *testing.T) {
	g := apptest.New(t, "combined")
	g.Add("Ada", `"coins":10`)
	g.Add("Bram", `"coins":10`)
	g.Town()
	g.Watches(5, "sleep")
	g.Do("damage", `"who":"Bram","amount":5`)
	lines := g.Teller().Preview(g.Preview("watch", `"all":"sleep"`).Outcome)
	if len(lines) != 2 || lines[0].Text != "Lodging: 8ʂ." || lines[1].Text != "The dice decide the rest for Bram." {
		t.Errorf("the preview is %v", lines)
	}
}
