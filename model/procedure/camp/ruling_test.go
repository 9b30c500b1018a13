package camp_test

import (
	"testing"

	"bivouac/app/apptest"
)

func TestARuledResultGivesItsFoodWithoutTheKit(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Do("watch", `"all":{"activity":"forage","result":"small game"}`)
	g.Want("Ivo", "ration=1")
}

func TestDubiousFoodCanBeChosenOverSafeFood(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"items":{"ration":2}`)
	g.Refuse("no dubious ration", "need", `"who":"Ivo","need":"food","how":"dubious"`)
	g.Watch("forage", 2)
	g.Do("need", `"who":"Ivo","need":"food","how":"dubious"`, 1)
	g.Want("Ivo", "ration=2, str=9")
}
