package fifth_test

import (
	"math"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/reports"
)

func TestD13ALevelFromThirstStaysUntilAFullDaysWater(t *testing.T) {
	g := withKay(t, `"items":{"ration":9}`)
	g.Do("advance", `"days":2`)
	g.Want("Kay", "exhaustion=2")
	g.Do("give", `"items":{"water":2}`)
	g.Do("orders", `"rations":"half with water"`)
	g.Do("advance", `"days":2`)
	g.Want("Kay", "exhaustion=2, ration=6")
	g.Want(stock, "water=1")
	g.Do("orders", `"rations":""`)
	g.Do("advance", `"days":1`)
	g.Want("Kay", "exhaustion=1")
}

func byABrook(t *testing.T, fields string, houseRules ...string) *apptest.Game {
	t.Helper()
	g := withKay(t, fields, houseRules...)
	g.Do("place", `"name":"Brook","drinkable":true`)
	return g
}

func TestD12HungerBeginsOnTheFifthDayAndTheSixthLevelKills(t *testing.T) {
	g := byABrook(t, "")
	g.Do("advance", `"days":4`)
	g.Want("Kay", "exhaustion=0")
	g.Do("advance", `"days":5`)
	g.Want("Kay", "exhaustion=5, alive=true")
	g.Watches(6, "other")
	g.Want("Kay", "alive=false")
}

func TestD12HalfRationsAreFreeUnlessTheRuleIsStrict(t *testing.T) {
	for strict, want := range map[string]string{"false": "exhaustion=0", "true": "exhaustion=1"} {
		g := byABrook(t, `"items":{"ration":6}`, "meals.strict = "+strict)
		g.Do("orders", `"rations":"half"`)
		g.Do("advance", `"days":9`)
		g.Want("Kay", "exhaustion=0, ration=1")
		g.Do("advance", `"days":1`)
		g.Want("Kay", want+", ration=1")
	}
}

func TestD12ScrapsAreASave(t *testing.T) {
	g := byABrook(t, `"con":1,"items":{"ration":2}`)
	g.Do("orders", `"rations":"scraps"`)
	g.Do("advance", `"days":3`, 9, 8, 11)
	g.Want("Kay", "exhaustion=1, ration=1")
}

func TestD10NeedsGoBySizeAndHalfTheWaterWillDo(t *testing.T) {
	g := withKay(t, `"size":"tiny","items":{"ration":1,"water":1}`)
	g.Add("Horse", `"kind":"animal","size":"large"`)
	g.Do("give", `"items":{"feed":2,"ration":2,"water":10}`)
	if water := g.Scene(stock).Overview().Stores[1]; water.Mouths != 5 {
		t.Errorf("a day takes %d water, want 5", water.Mouths)
	}
	g.Do("advance", `"days":3`)
	g.Want(stock, "feed=0, ration=1, water=0")
	g.Want("Horse", "exhaustion=0")
	g.Do("advance", `"days":1`)
	g.Want("Horse", "exhaustion=1")
	g.Want("Kay", "exhaustion=0")
}

func TestD42ADayInTownIsPaidToTheCopper(t *testing.T) {
	g := withKay(t, `"coins":"3 gp 5 sp 3 cp","items":{"ration":1}`)
	g.Add("Mule", `"kind":"animal","owner":"Kay"`)
	g.Add("Lou", `"coins":"1 pp 1 ep","lifestyle":"squalid","inn":true`)
	g.Add("Marl", `"kind":"follower","owner":"Lou","wage":"2 sp","lifestyle":"poor"`)
	g.Town()
	g.Do("advance", `"days":2`)
	g.Want("Kay", "coins=0.53, ration=1, exhaustion=0")
	g.Want("Lou", "coins=9½")
}

func TestD43ForagingGoesByTheTerrainsDC(t *testing.T) {
	g := withKay(t, `"survival":3`)
	g.Watch("forage", 11)
	g.Do("place", `"name":"Wood","terrain":"Pine forests"`)
	g.Watch("forage", 6)
	g.Want("Kay", "ration=0")
	g.Watch("forage", 16)
	g.Want("Kay", "ration=3, water=3")
	g.Roll("watch", `"all":"forage","dice":["pass"]`)
	g.Want("Kay", "ration=5, water=5")
	if odds, _ := reports.Odds(g.Scene("Kay")); odds.Any != 0.7 || math.Abs(odds.Expected-2.05) > 1e-9 {
		t.Errorf("the odds are %+v", odds)
	}
}

func TestD27WeightAndWhatAnimalsCarry(t *testing.T) {
	g := withKay(t, `"strength":8,"coins":100,"items":{"ration":4,"water":1,"healer's kit":7}`)
	g.Want("Kay", "load=21, capacity=120")
	g.Add("Patience", `"kind":"animal","role":"Pack mule"`)
	g.Add("Ogre", `"size":"large","strength":19`)
	g.Want("Patience", "capacity=420")
	g.Want("Ogre", "capacity=570")
	g.Do("give", `"items":{"cart":1}`)
	if load, room := g.Campaign().Spec().Hauling.Weigh(g.Scene(stock)); load.String() != "200" || room.String() != "2769" {
		t.Errorf("the stock is %s of %s", load, room)
	}
}

func TestD42HalfRationsDoubleWhatTheStoresLast(t *testing.T) {
	g := withKay(t, `"items":{"ration":6}`)
	g.Add("Mule", `"kind":"animal"`)
	g.Do("orders", `"rations":"half"`)
	if lasts := g.Scene(stock).Overview().Stores[0].Lasts(); lasts != "6 days" {
		t.Errorf("the food lasts %s", lasts)
	}
}
