package cairn_test

import (
	"strings"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/reports"
)

const stock = apptest.Stock

// withFen is a campaign with one character, who has 4 HP and 10 in each attribute.
func withFen(t *testing.T, fields string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "cairn")
	g.Add("Fen", strings.TrimSuffix(`"max_hp":4,`+fields, ","))
	return g
}

func TestK15ACampEatsOneUseRemovesAllFatigueAndRestoresHP(t *testing.T) {
	g := withFen(t, `"hp":1,"fatigue":2,"items":{"ration":4}`)
	g.Want("Fen", "slots=4")
	g.Watch("rest")
	g.Want("Fen", "fatigue=0, hp=4, ration=3, slots=1, deprived=false")
}

func TestK15AMountTakesFeedFirstAndNobodyElseDoes(t *testing.T) {
	g := withFen(t, "")
	g.Add("Mule", `"kind":"animal"`)
	g.Do("give", `"items":{"animal feed":1,"ration":2}`)
	g.Watch("rest")
	g.Want(stock, "animal feed=0, ration=1")
	g.Do("give", `"items":{"animal feed":2,"ration":-1}`)
	g.Watch("rest")
	g.Want("Fen", "deprived=true")
	g.Want(stock, "animal feed=1")
}

func TestK18HungerStopsRecoveryAndTiresFromTheSecondDay(t *testing.T) {
	g := withFen(t, `"hp":1,"fatigue":1`)
	g.Watches(2, "other")
	g.Watch("rest")
	g.Do("short-rest", "")
	g.Want("Fen", "deprived=true, fatigue=1, hp=1")
	g.Refuse("Deprived", "heal", `"who":"Fen","amount":1`)
	g.Watches(2, "other")
	g.Watch("rest")
	g.Want("Fen", "fatigue=2")
	g.Do("give", `"items":{"ration":1}`)
	g.Watch("rest")
	g.Want("Fen", "deprived=false, fatigue=0, hp=4")
}

func TestK42ADayWithoutCampIsOneFatigueNotTwo(t *testing.T) {
	g := withFen(t, `"items":{"ration":3}`)
	g.Watches(3, "other")
	g.Want("Fen", "fatigue=1, deprived=true, ration=3")
	g.Watches(3, "other")
	g.Want("Fen", "fatigue=2")
}

func TestK41SpoiltSleepRemovesNothingButIsTheDaysCamp(t *testing.T) {
	g := withFen(t, `"fatigue":1,"items":{"ration":3}`)
	g.Watches(2, "other")
	g.Do("watch", `"all":{"activity":"rest","interrupted":true}`)
	g.Want("Fen", "fatigue=1, deprived=false, ration=2")
}

func TestK22EachFurtherForagerRaisesTheOneDie(t *testing.T) {
	g := withFen(t, "")
	g.Add("Gil", "")
	g.Refuse("d4", "watch", `"all":"other","each":{"Fen":"forage"},"dice":[5]`)
	g.Watch("forage", 6)
	g.Do("watch", `"all":"forage","each":{"Gil":{"skilled":true}}`, 8)
	g.Want(stock, "ration=42")
	g.Said("Fen found supplies: 18 rations.")
	if odds, _ := reports.Odds(g.Scene("Fen"), g.Scene("Fen").Who.ID, g.Scene("Gil").Who.ID); odds.Expected != 10.5 {
		t.Errorf("two foragers expect %v rations", odds.Expected)
	}
}

func TestK23AFullPackLeavesNoHPUntilABreatherWithASlotFree(t *testing.T) {
	g := withFen(t, `"coins":199,"fatigue":2,"items":{"ration":18}`)
	g.Want("Fen", "slots=9, hp=4")
	g.Do("give", `"who":"Fen","coins":1`)
	g.Do("short-rest", "")
	g.Want("Fen", "slots=10, hp=0")
	g.Do("give", `"who":"Fen","coins":-1`)
	g.Want("Fen", "hp=0")
	g.Do("short-rest", "")
	g.Want("Fen", "hp=4")
}

func TestK45TheSheetAsksWhatToDropAndFlagsAStockThatNobodyCanCarry(t *testing.T) {
	g := withFen(t, `"items":{"tent":5}`)
	g.Do("cast", `"who":"Fen"`)
	g.Do("give", `"items":{"ration":13}`)
	o := g.Scene(stock).Overview()
	if len(o.Offers) != 1 || o.Offers[0].Label != "Fen must free 1 slot" || len(o.Notices) != 1 || o.Notices[0].Text != "The stock needs 5 slots, and the party has 0 free." {
		t.Errorf("got %+v", o)
	}
	g.Want("Fen", "tent=5")
	if g.Do("give", `"items":{"mule":1}`); len(g.Scene(stock).Overview().Notices) > 0 {
		t.Error("a mule should carry it")
	}
}

func TestK32DamagePastArmourAndHPComesOffSTRAndCallsForASave(t *testing.T) {
	g := withFen(t, `"armor":1,"items":{"bandage":3}`)
	g.Do("damage", `"who":"Fen","amount":1`)
	g.Do("damage", `"who":"Fen","amount":4`)
	g.Want("Fen", "hp=1, str=10")
	g.Do("damage", `"who":"Fen","amount":5`, 7)
	g.Want("Fen", "hp=0, str=7, conditions=")
	g.Do("damage", `"who":"Fen","amount":2`, 7)
	g.Want("Fen", "str=6, conditions=Critical Damage")
	g.Refuse("time waits", "watch", "")
	g.Do("aid", `"who":"Fen"`)
	g.Want("Fen", "bandage=2, conditions=")
	g.Do("damage", `"who":"Fen","amount":7`)
	g.Want("Fen", "alive=false")
}

func TestK2ATwentyFailsWhateverTheScore(t *testing.T) {
	g := withFen(t, `"str":25,"hp":0`)
	g.Do("damage", `"who":"Fen","amount":1`, 20)
	g.Want("Fen", "conditions=Critical Damage")
}

func TestK33LandingOnExactlyNoHPIsAScarByTheHPLost(t *testing.T) {
	g := withFen(t, "")
	g.Do("damage", `"who":"Fen","amount":4`)
	g.Said("Fen took a scar: Broken Limb.")
}

func TestK21LodgingAndAWeekWithAHealer(t *testing.T) {
	g := withFen(t, `"coins":135,"items":{"ration":1}`)
	g.Do("ability", `"who":"Fen","str":-3,"dex":-10`)
	g.Town()
	g.Watch("rest")
	g.Want("Fen", "coins=125, ration=1, str=7, conditions=Paralysed")
	g.Do("full-rest", "")
	g.Want("Fen", "coins=5, str=10, dex=10, day=8, watch=2, conditions=")
	g.Refuse("counted to 1 gp", "give", `"who":"Fen","coins":0.5`)
}

func TestK40RationsAreSoldInThrees(t *testing.T) {
	g := withFen(t, "")
	g.Do("give", `"coins":50`)
	g.Do("stock-up", `"days":4`)
	g.Want(stock, "ration=6, coins=30")
}
