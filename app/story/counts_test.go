package story_test

import (
	"slices"
	"testing"

	"bivouac/app/apptest"
)

func TestAPreviewSaysHowOftenEachGoesHungry(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"items":{"ration":3}`)
	g.Add("Nell", "")
	g.Do("party", `"shares":false`)
	var said []string
	for _, line := range g.Teller().Preview(g.Preview("advance", `"days":4`).Outcome) {
		said = append(said, line.Text)
	}
	for _, want := range []string{"Nell goes hungry (4 times).", "Ivo goes hungry.", "Ivo and Nell go thirsty (4 times each)."} {
		if !slices.Contains(said, want) {
			t.Errorf("%q isn't among %q", want, said)
		}
	}
}
