package murdham_test

import (
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
)

const (
	stock   = apptest.Stock
	camping = `"items":{"ration":5,"water":5,"camping kit":1}`
)

func murdham(t *testing.T) *apptest.Game {
	t.Helper()
	return apptest.New(t, "murdham")
}

func TestM1ADayIsThreeWatchesFromSixInTheMorning(t *testing.T) {
	g := murdham(t)
	for _, want := range []string{"06:00 Day 1, morning", "14:00 Day 1, afternoon", "22:00 Day 1, night", "06:00 Day 2, morning"} {
		now := g.Scene(stock).Party.Now
		if got := now.Clock() + " " + g.Campaign().Watches().When(now); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		g.Watch("other")
	}
}

func TestM3EachUnmetNeedCostsItsOwnAbilityAndAllHealing(t *testing.T) {
	for items, want := range map[string]string{
		`"ration":1,"water":1,"camping kit":1`: "str=10, agi=10, wit=10, health=10, mana=4, ration=0, water=0, camping kit=1",
		`"water":1,"camping kit":1`:            "str=9, agi=10, wit=10, health=5, mana=1, water=0",
		`"ration":1,"camping kit":1`:           "str=10, agi=9, wit=10, health=6, ration=0",
		`"ration":1,"water":1`:                 "str=10, agi=10, wit=9, health=6",
		``:                                     "str=9, agi=9, wit=9, health=5",
	} {
		t.Run(items, func(t *testing.T) {
			g := murdham(t)
			g.Add("Ivo", `"health":6,"max_mana":4,"mana":1,"items":{`+items+`}`)
			g.Watch("rest")
			g.Want("Ivo", want)
		})
	}
}

func TestM3ADayRestRestoresNoAbility(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"health":4,`+camping)
	g.Do("ability", `"who":"Ivo","str":-2,"agi":-1`)
	g.Watch("rest")
	g.Want("Ivo", "str=8, agi=9, health=8")
}

func TestM4LodgingMeetsEveryNeedAndWhoeverWontPayCamps(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"health":1,"coins":5,`+camping)
	g.Add("Nell", `"health":1,"coins":5,`+camping)
	g.Add("Pim", `"health":1,"coins":3.5,`+camping)
	g.Town()
	g.Do("watch", `"all":"rest","each":{"Nell":{"activity":"rest","lodge":false}}`)
	g.Want("Ivo", "coins=1, ration=5, water=5, health=10")
	g.Want("Nell", "coins=5, ration=4, water=4, health=10")
	g.Want("Pim", "coins=3½, ration=4, water=4, health=10")
	g.Said("Pim couldn't pay 4ʂ for lodging.")
}

func TestM5OnlyDrinkableWaterSavesTheWaterskin(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", camping)
	g.Do("place", `"name":"Spring","drinkable":true,"desolate":true`)
	g.Watch("rest")
	g.Want("Ivo", "water=5, ration=4")
	g.Do("place", `"name":"Sea cliff","fishing":true`)
	g.Watch("rest")
	g.Want("Ivo", "water=4, ration=3")
}

func TestM6AnimalsGrazeAtHomeButNotInASettlement(t *testing.T) {
	g := murdham(t)
	g.Add("Goat", `"kind":"animal","habitat":["hills","crags"],"health":2,"items":{"ration":2,"water":2}`)
	g.Do("place", `"name":"Tor","terrain":"Crags"`)
	g.Watch("rest")
	g.Want("Goat", "health=10, ration=2, water=2, omens=0")
	g.Do("place", `"name":"Hill fort","terrain":"hills","settlement":true`)
	g.Watch("rest")
	g.Want("Goat", "ration=1, water=1, wit=10")
	g.Do("give", `"coins":4`)
	g.Watch("rest")
	g.Want("Goat", "ration=1")
	g.Want(stock, "coins=0")
}

func TestM6TheUnlivingHaveNoNeeds(t *testing.T) {
	g := murdham(t)
	g.Add("Golem", `"kind":"unliving","health":3,"coins":4`)
	g.Town()
	g.Watch("rest")
	g.Want("Golem", "health=10, str=10, agi=10, wit=10, coins=4")
}

func TestM7EachCharacterHasTheirOwnCountAndTheFourthWatchIsForced(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", camping)
	g.Add("Nell", "")
	g.Do("party", `"shares":false`)
	g.Do("watch", `"all":"travel","each":{"Nell":"rest"}`)
	g.Watches(2, "travel")
	g.Want("Ivo", "str=9, agi=9, wit=9, health=9, ration=5")
	g.Want("Nell", "str=9, agi=9, wit=9") // from her hungry rest, which still reset her count
	g.Watch("forage", 8)
	g.Want("Ivo", "str=9, ration=4")
	g.Want("Nell", "str=8")
	g.Said("Ivo was too tired to go on, and rested.")
}

func TestM7TheLossComesBeforeThatWatchsSave(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"ranged":"d6"`)
	g.Watches(2, "travel")
	g.Watch("forage", 7, 10)
	g.Want("Ivo", "wit=9, ration=0")
}

func TestM8AFullRestRestoresAbilitiesThenWhatDependsOnThem(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":65,"omens":1,"max_mana":3,"mana":0,`+camping)
	g.Do("ability", `"who":"Ivo","str":-4,"agi":3`)
	g.Do("condition", `"who":"Ivo","name":"Sick"`)
	g.Do("condition", `"who":"Ivo","name":"Deaf","permanent":true`)
	g.Refuse("needs a settlement", "full-rest", "")
	g.Town()
	g.Watch("other")
	g.Do("full-rest", "")
	g.Want("Ivo", "str=10, agi=10, health=10, omens=2, mana=3, coins=1, ration=5, conditions=Deaf, day=8, watch=2")
}

func TestM8IfOneCantPayNothingHappensUntilTheGMDecides(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":130`)
	g.Add("Nell", `"coins":30`)
	g.Town()
	g.Refuse("Nell has 30ʂ of the 64ʂ", "full-rest", "")
	for ruling, want := range map[string][2]string{
		`"waive":["Nell"]`: {"coins=66", "coins=30"},
		`"overrule":true`:  {"coins=66", "coins=30"},
		`"payer":"Ivo"`:    {"coins=2", "coins=30"},
		`"who":["Ivo"]`:    {"coins=66", "coins=2"},
	} {
		g.Do("full-rest", ruling)
		g.Want("Ivo", want[0])
		g.Want("Nell", want[1])
		g.Back()
	}
}

func TestM8AnimalsAreLeftOutAndLodgeOnTheirOwnersPurse(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":100`)
	g.Add("Goat", `"kind":"animal","owner":"Ivo"`)
	g.Do("ability", `"who":"Goat","agi":-1`)
	g.Town()
	g.Do("full-rest", `"who":null`)
	g.Want("Ivo", "coins=8")
	g.Want("Goat", "agi=9, str=10")
}

func stoppedWeek(t *testing.T) *apptest.Game {
	t.Helper()
	g := murdham(t)
	g.Add("Ivo", `"coins":64,"health":5`)
	g.Do("ability", `"who":"Ivo","agi":-3`)
	g.Do("condition", `"who":"Ivo","name":"Sore","until":"day rest"`)
	g.Town()
	c := g.Campaign()
	g.Do("event", `"title":"Fire","stop":true,"date":"`+c.Calendar.Format(c.Date(model.DayStart(4)))+`"`)
	g.Do("full-rest", "")
	g.Want("Ivo", "day=4, watch=1, agi=7, coins=0")
	return g
}

func TestM8AStoppedWeekGoesOnWithoutPayingAgain(t *testing.T) {
	g := stoppedWeek(t)
	g.Do("watch", "")
	g.Do("full-rest", "")
	g.Want("Ivo", "day=8, watch=1, agi=10, coins=0")
	if met := g.Entries(model.Occurred); len(met) != 1 {
		t.Errorf("the event was met %d times", len(met))
	}
}

func TestM8ABrokenWeekCountsAsDayRestsAndIsNotRefunded(t *testing.T) {
	g := stoppedWeek(t)
	g.Watch("other")
	g.Want("Ivo", "health=10, agi=7, coins=0, conditions=")
	g.Refuse("0ʂ of the 64ʂ", "full-rest", "")
}

func TestM15Frugality(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"skills":["frugality"],"health":3,"coins":3`)
	g.Watch("rest")
	g.Want("Ivo", "str=10, agi=10, wit=10, health=3")
	g.Town()
	g.Watch("rest")
	g.Want("Ivo", "coins=1, health=10")
}

func TestM15MusicIsRolledAfterMushroomsForCompanionsWhoLackAnOmen(t *testing.T) {
	g := murdham(t)
	g.Add("Bard", `"skills":["music"],"omens":0,"items":{"ration":1}`)
	g.Add("Ivo", `"omens":0`)
	g.Add("Nell", `"omens":0`)
	g.Add("Pim", `"items":{"ration":1}`)
	g.Do("give", `"items":{"dubious ration":2,"water":4,"camping kit":4}`)
	g.Watch("rest", 2, 1, 1, 3)
	g.Want("Bard", "omens=0")
	g.Want("Ivo", "omens=1, str=10")
	g.Want("Nell", "omens=0, str=9")
}

func TestM15MeditatingShedsCorruption(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"skills":["meditating"],"corruption":1,`+camping)
	g.Watches(2, "rest")
	g.Want("Ivo", "corruption=0")
	g.Said("Ivo's corruption fell from 1 to 0 (meditation).")
}

func TestM15AnAddictUsesDosesOrLosesWIT(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":64,`+camping)
	g.Do("condition", `"who":"Ivo","name":"addicted","permanent":true`)
	g.Watch("rest")
	g.Want("Ivo", "wit=9")
	g.Do("give", `"who":"Ivo","items":"2 Doses"`)
	g.Watch("rest")
	g.Want("Ivo", "wit=9, dose=1")
	g.Town()
	g.Do("full-rest", "")
	g.Want("Ivo", "wit=7, dose=0")
}

func TestRulingsOnAWatchAreAppliedOnceAndMarked(t *testing.T) {
	for options, want := range map[string]string{
		`"food":"met","drink":"met","sleep":"met"`: "health=10, coins=9",
		`"food":"refused"`:                         "str=9, health=4, coins=5",
		`"price":1.5`:                              "health=10, coins=7½",
		`"payer":"party"`:                          "health=10, coins=9",
		`"lodge":false,"penalty":"waived"`:         "str=10, health=5, coins=9",
	} {
		t.Run(options, func(t *testing.T) {
			g := murdham(t)
			g.Add("Ivo", `"health":5,"coins":9`)
			g.Do("give", `"coins":4`)
			g.Town()
			g.Do("watch", `"all":{"activity":"rest",`+options+`}`)
			g.Want("Ivo", want)
			if rulings := g.Entries(model.Ruled); len(rulings) == 0 || !rulings[0].Ruling {
				t.Errorf("the journal marks no ruling: %v", rulings)
			}
			g.Watch("rest")
			if lacked := g.Entries(model.Lacked); len(lacked) > 0 && lacked[len(lacked)-1].At > 0 {
				t.Error("the ruling outlasted its watch")
			}
		})
	}
}

func TestAForcedRestCanBeWaived(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", camping)
	g.Watches(3, "travel")
	g.Do("watch", `"all":{"activity":"travel","forced":"waived"}`)
	g.Want("Ivo", "str=8, ration=5")
	g.Said("Ruling for Ivo: forced rest: waived.")
}
