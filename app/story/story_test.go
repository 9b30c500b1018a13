package story_test

import (
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
)

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func preview(g *apptest.Game, do, fields string) (texts []string) {
	for _, line := range g.Teller().Preview(g.Preview(do, fields).Outcome) {
		texts = append(texts, line.Text)
	}
	return texts
}

func TestTheJournalTellsAWatchInThePast(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"items":{"ration":1,"camping kit":1}`)
	g.Add("Nell", `"ranged":"d6"`)
	wantLines(t, apptest.Sentences(g.Do("watch", `"all":"rest","each":{"Nell":"forage"}`, 7, 15)),
		"The wilderness: Ivo rested; Nell foraged.", "Ivo rested.", "Nell foraged.",
		"Ivo ate 1 ration.", "Ivo went thirsty.", "Ivo's AGI fell from 10 to 9 (thirst).",
		"Nell's foraging: 7 on the d8.", "Nell's WIT save to track game: 15 on the d20, needing 10 or under, a fail.",
		"Nell got no big game: the trail was lost.")
}

func TestAPreviewPutsExceptionsFirstAndTellsLikeFactsOnce(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Add("Nell", "")
	g.Add("Pim", "")
	g.Do("give", `"items":{"water":5,"camping kit":2}`)
	wantLines(t, preview(g, "watch", `"all":"rest","each":{"Pim":"forage"}`),
		"Ivo and Nell go hungry.", "Ivo and Nell each lose 1 STR and 1 health.",
		"2 water drunk, 3 left.", "The dice decide the rest for Pim.")
}

func TestALongPreviewTotalsItsCosts(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":100`)
	g.Add("Goat", `"kind":"animal","owner":"Ivo"`)
	g.Town()
	wantLines(t, preview(g, "full-rest", ""), "Ivo begins a full rest.", "Ivo finishes a full rest.", "Lodging, for a full rest: 64ʂ.", "Lodging: 28ʂ.")
}

func TestAPreviewSaysNothingThatHangsOnABlankDie(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ivo", `"fatigue":1`)
	wantLines(t, preview(g, "watch", `"all":{"activity":"sleep","interrupted":true}`), "The dice decide the rest for Ivo.")
}

func TestBracesInUsersTextStayText(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("{what}", "")
	g.Do("condition", `"who":"{what}","name":"{is|was}"`)
	g.Said("{what} gained the condition {is|was}.")
}

func TestASecretCharacterIsLeftOutOfAWatchsLine(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Add("Stalker", `"secret":true`)
	g.Watch("other")
	public, err := g.Journal(app.Query{Public: true})
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, apptest.Sentences(public), "Ivo joined the party.", "The wilderness: Ivo did other things.", "Ivo did other things.")
}

func TestPlayersMayNotReadRulingsEditsOrUnknownFacts(t *testing.T) {
	teller := apptest.New(t, "murdham").Teller()
	for kind, want := range map[model.FactKind]bool{
		model.Ruled: false, model.Edited: false, model.Arranged: false, model.Stopped: false, "from-a-later-release": false,
		model.Died: true, model.Gathered: true,
	} {
		if got := teller.Phrase(kind).Public != 0; got != want {
			t.Errorf("%s: public is %v", kind, got)
		}
	}
}
