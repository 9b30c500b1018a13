package command_test

import (
	"fmt"
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
)

const kitted = `"items":{"camping kit":1,"ration":20,"water":20}`

func TestS8TwoGuardsSleepWellEnoughAndOneAloneDoesNot(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", kitted)
	g.Add("Bob", kitted)
	g.Do("rota", `"who":["Bob","Ann"]`)
	g.Do("advance", `"days":1`)
	g.Said("Bob kept guard from 22:00 to 02:00.")
	g.Want("Bob", "wit=10")
	g.Do("bench", `"who":"Ann"`)
	g.Do("advance", `"days":1`)
	g.Want("Bob", "wit=9, str=10")
	g.Town()
	g.Do("give", `"coins":10`)
	g.Do("advance", `"days":1`)
	g.Want("Bob", "wit=9")
}

func TestS8TheRotaSplitsTheWholeNightAndALongRest(t *testing.T) {
	g := apptest.New(t, "fatigue")
	for _, name := range []string{"A", "B", "C", "D"} {
		g.Add(name, `"fatigue":1`)
	}
	g.Do("rota", `"who":["A","B","C","D"]`)
	g.Do("advance", `"days":1`)
	g.Said("B kept guard from 00:00 to 02:00.")
	g.Said("D kept guard from 04:00 to 06:00.")
	g.Want("D", "fatigue=0")
	g.Do("extended-rest", "")
	g.Said("C kept guard from 10:00 to 12:00.")
}

func TestS8ALoneGuardRestsAwake(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", `"fatigue":1`)
	g.Do("rota", `"who":["Cole"]`)
	g.Watches(4, "other")
	g.Do("extended-rest", "", 12)
	g.Want("Cole", "fatigue=0, day=2")
	g.Said("Cole went a day with too little sleep.")
}

func TestS11FreeDowntimeEndsConditionsAndMeetsEventsButCostsNothing(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", `"health":2,"coins":2`)
	g.Do("condition", `"who":"Ann","name":"Hexed","days":3`)
	g.Do("event", `"title":"Rent","cost":1,"stop":true`)
	g.Do("advance", `"days":14,"free":true`)
	g.Want("Ann", "day=2, conditions=Hexed")
	g.Do("advance", `"days":13,"free":true`)
	g.Want("Ann", "day=15, str=10, health=2, coins=2, conditions=")
	if g.Said("Event: Rent."); len(g.Entries(model.Unpaid, model.Lacked)) > 0 {
		t.Error("downtime had its costs")
	}
}

func TestS11TheBenchedNeedAndLendNothing(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", kitted)
	g.Add("Bob", `"items":{"camping kit":1,"water":3}`)
	g.Do("bench", `"who":["Ann"]`)
	g.Refuse("Ann is benched", "damage", `"who":"Ann","amount":1`)
	g.Do("advance", `"days":1`)
	g.Want("Ann", "ration=20, str=10")
	g.Want("Bob", "str=9")
	g.Do("bench", `"who":"Ann","back":true`)
	g.Do("advance", `"days":1`)
	g.Want("Ann", "ration=18")
}

func TestS12WhatWontDivideStaysInThePurse(t *testing.T) {
	g := apptest.New(t, "murdham")
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		g.Add(name, "")
	}
	g.Add("Porter", `"kind":"follower"`)
	g.Do("give", `"coins":800`)
	g.Refuse("has only 800ʂ", "share", `"coins":801`)
	g.Do("share", `"coins":700.25`)
	g.Want("Cy", "coins=233¼")
	g.Said("The party shared out 699¾ʂ (233¼ʂ a share).")
	g.Want(apptest.Stock, "coins=100¼")
	g.Do("share", `"half":["Porter"],"double":["Ann"]`)
	g.Want("Porter", "coins=11")
	g.Want("Ann", "coins=277¾")
	g.Want(apptest.Stock, "coins=¼")
}

func TestAListIsBoughtWholeOrNotAtAllAndSellsForHalf(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Do("give", `"coins":20`)
	g.Refuse("to hand", "buy", `"items":"3 rations, camping kit"`)
	g.Do("buy", `"items":"3 rations, 6 torches"`)
	g.Want(apptest.Stock, "coins=2, ration=3, torch=6")
	g.Do("sell", `"item":"rations","count":2`)
	g.Refuse("has 1 ration, not 2", "sell", `"item":"rations","count":2`)
	g.Do("give", `"items":"idol"`)
	g.Refuse("no list price", "sell", `"item":"idol"`)
	g.Do("sell", `"item":"idol","price":90`)
	g.Want(apptest.Stock, "coins=96, ration=1")
}

func TestStockingUpWarnsOfTooFewBedsOrBuysThem(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", "")
	g.Add("Bob", "")
	g.Do("give", `"coins":100`)
	g.Do("stock-up", `"days":1`)
	g.Said("The party was still 2 camping kits short of a bed each.")
	g.Do("stock-up", `"days":1,"beds":true`)
	g.Want(apptest.Stock, "coins=58, camping kit=2")
}

func TestTheOthersChipInOnlyIfTheGMSaysSo(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", `"coins":2`)
	g.Add("Bob", `"coins":659`)
	g.Town()
	draft := g.Preview("advance", `"days":14`)
	i := slices.IndexFunc(draft.Outcome.Questions, func(q model.Question) bool { return q.Choice.Title == "Ann is 2ʂ short for lodging." })
	if i < 0 {
		t.Fatalf("it asks %+v", draft.Outcome.Questions)
	}
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[i].Key, Picks: []string{"yes"}})
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Want("Ann", "day=15, str=10, coins=0")
	g.Want("Bob", "coins=549")
	g.Do("advance", `"days":1`)
	g.Want("Ann", "str=9")
	g.Do("advance", `"days":1,"chip_in":true`)
	g.Want("Bob", "coins=537")
}

func TestS13ARestRefillsItsCounters(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", "")
	g.Refuse("needs a maximum", "counter", `"who":"Cole","name":"Slots","refills":"sleep"`)
	g.Do("counter", `"who":"Cole","name":"Slots","max":3,"refills":"sleep"`)
	g.Do("counter", `"who":"Cole","name":"XP","value":1200`)
	g.Do("counter", `"who":"Cole","name":"xp","value":"+40"`)
	g.Do("counter", `"who":"Cole","name":"Slots","value":-2`)
	g.Refuse("is only 1", "counter", `"who":"Cole","name":"Slots","value":-2`)
	g.Watch("rest")
	if got := g.Scene("Cole").Who.Counters; got[0].N != 1 || got[1].N != 1240 {
		t.Errorf("after a waking rest: %v", got)
	}
	g.Watch("sleep")
	g.Said("Cole's Slots: 3, from 1 (rest).")
}

func TestOneActionForSeveralIsOneStepAndAllOrNothing(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", `"max_hp":20`)
	g.Add("Dara", `"max_hp":12`)
	g.Refuse("nobody is called", "damage", `"who":["Cole","Eve"],"amount":5`)
	g.Refuse("listed twice", "damage", `"who":["Cole","cole"],"amount":5`)
	g.Do("damage", `"who":["Cole","Dara"],"amount":5`)
	g.Want("Dara", "hp=7")
	g.Back()
	g.Want("Cole", "hp=20")
	g.Do("condition", `"who":["Cole","Dara"],"name":"Marked","hidden":true`)
	if !g.Scene("Dara").Who.Condition("Marked").Secret {
		t.Error("only the first condition was hidden")
	}
}

func TestS6AHelpfulConditionStaysSoWhenItIsGivenAgain(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", "")
	g.Do("condition", `"who":"Cole","name":"Bless","effect":"helpful","minutes":10`)
	if e := g.Do("condition", `"who":"Cole","name":"Bless","minutes":50`); e[0].Tone != model.Good {
		t.Errorf("%q has the tone %v", e[0].Sentence, e[0].Tone)
	}
}

func TestAWantIsReversedForEveryoneItHitAndLaterPlayStays(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", `"items":{"camping kit":1,"water":9}`)
	g.Add("Bob", `"items":{"water":9}`)
	g.Do("advance", `"days":2`)
	g.Do("damage", `"who":"Ann","amount":2`)
	loss := fmt.Sprint(`"number":`, g.Entries(model.Changed)[1].ID) // of Ann's health, with her STR
	g.Do("reverse", loss)
	g.Want("Ann", "str=9, health=7, day=3")
	g.Want("Bob", "str=9, wit=8")
	g.Refuse("reversed already", "reverse", fmt.Sprint(`"number":`, g.Entries(model.Lacked)[0].ID))
	g.Refuse("only a want", "reverse", `"number":1`)
	g.Back()
	g.Want("Bob", "str=8")
	g.Do("reverse", loss)
}

func TestOnlyTheBlowThatIsPickedIsReversed(t *testing.T) {
	for _, game := range app.Games {
		g := apptest.New(t, game.Key)
		g.Add("Ann", "")
		g.Add("Bob", "")
		health := func(name string) int { return g.Scene(name).Display().Stats[0].Now }
		full := health("Ann")
		blow := g.Do("damage", `"who":["Ann","Bob"],"amount":2`)
		g.Do("damage", `"who":"Ann","amount":1`)
		g.Do("reverse", fmt.Sprint(`"number":`, blow[0].ID))
		if health("Ann") != full-1 || health("Bob") != full {
			t.Errorf("%s: they have %d and %d of %d", game.Key, health("Ann"), health("Bob"), full)
		}
	}
}

func TestSeveralDiceAreAskedAsTheirTotalAndRollAsTheyWouldSingly(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Cole", "")
	const blow = `"who":"Cole","amount":"3d6+1"`
	draft := g.Preview("damage", blow)
	q := draft.Outcome.Questions[0]
	if _, err := q.Read("2"); err == nil || len(draft.Outcome.Questions) != 1 {
		t.Fatalf("2 was taken for %s, among %d questions", q.Die.Name(), len(draft.Outcome.Questions))
	}
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	rolled := g.Scene("Cole").Display().Stats[0].Now
	g.Back()
	g.Roll("damage", blow)
	g.Want("Cole", fmt.Sprint("hp=", rolled))
	g.Back()
	draft = g.Preview("damage", blow)
	draft.Answer(model.Answer{Key: q.Key, Face: 17})
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Want("Cole", "hp=12")
	g.Said("Cole's damage: 17 on the 3d6.")
}

func TestDubiousFoodIsOfferedBeforeItSpoils(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ann", kitted)
	g.Do("watch", `"all":{"activity":"forage","result":"mushrooms"}`)
	draft := g.Preview("watch", `"all":"rest"`)
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[0].Key, Picks: []string{"Ann"}})
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[1].Key, Face: 4})
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Said("Ann ate 1 dubious ration.")
	g.Want("Ann", "ration=20")
}

func TestReversingALaterNightsHungerInCairnTakesOffItsFatigue(t *testing.T) {
	g := apptest.New(t, "cairn")
	g.Add("Ann", "")
	g.Add("Bob", "")
	g.Do("weather", `"on":false`)
	g.Do("advance", `"days":3`)
	g.Want("Bob", "fatigue=2")
	g.Do("reverse", fmt.Sprint(`"number":`, g.Entries(model.Lacked)[4].ID))
	g.Want("Bob", "fatigue=1, conditions=")
	g.Said("Ruling: reversed, from day 3: Ann went hungry; likewise for Bob.")
}

func TestAWeeksRestRollsItsWeatherUnasked(t *testing.T) {
	g := apptest.New(t, "cairn")
	g.Add("Ann", `"coins":200`)
	g.Town()
	if o := g.Preview("full-rest", "").Outcome; len(o.Questions) > 0 || o.After == nil {
		t.Errorf("it asks %+v", o.Questions)
	}
	if o := g.Preview("wait", `"minutes":1000`).Outcome; len(o.Questions) != 1 {
		t.Errorf("two watches of one day ask %+v", o.Questions)
	}
}

func TestANumberAloneIsNoItem(t *testing.T) {
	apptest.New(t, "murdham").Refuse("30 of what?", "give", `"items":"30"`)
}

func TestAForgottenMealIsEatenAfterAllByThoseWhoArePicked(t *testing.T) {
	g := apptest.New(t, "fifth")
	g.Add("Ann", `"items":{"water":9}`)
	g.Add("Bob", `"items":{"water":9}`)
	g.Do("advance", `"days":4`)
	third := fmt.Sprint(`"number":`, g.Entries(model.Lacked)[4].ID, `,"only":["Bob"],"eats":true`)
	g.Refuse("no ration to hand", "reverse", third)
	g.Do("give", `"items":"2 rations, healer's kit"`)
	g.Said("The party's stock gained 10 uses of healer's kit.")
	g.Do("reverse", third)
	g.Do("give", `"items":"-1 ration"`)
	g.Do("advance", `"days":1`)
	g.Want("Ann", "exhaustion=1")
	g.Want("Bob", "exhaustion=0")
}

func TestS8ALongShiftCostsNobodyTheirBedWhereHoursCount(t *testing.T) {
	g := apptest.New(t, "combined")
	for _, name := range []string{"A", "B", "C"} {
		g.Add(name, kitted)
	}
	g.Do("rota", `"who":["A","B","C"]`)
	if g.Roll("advance", `"days":1`); len(g.Entries(model.Lacked)) > 0 {
		t.Error(apptest.Sentences(g.Entries(model.Lacked)))
	}
}
