package app_test

import (
	"fmt"
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
)

func TestHouseRulesChangeInMidCampaignAndCanBeUndone(t *testing.T) {
	g := apptest.New(t, "murdham", "lodging.full_rest_days = 2")
	g.Add("Ivo", `"coins":70`)
	g.Town()
	g.Do("house-rules", `"toml":"lodging.night = 2.5"`)
	g.Said("House rule: A night's lodging: 2½ʂ, was 4ʂ.")
	g.Watch("rest")
	g.Want("Ivo", "coins=67½")
	g.Back()
	g.Back()
	g.Watch("rest")
	g.Do("full-rest", "")
	g.Want("Ivo", "coins=2, day=3")
}

func TestALadderCantBeCutBelowSomeonesLevel(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ivo", `"fatigue":2`)
	g.Refuse("Ivo: fatigue 2 is past", "house-rules", `"toml":"fatigue = [{name = 'Up'}, {name = 'Out'}]"`)
}

func TestSwitchingToCombinedLosesNothingAndCanBeUndone(t *testing.T) {
	g := apptest.New(t, "fatigue", "wound.minor.size = 3")
	g.Add("Ivo", `"fatigue":2,"items":{"ration":2}`)
	g.Do("wound", `"who":"Ivo","severity":"minor"`)
	g.Refuse("can't become", "house-rules", `"switch":"murdham"`)
	g.Do("house-rules", `"switch":"combined"`)
	g.Do("wound", `"who":"Ivo","severity":"minor"`)
	g.Watch("forage", 1)
	g.Want("Ivo", "max_hp=24, fatigue=2, ration=3")
	for range 3 {
		g.Back()
	}
	g.Refuse("no activity", "watch", `"all":"forage"`)
}

func TestSearchIgnoresCaseAndAccentsAndNeedsEveryWord(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Do("note", `"text":"Éowyn owes 100% to Łukasz"`)
	g.Do("note", `"text":"Eowyn has gone"`)
	for words, want := range map[string]int{"EOWYN": 2, "lukasz éowyn": 1, "%": 1, "eowyn dragon": 0} {
		if found, err := g.Journal(app.Query{Search: words}); len(found) != want {
			t.Errorf("%q finds %d entries, want %d (%v)", words, len(found), want, err)
		}
	}
}

func TestOnlyNotesCanBeEditedOrDeletedAndThatCanBeUndone(t *testing.T) {
	g := apptest.New(t, "murdham")
	coin := fmt.Sprint(`"number":`, g.Do("give", `"coins":1`)[0].ID)
	note := fmt.Sprint(`"number":`, g.Do("note", `"text":"First thought"`)[0].ID)
	notes := func(want ...string) {
		t.Helper()
		if got := apptest.Sentences(g.Entries(model.Noted)); !slices.Equal(got, want) {
			t.Errorf("the notes are %q, want %q", got, want)
		}
	}
	if !g.Entries(model.Noted)[0].Secret {
		t.Error("a note isn't secret by default")
	}
	g.Refuse("only a note", "entry", coin+`,"delete":true`)
	g.Refuse("no entry 99", "entry", `"number":99,"delete":true`)
	g.Roll("entry", note+`,"text":"Second thought","secret":false`)
	notes("Second thought")
	g.Roll("entry", coin+`,"secret":true`)
	if public, _ := g.Journal(app.Query{Public: true}); len(public) != 1 || public[0].Kind != model.Noted {
		t.Errorf("public: %q", apptest.Sentences(public))
	}
	g.Roll("entry", note+`,"delete":true`)
	notes()
	g.Back()
	notes("Second thought")
}
