package fatigue_test

import (
	"testing"

	"bivouac/app/apptest"
)

const (
	ivo   = `"who":"Ivo"`
	forHP = `"all":{"activity":"sleep","choose":"hp"}`
)

// alone is a campaign of Fatigue & Wounds with one character, Ivo.
func alone(t *testing.T, fields string, houseRules ...string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "fatigue", houseRules...)
	g.Add("Ivo", fields)
	return g
}

func TestF1ADayIsSixWatchesWithoutMealsOrForaging(t *testing.T) {
	g := alone(t, `"coins":99,"items":{"ration":1}`)
	g.Town()
	g.Watches(5, "sleep")
	g.Want("Ivo", "day=1, watch=6")
	g.Watch("rest")
	g.Want("Ivo", "day=2, watch=1, coins=99, ration=1")
	g.Refuse(`no activity "forage"`, "watch", `"all":"forage"`)
	g.Refuse(`no action "full-rest"`, "full-rest", "")
}

func TestF2ACheckPassesOnTenOrANaturalTwenty(t *testing.T) {
	g := alone(t, `"hp":1,"con":-3`)
	g.Watch("sleep", 12)
	g.Want("Ivo", "hp=1")
	g.Watch("sleep", 13)
	g.Want("Ivo", "hp=3")
	g.Do("edit", ivo+`,"con":-30`)
	g.Watch("sleep", 20)
	g.Want("Ivo", "hp=4") // the amount is at least 1
}

func TestF2AnOutcomeCanBeDeclaredAndHDCanBeDice(t *testing.T) {
	g := alone(t, `"hp":1,"hd":"2d6","con":1`)
	g.Roll("watch", `"all":"sleep","dice":["pass",3,4]`)
	g.Want("Ivo", "hp=9")
	g.Refuse("needs a number", "watch", `"all":"sleep","dice":["pass","pass",4]`)
}

func TestF2HouseRulesOfferRollUnder(t *testing.T) {
	g := alone(t, `"hp":1,"con":2`, "check.roll_under = true")
	g.Watch("sleep", 13)
	g.Watch("sleep", 12)
	g.Want("Ivo", "hp=8")
}

func TestF2HPStopAtZeroWhereOneIsDownButAlive(t *testing.T) {
	g := alone(t, "")
	g.Do("damage", ivo+`,"amount":99`)
	g.Want("Ivo", "hp=0, conditions=Down, alive=true")
	g.Do("heal", ivo+`,"amount":99`)
	g.Want("Ivo", "hp=30, conditions=")
}

func TestF3ALevelsPenaltyAppliesToChecks(t *testing.T) {
	g := alone(t, `"hp":1,"fatigue":1`, `fatigue = [{name = "Fine"}, {name = "Spent", penalty = 3}]`)
	g.Do("watch", forHP, 12)
	g.Do("watch", forHP, 13)
	g.Want("Ivo", "hp=6")
	g.Refuse("Ivo is Spent", "push", ivo)
}

func TestF4RecoverTradesALevelForHDUpToTheMaximum(t *testing.T) {
	g := alone(t, `"hp":20,"hd":"d8","con":3`)
	g.Do("recover", ivo, 7)
	g.Want("Ivo", "hp=27, fatigue=1")
	g.Do("recover", ivo, 7)
	g.Want("Ivo", "hp=30, fatigue=2")
	if now := g.Scene("Ivo").Party.Now; now != 0 {
		t.Errorf("the clock moved %d minutes", now)
	}
}

func TestF5AnyRestClearsRecoverableStrainOnly(t *testing.T) {
	for do, fields := range map[string]string{"short-rest": "", "watch": `"all":"rest"`} {
		g := alone(t, `"strain":3,"lasting_strain":2`)
		g.Watch("travel")
		g.Want("Ivo", "strain=3")
		g.Do(do, fields)
		g.Want("Ivo", "strain=0, lasting_strain=2")
	}
}

func TestF6AWatchGivesFatigueIfItCanAndOtherwiseHP(t *testing.T) {
	g := alone(t, `"hp":20,"fatigue":3,"recovery":"d4+2"`)
	g.Watches(2, "rest")
	g.Want("Ivo", "fatigue=1, hp=20")
	g.Watch("rest", 10, 3)
	g.Want("Ivo", "fatigue=1, hp=25")
	g.Do("watch", `"all":{"activity":"rest","choose":"fatigue"}`)
	g.Watch("rest", 9)
	g.Want("Ivo", "fatigue=1, hp=25")
}

func TestF7TheLimitIsOverAnySixWatchesNotACalendarDay(t *testing.T) {
	g := alone(t, `"fatigue":5`)
	g.Watches(4, "travel")
	g.Watches(6, "sleep")
	g.Want("Ivo", "fatigue=3, day=2, watch=5")
	g.Watch("sleep")
	g.Want("Ivo", "fatigue=2")
}

func TestF7LevelsFromRecoverComeOffFirstAndDontCount(t *testing.T) {
	g := alone(t, `"fatigue":2,"hp":20`)
	g.Do("recover", ivo)
	g.Do("push", ivo)
	g.Do("recover", ivo)
	g.Do("full-day-rest", "")
	g.Want("Ivo", "fatigue=1")
}

func TestF7ATraitRaisesOnesOwnLimit(t *testing.T) {
	g := alone(t, `"fatigue":5,"extra_levels":1`)
	g.Add("Nell", `"fatigue":5`)
	g.Do("full-day-rest", "")
	g.Want("Ivo", "fatigue=2")
	g.Want("Nell", "fatigue=3")
}

func TestF8AnExtendedRestIsHPThenFatigueAndIsSlept(t *testing.T) {
	g := alone(t, `"hp":10,"fatigue":2`)
	g.Add("Nell", `"hp":10`)
	g.Do("extended-rest", "", 9, 10)
	g.Want("Ivo", "hp=10, fatigue=1, watch=3")
	g.Want("Nell", "hp=15")
	g.Watches(4, "travel")
}

func TestF8AFullDaysRestChoosesEachWatch(t *testing.T) {
	g := alone(t, `"hp":15,"fatigue":1`)
	g.Do("full-day-rest", "", 10, 2, 15, 19)
	g.Want("Ivo", "hp=30, fatigue=0, day=2, watch=1")
}

func TestF9AFailedInterruptedWatchGivesNoBenefitAndNoSleep(t *testing.T) {
	const interrupted = `"all":{"activity":"sleep","interrupted":true}`
	g := alone(t, `"hp":10,"wil":-1,"strain":2`)
	g.Watches(5, "travel")
	g.Do("watch", interrupted, 10, 11)
	g.Want("Ivo", "hp=10, strain=2, fatigue=1")
	g.Back()
	g.Do("watch", interrupted, 11, 10)
	g.Want("Ivo", "hp=15, strain=0, fatigue=0")
	g.Refuse("isn't resting", "watch", `"all":{"activity":"travel","interrupted":true}`)
}

func TestF10EachSleeplessDayInARowIsTwoHarder(t *testing.T) {
	g := alone(t, "")
	for _, day := range []struct {
		face int
		want string
	}{{12, "fatigue=0"}, {13, "fatigue=1"}, {16, "fatigue=1"}, {20, "fatigue=0"}} {
		g.Watches(5, "travel")
		g.Watch("travel", day.face)
		g.Want("Ivo", day.want)
	}
	g.Do("full-day-rest", "")
	g.Watches(5, "travel")
	g.Watch("travel", 12)
	g.Want("Ivo", "fatigue=0")
}

func TestF10NapsAddUpAndAMidDayNewcomerHasSlept(t *testing.T) {
	g := alone(t, "")
	g.Do("watch", `"all":{"activity":"sleep","hours":3}`)
	g.Do("watch", `"all":{"activity":"rest","hours":1}`)
	g.Add("Nell", "")
	g.Watches(4, "travel")
	g.Want("Ivo", "day=2, fatigue=0")
}

func TestF10ACriticalTakesALevelFromRecoverFirstAndIgnoresTheLimit(t *testing.T) {
	g := alone(t, `"fatigue":4`)
	g.Watches(5, "rest")
	g.Do("damage", ivo+`,"amount":5`)
	g.Do("recover", ivo)
	g.Watch("travel", 20)
	if marks := g.Scene("Ivo").Display().Stats[1].Marks; len(marks) != 2 || marks[0].Why == "Recover" || marks[1].Why == "Recover" {
		t.Errorf("the levels left are %v", marks)
	}
	g.Back()
	g.Back()
	g.Watch("travel", 20)
	g.Want("Ivo", "fatigue=1")
}

func TestF11AfterASleeplessDayOnlyAWholeWatchOfSleepHeals(t *testing.T) {
	g := alone(t, `"hp":10`)
	g.Do("wound", ivo+`,"severity":"minor"`)
	g.Watches(5, "travel")
	g.Watch("travel", 19)
	g.Do("watch", `"all":{"activity":"rest","tend":"minor"}`)
	g.Do("watch", `"all":{"activity":"sleep","hours":3}`)
	g.Want("Ivo", "hp=10, wounds=minor")
	g.Watch("sleep", 10)
	g.Watch("rest", 10)
	g.Want("Ivo", "hp=20")
}

func TestF16PushingOnGoesAsFarAsUseless(t *testing.T) {
	g := alone(t, `"fatigue":4,"hp":1`)
	g.Do("push", ivo)
	g.Want("Ivo", "fatigue=5")
	g.Refuse("Ivo is Useless", "push", ivo)
	g.Refuse("Ivo is Useless", "recover", ivo)
	g.Do("recover", ivo+`,"overrule":true`)
	g.Want("Ivo", "fatigue=5, hp=6")
}
