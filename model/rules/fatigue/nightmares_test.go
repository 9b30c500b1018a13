package fatigue_test

import (
	"testing"

	"bivouac/app/apptest"
)

func TestF9NightmaresInterruptSleepButNotWakingRest(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ivo", `"fatigue":2`)
	g.Do("condition", `"who":"Ivo","name":"nightmares"`)
	g.Watch("sleep", 9)
	g.Want("Ivo", "fatigue=2")
	g.Watch("rest")
	g.Want("Ivo", "fatigue=1")
}
