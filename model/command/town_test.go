package command_test

import (
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

func TestNobodyLeavesTownUnlessSent(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":20`)
	g.Town()
	g.Do("advance", `"days":1`)
	for _, e := range g.Entries(model.Did) {
		if e.What == string(model.Travel) {
			t.Errorf("on the usual routine, %s", e.Sentence)
		}
	}
	g.Do("orders", `"morning":"travel"`)
	g.Do("watch", "")
	g.Said("Ivo travelled.")
}

func TestWhoIsLeftOutOfAStoppedFullRestStillRestsWhenItIsDue(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":70`)
	g.Add("Nell", `"coins":40`)
	g.Town()
	g.Watch("rest")
	g.Do("event", `"title":"Caravan","date":"15 Harvest","stop":true`)
	g.Do("full-rest", `"leave_out":true`)
	g.Want(apptest.Stock, "day=2, watch=1")
	g.Do("watch", "")
	g.Want("Nell", "str=10, coins=32")
	g.Want("Ivo", "coins=2")
}

func TestAFullRestNamesAllWhoCantPayAtOnce(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"coins":20`)
	g.Add("Nell", `"coins":40`)
	g.Town()
	g.Refuse("Ivo has 20ʂ of the 64ʂ and Nell has 40ʂ of the 64ʂ", "full-rest", "")
	g.Refuse("nobody can pay", "full-rest", `"leave_out":true`)
}

func TestFollowersGoWithTheirOwnerAndPartiesMeetWhereTheGMSays(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Add("Nell", "")
	g.Add("Mule", `"kind":"animal","owner":"Ivo"`)
	g.Do("split", `"name":"Scouts","who":["Ivo"]`)
	if party := g.Scene("Mule").Party.Name; party != "Scouts" {
		t.Errorf("the mule is with %s", party)
	}
	g.Do("place", `"party":"Scouts","name":"Ford"`)
	g.Do("join", `"party":"Scouts","to":"The party","here":true`)
	if place := g.Scene("Nell").Place().Name; place != "Ford" {
		t.Errorf("they met at %s", place)
	}
}

func TestADateWithoutAYearIsTheNextSuchDay(t *testing.T) {
	g := apptest.New(t, "murdham")
	for date, want := range map[string]int{"14 Harvest": 1204, "13 Harvest": 1205} {
		g.Do("event", `"title":"Fair","date":"`+date+`"`)
		if c := g.Campaign(); c.Calendar.Date(c.Events[0].First).Year != want {
			t.Errorf("%s is %s", date, c.Calendar.Format(c.Events[0].First))
		}
		g.Back()
	}
}

func TestAStoppedAdvanceSaysWhatIsLeftOfIt(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Do("event", `"title":"Caravan","date":"17 Harvest","stop":true`)
	g.Do("advance", `"days":7`)
	g.Said("The advance had 4 days still to go, to Thirdday, 21 Harvest 1204.")
}
