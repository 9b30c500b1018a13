package murdham_test

import (
	"slices"
	"testing"

	"bivouac/app/apptest"
)

func TestM2HealthFallsWithSTRButNotBelowOne(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"health":5`)
	g.Do("ability", `"who":"Ivo","str":-2`)
	g.Want("Ivo", "health=3, max_health=8")
	g.Do("ability", `"who":"Ivo","str":-6`)
	g.Want("Ivo", "health=1, max_health=2")
	g.Do("ability", `"who":"Ivo","str":40`)
	g.Want("Ivo", "health=1, str=19")
}

func TestM2OnlyPlayerCharactersHaveOmensByDefault(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Add("Porter", `"kind":"follower"`)
	g.Add("Seer", `"omens":1,"max_omens":3`)
	g.Want("Ivo", "omens=2, mana=0")
	g.Want("Porter", "omens=0, max_omens=0")
	g.Want("Seer", "omens=1, max_omens=3")
}

func TestM2TheDeadTakeNoPartAndKeepTheirThings(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":9,`+camping)
	g.Add("Nell", "")
	g.Do("ability", `"who":"Ivo","wit":-10`)
	g.Watch("rest")
	g.Want("Ivo", "alive=false, omens=2, ration=5, coins=9")
	g.Want("Nell", "str=9, agi=9, wit=9")
	g.Refuse("Ivo is dead", "heal", `"who":"Ivo","amount":1`)
	g.Do("move", `"who":"Ivo","to":"Nell","everything":true`)
	g.Want("Nell", "ration=5, coins=9")
	g.Do("return", `"who":"Ivo"`)
	g.Want("Ivo", "alive=true, wit=1, health=1")
}

func TestM12WhatABlowDoesDependsOnRemainingHealthAndSTR(t *testing.T) {
	for _, c := range []struct{ health, amount, want string }{
		{"7", "2", "health=5, conditions="},
		{"7", "3", "health=4, conditions=Incapacitated"},
		{"3", "1", "health=2, conditions=Incapacitated"},
		{"7", "9", "health=0, conditions=Dying+Incapacitated, alive=true"},
		{"10", "10", "alive=false, omens=2"},
	} {
		t.Run(c.amount+" of "+c.health, func(t *testing.T) {
			g := murdham(t)
			g.Add("Ivo", `"health":`+c.health)
			g.Do("damage", `"who":"Ivo","amount":`+c.amount)
			g.Want("Ivo", c.want)
		})
	}
}

func TestM12IncapacitatedEndsWithTheStretchAndShortensNoLongerSpell(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Add("Nell", "")
	g.Do("condition", `"who":"Nell","name":"Incapacitated","watches":2`)
	g.Do("wait", `"minutes":4`)
	g.Do("damage", `"who":"Ivo","amount":5`)
	g.Do("damage", `"who":"Nell","amount":5`)
	g.Do("wait", `"minutes":5`)
	g.Want("Ivo", "conditions=Incapacitated")
	g.Do("wait", `"minutes":1`)
	g.Want("Ivo", "conditions=")
	g.Want("Nell", "conditions=Incapacitated")
}

func dying(t *testing.T) *apptest.Game {
	t.Helper()
	g := murdham(t)
	g.Add("Ivo", `"health":2,"coins":200`)
	g.Town()
	g.Do("damage", `"who":"Ivo","amount":2`)
	return g
}

func TestM12TimeWaitsForTheDying(t *testing.T) {
	g := dying(t)
	for do, fields := range map[string]string{"watch": "", "wait": "", "full-rest": "", "advance": `"days":1`} {
		g.Refuse("Ivo is Dying", do, fields)
	}
	g.Do("die", `"who":"Ivo"`)
	g.Watch("other")
	g.Want("Ivo", "watch=2")
}

func TestM13HealingTheDyingLeavesAnInjuryUntilAFullRest(t *testing.T) {
	for want, dice := range map[string][]int{
		"str=10, agi=10, wit=10, conditions=Incapacitated": {1},
		"str=7, health=1":                         {2, 3},
		"wit=6, health=3":                         {3, 4},
		"agi=9, conditions=Hobbled+Incapacitated": {4, 1},
		"conditions=Arm injury+Incapacitated":     {5},
		"conditions=Eye injury+Incapacitated":     {6},
	} {
		t.Run(want, func(t *testing.T) {
			g := dying(t)
			g.Do("heal", `"who":"Ivo","amount":3`, dice...)
			g.Want("Ivo", want)
			g.Do("full-rest", "")
			g.Want("Ivo", "str=10, agi=10, wit=10, health=10, conditions=")
		})
	}
}

func TestM13ASecondEyeInjuryBlinds(t *testing.T) {
	g := dying(t)
	g.Do("heal", `"who":"Ivo","amount":1`, 6)
	g.Do("damage", `"who":"Ivo","amount":1`)
	g.Do("heal", `"who":"Ivo","amount":1`, 6)
	g.Want("Ivo", "conditions=Blind+Eye injury+Incapacitated")
}

func TestM13AnOmenAgainstDeathLeavesAPermanentInjury(t *testing.T) {
	g := dying(t)
	g.Do("omen", `"who":"Ivo"`, 4, 2)
	g.Want("Ivo", "health=1, omens=1, agi=8, conditions=Hobbled+Incapacitated")
	g.Do("full-rest", "")
	g.Want("Ivo", "health=10, omens=2, agi=8, conditions=Hobbled")
}

func TestM13AnOmenLeavesALostAbilityAtOne(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"omens":1`)
	g.Do("ability", `"who":"Ivo","wit":-12,"omen":true`, 3, 4)
	g.Want("Ivo", "alive=true, wit=1, health=1, omens=0")
	g.Do("damage", `"who":"Ivo","amount":10,"omen":true`)
	g.Want("Ivo", "alive=false")
}

func TestM13AnOmenIsSpentOnlyIfTheBlowWouldKill(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Do("damage", `"who":"Ivo","amount":9,"omen":true`)
	g.Want("Ivo", "health=1, omens=2")
}

func TestM13AnOmenBuysAReroll(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"omens":1`)
	g.Roll("watch", `"all":"forage","dice":[8,"omen",1]`)
	g.Want("Ivo", "omens=0, ration=1")
	g.Refuse("can't spend an omen", "watch", `"all":"forage","dice":[8,"omen",1]`)
}

func TestM14ThreePassesInAllEndADiseaseAndEachFailureTakesOneD4(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", camping)
	g.Do("condition", `"who":"Ivo","name":"sick"`)
	for _, dice := range [][]int{{10}, {11, 3}, {7}} {
		g.Watches(2, "other")
		g.Watch("rest", dice...)
	}
	g.Want("Ivo", "str=7, agi=7, wit=7, conditions=Sick")
	g.Watches(2, "other")
	g.Watch("rest", 2)
	g.Want("Ivo", "str=7, conditions=")
}

func TestM16Remedies(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"str":11,"health":1,"coins":16,"items":{"medicine box":1,"healing draught":1}`)
	g.Do("treat", `"who":"Ivo","with":"medicine box"`, 8)
	g.Want("Ivo", "health=6, medicine box=0")
	g.Refuse("no medicine box", "treat", `"who":"Ivo","with":"medicine box"`)
	g.Back()
	g.Do("treat", `"who":"Ivo","with":"healing draught"`)
	g.Want("Ivo", "health=7, healing draught=0")
	g.Do("treat", `"who":"Ivo","with":"healer"`)
	g.Want("Ivo", "health=11, coins=0")
}

func TestM16ListPrices(t *testing.T) {
	g := murdham(t)
	for item, price := range map[string]string{
		"ration": "4", "water": "1", "camping kit": "16", "fishing kit": "16", "trapping kit": "26",
		"field kitchen": "16", "medicine box": "16", "healing draught": "64",
	} {
		g.Do("give", `"coins":`+price)
		g.Do("buy", `"item":"`+item+`"`)
		g.Want(stock, "coins=0, "+item+"=1")
	}
	g.Refuse("with only 0ʂ", "buy", `"item":"water"`)
}

func TestM16WagesArePaidAtTheDaysEndAndOwedIfTheyCantBe(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"coins":20,`+camping)
	g.Add("Porter", `"kind":"follower","owner":"Ivo","wage":16,"coins":50,`+camping)
	g.Do("advance", `"days":2`)
	g.Want("Ivo", "coins=4")
	g.Said("Porter's wage of 16ʂ went unpaid.")
	g.Do("give", `"coins":30`)
	g.Do("advance", `"days":1`)
	g.Want(stock, "coins=2")
	g.Want("Porter", "coins=50")
}

func TestM16BulkIsFlaggedAndNeverRefused(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", `"items":{"ration":5,"water":5,"camping kit":1,"rope":1}`)
	g.Add("Ox", `"kind":"animal","skills":["sturdy"],"items":{"anvil":16}`)
	g.Want("Ivo", "bulk=8, encumbered=false")
	g.Want("Ox", "encumbered=false")
	g.Do("give", `"who":"Ivo","items":{"ration":17}`)
	g.Want("Ivo", "bulk=16.5, encumbered=true")
	if tags := g.Scene("Ivo").Display().Tags; len(tags) != 1 || tags[0].Name != "Overloaded" {
		t.Errorf("tags: %v", tags)
	}
}

func TestM16TravelIsHalvedForEachHindrance(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Watch("travel")
	g.Said("The party covered 2 regions.")
	g.Do("condition", `"who":"Ivo","name":"Hobbled"`)
	g.Do("party", `"harsh_weather":true,"no_path":true`)
	g.Watch("travel")
	g.Said("The party covered ¼ of a region, slowed by Ivo's limp, in harsh weather, with no path.")
}

func TestALoweredAbilityListsItsCauses(t *testing.T) {
	g := murdham(t)
	g.Add("Ivo", "")
	g.Watches(3, "travel")
	g.Watches(2, "rest")
	str := g.Scene("Ivo").Display().Stats[1]
	want := []string{"Pushing on: -1 (day 1)", "Hunger: -2 (day 2)"}
	if str.String() != "STR 7 of 10" || !slices.Equal(str.Causes(), want) || str.Cure == "" {
		t.Errorf("%s: %q, cured by %q", str, str.Causes(), str.Cure)
	}
}

func TestTheDeadAreNoLongerDyingHoweverTheyDied(t *testing.T) {
	for do, fields := range map[string]string{"die": `"who":"Ivo"`, "damage": `"who":"Ivo","amount":10`} {
		g := apptest.New(t, "murdham")
		g.Add("Ivo", `"health":2`)
		g.Do("damage", `"who":"Ivo","amount":2`)
		g.Do(do, fields)
		g.Want("Ivo", "alive=false, health=0, conditions=")
	}
}
