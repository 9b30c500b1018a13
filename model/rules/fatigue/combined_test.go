package fatigue_test

import (
	"testing"

	"bivouac/app/apptest"
)

func combined(t *testing.T, fields string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "combined")
	g.Add("Ivo", fields)
	return g
}

func TestC1OneMealAtTheDaysEndAndALevelForEachLack(t *testing.T) {
	g := combined(t, `"items":{"ration":1,"water":1,"camping kit":1}`)
	g.Watches(5, "sleep")
	g.Want("Ivo", "ration=1, water=1")
	g.Watch("travel")
	g.Want("Ivo", "ration=0, water=0, fatigue=0")
	g.Do("full-day-rest", "")
	g.Want("Ivo", "fatigue=2")
}

func TestC1LodgingGivesTheBedButNotTheSleep(t *testing.T) {
	g := combined(t, `"coins":5`)
	g.Town()
	g.Watches(5, "other")
	g.Watch("other", 11)
	g.Want("Ivo", "coins=1, fatigue=1")
}

func TestC1EveryonesMushroomsComeBeforeAnySleepCheck(t *testing.T) {
	g := combined(t, `"items":{"dubious ration":2,"water":2}`)
	g.Add("Nell", "")
	g.Watches(5, "other")
	g.Watch("other", 1, 2, 11, 12)
	g.Want("Ivo", "fatigue=2")
	g.Want("Nell", "fatigue=0")
}

func TestC2SleepWithoutAKitTakesOneCheckHoweverManyTheCauses(t *testing.T) {
	g := combined(t, `"fatigue":2`)
	g.Add("Goat", `"kind":"animal"`)
	g.Watch("sleep", 9)
	g.Want("Ivo", "fatigue=2")
	g.Do("watch", `"all":"sleep","each":{"Ivo":{"interrupted":true}}`, 10)
	g.Want("Ivo", "fatigue=1")
	g.Watch("rest")
	g.Town()
	g.Watch("sleep")
}

func TestC3ForagingUsesWILAndKeepsUntilThatDaysMeal(t *testing.T) {
	g := combined(t, `"wil":3,"ranged":"d6","items":{"ration":1,"water":1,"camping kit":1}`)
	g.Watch("forage", 7, 6)
	g.Watch("forage", 7, 7, 5)
	g.Watches(3, "sleep")
	g.Want("Ivo", "ration=5")
	g.Watch("sleep")
	g.Want("Ivo", "ration=1, fresh ration=0, fatigue=0")
}

func TestC3TheUselessCantForage(t *testing.T) {
	g := combined(t, `"fatigue":5`)
	g.Refuse("Ivo is Useless", "watch", `"all":"forage"`)
	if why := g.Scene(apptest.Stock).Barred("forage"); why != "" {
		t.Errorf("the party as a whole can't be sent: %s", why)
	}
}

func TestC4AWeekClearsEverythingThatIsntPermanentAndCountsAsSlept(t *testing.T) {
	g := combined(t, `"coins":68,"hp":1,"fatigue":5,"strain":2,"lasting_strain":3,"sleepless":4`)
	g.Do("wound", ivo+`,"severity":"critical"`)
	g.Do("condition", ivo+`,"name":"Poisoned"`)
	g.Do("condition", ivo+`,"name":"Cursed","permanent":true`)
	g.Town()
	g.Watches(2, "other")
	g.Do("full-rest", "")
	g.Want("Ivo", "hp=30, wounds=, fatigue=0, strain=0, lasting_strain=0, conditions=Cursed, coins=4, day=8, watch=3")
	g.Watches(4, "other")
	g.Want("Ivo", "coins=0, fatigue=0")
}

func TestC4AWeekThatIsBrokenOffWasStillARest(t *testing.T) {
	g := combined(t, `"coins":64,"strain":2`)
	g.Do("wound", ivo+`,"severity":"minor"`)
	g.Do("condition", ivo+`,"name":"Drowsy","until":"sleep"`)
	g.Town()
	g.Do("event", `"title":"Riot","stop":true`)
	g.Do("full-rest", "")
	g.Watch("travel")
	g.Want("Ivo", "day=2, strain=0, conditions=, wounds=minor")
}
