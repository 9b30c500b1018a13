package forecast_test

import (
	"testing"

	"bivouac/app"
	"bivouac/ui/uitest"
)

func withAda(t *testing.T) *uitest.GM {
	t.Helper()
	gm := uitest.Empty(t, "murdham")
	gm.Given("add", `"name":"Ada","str":9,"agi":9,"wit":9,"items":{"ration":2,"water":7,"camping kit":1}`)
	gm.Given("give", `"coins":30`)
	return gm
}

func TestAnEmptyPartyIsToldWhatToDo(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Forecast")
	gm.Sees("Nobody to send out")
}

func TestEverySampleHasAForecastWithItsMargin(t *testing.T) {
	for _, game := range app.Games {
		gm := uitest.Sample(t, game.Key)
		before := gm.Table().Campaign()
		gm.Tap("Forecast")
		gm.Sees("CHANCE BY EACH DAY", "From now:", "By risk", " runs · ±")
		if before.Spec().Needs == nil {
			gm.Misses("Hunger", "RATIONS", "95% SURE")
		}
		if gm.Table().Campaign() != before {
			t.Errorf("%s: looking changed the campaign", game.Key)
		}
	}
}

func TestTheAdviceFollowsThePlanAndCanBeBought(t *testing.T) {
	gm := withAda(t)
	gm.Tap("Forecast")
	gm.Sees("5 rations more", "7 days, 64ʂ")
	gm.Fill("Days of leg 1", "none")
	gm.Sees("The days of leg 1")
	gm.Misses("5 rations more")
	gm.Fill("Days of leg 1", "8")
	gm.Sees("6 rations and 1 water more")
	gm.Tap("Drinking water in leg 1", "Buy for 24ʂ")
	gm.Sees("Enough food and water", "Undo shopping")
	if gm.Party().Stock.Held("ration") != 6 || gm.Shell().Scene().Place().Traits.Has("drinkable") {
		t.Errorf("the party is now %+v", gm.Party())
	}
}

func TestALegInTownCostsItsLodging(t *testing.T) {
	gm := withAda(t)
	gm.Tap("Forecast")
	gm.Fill("Days of leg 1", "2")
	gm.Tap("Leg", "Settlement in leg 2")
	gm.Sees("8ʂ", "Enough food and water")
	gm.Tap("Everyone, morning of leg 2", "Forage")
	gm.Sees("Some of this isn't possible here")
	gm.Tap("Remove leg 2")
	gm.Misses("8ʂ")
}

func TestTwoPlansAreShownSideBySide(t *testing.T) {
	gm := withAda(t)
	gm.Tap("Forecast", "Compare", "Exception in leg 1", "Ada", "Ada, morning of leg 1", "Forage")
	gm.Sees("Plan A", "Plan B", "Foraged")
	gm.Tap("Ada, morning of leg 1", "As everyone", "Extra item", "Ration")
	gm.Sees("5 rations more", "4 rations more")
	gm.Tap("Drop this plan")
	gm.Misses("Plan B", "4 rations more")
}

func TestHiddenSecretsLeaveNoTraceInTheForecast(t *testing.T) {
	gm := withAda(t)
	gm.Given("add", `"name":"Spy","str":9,"agi":9,"wit":9,"secret":true`)
	gm.Given("event", `"title":"Ambush","cost":13`)
	gm.Tap("Forecast")
	gm.Sees("12 rations and 7 water more", "13ʂ", "Most at risk")
	gm.Tap("Hide the secrets")
	gm.Sees("5 rations more")
	gm.Misses("Spy", "13ʂ")
}

func TestNoWorkIsDoneOutOfSight(t *testing.T) {
	gm := withAda(t)
	gm.Tap("Forecast", "Roster")
	posted, post := false, gm.Worker.Post
	gm.Worker.Post = func(event func()) {
		posted = true
		post(event)
	}
	if gm.Given("give", `"items":{"ration":1}`); posted {
		t.Error("a forecast ran behind the roster")
	}
	gm.Tap("Forecast")
	gm.Sees("4 rations more")
}

func TestStoppingDropsTheAnswerUntilItIsRunAgain(t *testing.T) {
	gm := withAda(t)
	gm.Tap("Forecast")
	// Unlike Given, this leaves the work that it starts unsettled.
	if _, err := gm.Table().Undo(); err != nil {
		t.Fatal(err)
	}
	gm.Tap("Stop")
	gm.Sees("Stopped; out of date")
	gm.Tap("Run")
	gm.Misses("Stopped", "Working")
}
