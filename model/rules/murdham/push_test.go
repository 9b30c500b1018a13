package murdham_test

import (
	"fmt"
	"strings"
	"testing"

	"bivouac/app/apptest"
)

const provided = `"items":{"camping kit":1,"ration":20,"water":20}`

func afterTwoWatches(t *testing.T) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "murdham")
	g.Add("Ivo", provided)
	g.Watches(2, "travel")
	return g
}

func TestM7ANightSpentInMinutesIsPushingOnAndTheRestComesAfterIt(t *testing.T) {
	g := afterTwoWatches(t)
	g.Do("wait", `"minutes":60`)
	g.Want("Ivo", "str=10")
	g.Do("wait", `"minutes":410`)
	g.Want("Ivo", "str=9, agi=9, wit=9, time=05:50, day=1")
	g.Watch("rest")
	g.Want("Ivo", "str=9, time=13:50, day=2, watch=1")
	g.Watches(3, "travel") // the first is a stub of ten minutes
	g.Want("Ivo", "str=9, day=3")
}

func TestM7TheThirdWatchCostsOnceAndMinutesOfAFourthTakeARuling(t *testing.T) {
	g := afterTwoWatches(t)
	g.Do("wait", `"minutes":120`)
	g.Do("wait", `"minutes":120`)
	g.Watch("travel")
	g.Want("Ivo", "str=9, time=06:00")
	g.Refuse("too tired", "wait", `"minutes":120`)
	g.Refuse("too tired", "wait", `"minutes":480`)
	g.Do("wait", `"minutes":120,"overrule":true`)
	g.Want("Ivo", "str=8")
}

func TestM7AllButOneOfANewNumberOfWatchesAreFreeUnlessTheChangeSaysOtherwise(t *testing.T) {
	const six = "watches = ['a','b','c','d','e','f']"
	whole := strings.Replace(apptest.New(t, "murdham").Campaign().Spec().Text, "watches = ['morning', 'afternoon', 'night']", six, 1)
	for change, want := range map[string]string{six: "5", whole: "5", six + "\nrest.free_watches = 2": "2", six + "\nrest.free_watches = 3": "3"} {
		changed := apptest.New(t, "murdham")
		changed.Do("house-rules", fmt.Sprintf(`"toml":%q`, change))
		for _, g := range []*apptest.Game{changed, apptest.New(t, "murdham", change)} {
			if !strings.Contains(g.Campaign().Spec().Text, "free_watches = "+want) {
				t.Errorf("after %.70q, the free watches aren't %s", change, want)
			}
		}
	}
}

func TestM8APaidWeekIsAWeekWhateverHappensToTheWatches(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":100`)
	g.Town()
	g.Do("event", `"title":"Caravan","stop":true`)
	g.Do("full-rest", "")
	g.Do("house-rules", `"toml":"watches = ['a','b','c','d','e','f']"`)
	g.Do("full-rest", "")
	g.Want("Ivo", "day=8, watch=1, coins=36")
}
