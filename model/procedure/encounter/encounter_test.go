package encounter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

// inTheWood is Ann and Bob, well supplied, in a forest whose table has wolves on a 5 or a 6.
func inTheWood(t *testing.T, rules string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, rules)
	g.Add("Ann", "")
	g.Add("Bob", "")
	g.Do("give", `"items":{"ration":20,"water":20,"camping kit":2}`)
	g.Do("table", `"name":"Beasts","text":"d6\n1-4 Boar\n5-6 2d4 wolves"`)
	g.Do("terrain", `"name":"Forest","table":"beasts","night_odds":3`)
	g.Do("place", `"name":"Wood","terrain":"forest"`)
	return g
}

func TestN2TheNearestTableWinsAndASettlementHasOnlyItsOwn(t *testing.T) {
	g := inTheWood(t, "murdham")
	g.Do("table", `"name":"Folk","text":"d2\n1 A pedlar\n2 A priest"`)
	g.Do("watch", `"all":"other","world":{"encounter":[1,5,4,3]}`)
	g.Said("Encounter: 7 wolves.")
	g.Do("place", `"name":"Wood","table":"Folk","odds":2`)
	g.Do("watch", `"all":"other","world":{"encounter":[2,2]}`)
	g.Said("Encounter: A priest.")
	g.Do("place", `"name":"Hamlet","terrain":"forest","settlement":true`)
	g.Refuse("too many dice", "watch", `"world":{"encounter":[1]}`)
}

func TestN3AnEncounterAtNightNamesTheGuardAndIsSecretUntilRevealed(t *testing.T) {
	g := inTheWood(t, "murdham")
	g.Do("watch", `"all":"other","world":{"encounter":[2]}`)
	g.Do("watch", `"all":"rest","world":{"encounter":[2]}`)
	g.Do("watch", `"all":"rest","each":{"Bob":"other"},"world":{"encounter":[3,1]}`)
	g.Said("Encounter: Boar (Bob on guard).")
	g.Want("Ann", "wit=10")
	for _, revealed := range []bool{false, true} {
		met := g.Entries(model.Encountered)[0]
		players, err := g.Players()
		if _, known := players.Admit(&met); known != revealed || err != nil {
			t.Errorf("the players know of it: %v (%v)", known, err)
		}
		g.Do("entry", fmt.Sprintf(`"number":%d,"secret":false`, met.ID))
	}
}

func TestN3ABrokenRestIsAskedOnceForEveryoneBeforeItIsSettled(t *testing.T) {
	for rules, want := range map[string]string{"murdham": "Bob went without sleep.", "cairn": "Bob got no good from a broken rest.", "fatigue": "Bob's WIL check to rest"} {
		g := inTheWood(t, rules)
		draft := g.Preview("watch", `"all":"rest","world":{"encounter":[1,2]}`)
		asked := slices.DeleteFunc(slices.Clone(draft.Outcome.Questions), model.Question.IsDie)
		if len(asked) != 1 || asked[0].Choice.Title != "In the rest: Boar (nobody on guard)." || len(asked[0].Answer.Picks) > 0 {
			t.Fatalf("%s: it asks %+v", rules, asked)
		}
		draft.Answer(model.Answer{Key: asked[0].Key, Picks: []string{"Bob"}})
		if played, err := draft.Play(); !played {
			t.Fatalf("%s: %v", rules, err)
		}
		said := strings.Join(apptest.Sentences(g.Entries()), "\n")
		if !strings.Contains(said, want) || strings.Contains(said, strings.Replace(want, "Bob", "Ann", 1)) {
			t.Errorf("%s: only Bob's rest should be broken:\n%s", rules, said)
		}
	}
}

func TestAnEncounterThatPlayingRollsIsShownBeforeTheWatchIsSaved(t *testing.T) {
	g := inTheWood(t, "murdham")
	g.Do("place", `"name":"Wood","odds":6`)
	draft := g.Preview("watch", `"all":"travel"`)
	if played, err := draft.Play(); played || err != nil || draft.Raised.Result == "" {
		t.Fatalf("played: %v, %v", played, err)
	}
	shown := draft.Raised.Result
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Said("Encounter: " + shown + ".")
}

func TestATableKeepsItsUsersWhenRenamedAndIsntRemovedFromUnderThem(t *testing.T) {
	g := inTheWood(t, "murdham")
	g.Do("route", `"from":"Wood","to":"The wilderness","legs":[{"distance":1,"table":"Beasts"}]`)
	g.Do("table", `"name":"Brutes","renames":"Beasts","text":"d2\n1-2 Bear"`)
	g.Refuse("the terrain Forest and the route from Wood", "remove-table", `"name":"Brutes"`)
	g.Refuse("no table", "remove-table", `"name":"Beasts"`)
	g.Do("roll", `"what":"brutes"`)
	g.Said("Brutes: Bear.")
	g.Do("roll", `"what":"2d6+1","world":{"encounter":[3,4]}`)
	g.Said("2d6+1: 8.")
	g.Refuse("neither a table nor dice", "roll", `"what":"Ghosts"`)
}
