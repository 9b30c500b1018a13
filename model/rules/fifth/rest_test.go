package fifth_test

import (
	"encoding/json"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
)

const stock = apptest.Stock

// withKay is a campaign with one character, who has 30 HP and 4d8 Hit Dice.
func withKay(t *testing.T, fields string, houseRules ...string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, "fifth", houseRules...)
	g.Add("Kay", strings.TrimSuffix(`"hit_dice":"4d8",`+fields, ","))
	return g
}

// fed is withKay, with plenty in the stock.
func fed(t *testing.T, fields string, houseRules ...string) *apptest.Game {
	t.Helper()
	g := withKay(t, fields, houseRules...)
	g.Do("give", `"coins":100,"items":{"ration":50,"water":50}`)
	return g
}

func preset(t *testing.T, key string) string {
	t.Helper()
	game, _ := app.FindGame("fifth")
	text, err := game.WithPresets(key)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestD19AShortRestIsAnHourAndEachDieHealsAtLeastOne(t *testing.T) {
	g := withKay(t, `"hp":10,"con":-2`)
	g.Do("counter", `"who":"Kay","name":"Ki","value":0,"max":3,"refills":"short rest"`)
	g.Do("short-rest", `"spend":{"Kay":3}`, 1, 5, 2)
	g.Want("Kay", "hp=15, hit_dice_left=1, time=07:00")
	if ki := g.Scene("Kay").Who.Counters[0].N; ki != 3 {
		t.Errorf("the counter is at %d", ki)
	}
	g.Refuse("1 of their Hit Dice left", "short-rest", `"spend":{"Kay":2}`)
	g.Refuse("nobody is called", "short-rest", `"spend":{"Key":1}`)
	g.Refuse("no short rest", "watch", `"all":{"activity":"rest","interrupted":true,"spend":1}`)
	g.Do("watch", `"all":{"activity":"rest","spend":1}`, 8)
	g.Want("Kay", "hp=21, hit_dice_left=0")
}

func TestD19TheLargestDiceGoFirstAndAStatBlocksBonusIsNoDie(t *testing.T) {
	g := withKay(t, `"hp":1`)
	g.Do("edit", `"who":"Kay","hit_dice":"2d6 + 1d10+4"`)
	g.Refuse("a d6 can't show 7", "short-rest", `"spend":{"Kay":2},"dice":[10,7]`)
	g.Do("short-rest", `"spend":{"Kay":2}`, 10, 6)
	g.Want("Kay", "hp=17, hit_dice_left=1")
	g.Refuse("such as 3d8", "edit", `"who":"Kay","hit_dice":"3"`)
}

func TestD19TheWindowAsksHowManyAndKeepsTheDiceAlreadyRolled(t *testing.T) {
	g := withKay(t, `"hp":10`)
	draft := g.Preview("short-rest", "")
	count := draft.Outcome.Questions[0].Key
	draft.Answer(model.Answer{Key: count, Picks: []string{"1"}})
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[1].Key, Face: 3})
	draft.Answer(model.Answer{Key: count, Picks: []string{"2"}})
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[2].Key, Face: 7})
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Want("Kay", "hp=20, hit_dice_left=2")
}

func TestD20ALongRestTakesTwoWatchesAndRestoresAllButExhaustion(t *testing.T) {
	g := fed(t, `"hp":10,"drained":5,"temp_hp":4,"hit_dice_left":1,"strength_now":6,"exhaustion":2`)
	g.Watches(4, "other")
	g.Watch("sleep")
	g.Want("Kay", "hp=10, max_hp=25, exhaustion=2")
	g.Watch("sleep")
	g.Want("Kay", "hp=30, max_hp=30, temp_hp=0, hit_dice_left=4, strength=10, exhaustion=1")
}

func TestD41SleepWithinFourWatchesOfALongRestIsOnlySleep(t *testing.T) {
	g := fed(t, `"exhaustion":4`)
	g.Do("long-rest", "")
	g.Want("Kay", "exhaustion=3, time=14:00")
	g.Refuse("too lately", "long-rest", "")
	g.Watches(5, "sleep")
	g.Want("Kay", "exhaustion=3")
	g.Watch("sleep")
	g.Want("Kay", "exhaustion=2")
	g.Do("long-rest", `"overrule":true`)
	g.Want("Kay", "exhaustion=1")
}

func TestD22ATranceTakesOneWatchAndGivesOneRestANight(t *testing.T) {
	g := fed(t, `"trance":true,"hp":3,"exhaustion":3`)
	g.Watch("sleep")
	g.Want("Kay", "hp=30, exhaustion=2")
	g.Watch("sleep")
	g.Want("Kay", "exhaustion=2")
}

func TestD21AnInterruptionAddsItsHourOnce(t *testing.T) {
	const broken = `"all":{"activity":"sleep","interrupted":true}`
	for _, marked := range []bool{true, false} {
		g := fed(t, "")
		g.Do("watch", map[bool]string{true: broken, false: `"all":"sleep"`}[marked])
		g.Do("damage", `"who":"Kay","amount":9`)
		g.Watch("sleep")
		g.Want("Kay", "hp=30, time=15:00")
	}
}

func TestD21AnInterruptionNeverSkipsTheDaysEnd(t *testing.T) {
	g := fed(t, `"hp":3`)
	g.Watches(4, "other")
	g.Do("wait", `"minutes":210`)
	g.Do("watch", `"all":{"activity":"sleep","interrupted":true}`)
	g.Watch("sleep")
	g.Want(stock, "ration=49")
	g.Want("Kay", "hp=3")
}

func TestD21OtherActivityBreaksALongRestOff(t *testing.T) {
	g := fed(t, `"hp":3`)
	for _, activity := range []string{"sleep", "other", "sleep"} {
		g.Watch(activity)
	}
	g.Want("Kay", "hp=3")
	g.Said("Kay broke off a long rest, after 4 hours.")
}

func TestD41AGuardKeepsTwoHoursAndStillRests(t *testing.T) {
	g := fed(t, `"hp":3`)
	g.Do("rota", `"who":["Kay"]`)
	g.Do("advance", `"days":1`)
	g.Want("Kay", "hp=30")
	if shifts := g.Entries(model.Guarded); len(shifts) != 1 || shifts[0].Text != "22:00 to 00:00" {
		t.Errorf("the shifts are %v", apptest.Sentences(shifts))
	}
}

func TestD46SlowHealingMakesANightShortAndAWeekLong(t *testing.T) {
	g := fed(t, `"hp":19,"exhaustion":2`, preset(t, "slow-healing"))
	g.Refuse("no short rest", "watch", `"all":{"activity":"rest","spend":1}`)
	g.Do("advance", `"days":1`, 2, 3) // a third die would on average be wasted
	g.Want("Kay", "hp=24, hit_dice_left=2, exhaustion=2")
	g.Town()
	g.Roll("advance", `"days":6`)
	g.Want("Kay", "exhaustion=2")
	g.Roll("advance", `"days":1`)
	g.Want("Kay", "hp=30, hit_dice_left=4, exhaustion=1")

	g = fed(t, `"hp":19,"exhaustion":2`, preset(t, "slow-healing"))
	g.Do("short-rest", `"spend":{"Kay":1}`, 8)
	g.Want("Kay", "hp=27, time=14:00")
	g.Watch("travel")
	g.Do("wait", `"minutes":30`)
	g.Roll("long-rest", "")
	g.Want("Kay", "hp=30, exhaustion=1, day=8")
}

func TestD46SafeHavensMakeANightOutsideShort(t *testing.T) {
	g := fed(t, `"hp":20,"exhaustion":2`, preset(t, "Safe havens"))
	g.Do("advance", `"days":1`, 2, 3)
	g.Want("Kay", "hp=25, hit_dice_left=2, exhaustion=2")
	g.Refuse("needs a settlement", "long-rest", "")
	g.Do("long-rest", `"overrule":true`)
	g.Want("Kay", "hp=30, exhaustion=1")
	g.Town()
	g.Do("advance", `"days":2`)
	g.Want("Kay", "exhaustion=0")
}

func TestEveryNumberOfWatchesHasALongRestInItsRoutine(t *testing.T) {
	for _, n := range []int{2, 3, 4, 8, 12} {
		names, _ := json.Marshal(strings.Split("abcdefghijkl"[:n], ""))
		g := fed(t, `"hp":1,"con_save":30`, "watches = "+string(names))
		for range 2 {
			g.Roll("advance", `"days":1`)
			g.Want("Kay", "hp=30")
			g.Do("damage", `"who":"Kay","amount":5`)
		}
	}
}

func TestD21DamageBeforeBedInterruptsNothing(t *testing.T) {
	g := fed(t, "", preset(t, "slow-healing"))
	g.Watches(4, "other")
	g.Do("damage", `"who":"Kay","amount":1`)
	g.Watches(2, "sleep")
	g.Want("Kay", "time=06:00")

	g = fed(t, `"hp":1`)
	g.Do("long-rest", `"interrupted":true`)
	g.Want("Kay", "hp=30, time=15:00")
}

func TestD46ADungeonTurnBreaksOffAWeeksRest(t *testing.T) {
	g := fed(t, `"exhaustion":1`, preset(t, "slow-healing"))
	g.Town()
	g.Do("advance", `"days":6`)
	g.Do("turn", "")
	g.Said("Kay broke off a long rest, after 6 days.")
	g.Do("advance", `"days":2`)
	g.Want("Kay", "exhaustion=1")
}
