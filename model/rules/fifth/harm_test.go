package fifth_test

import (
	"strings"
	"testing"

	"bivouac/model"
)

func TestD23TemporaryHPGoFirstAndWhatIsLeftOverCanKill(t *testing.T) {
	g := withKay(t, `"temp_hp":5`)
	g.Do("damage", `"who":"Kay","amount":8`)
	g.Want("Kay", "hp=27, temp_hp=0")
	g.Do("damage", `"who":"Kay","amount":56`)
	g.Want("Kay", "alive=true, dying=true")
	g.Refuse("time waits", "watch", "")
	g.Back()
	g.Do("damage", `"who":"Kay","amount":57`)
	g.Want("Kay", "alive=false")
	g.Do("return", `"who":"Kay"`)
	g.Want("Kay", "hp=1")
}

func TestD23DeathSaves(t *testing.T) {
	for _, c := range []struct {
		sheet string
		saves [][]int
		want  string
	}{
		{"", [][]int{{9}, {9}, {10}, {19}, {10, 4}}, "alive=true, dying=false, hp=0"},
		{"", [][]int{{1}, {9}}, "alive=false"},
		{"", [][]int{{1}, {20}}, "hp=1"},
		{`,"exhaustion":1`, [][]int{{11}, {11}, {11}}, "alive=false"},
	} {
		g := withKay(t, `"hp":0`+c.sheet)
		for _, dice := range c.saves {
			g.Do("death-save", `"who":"Kay"`, dice...)
		}
		g.Want("Kay", c.want)
	}
}

func TestD23DamageAtZeroIsAFailureAndHealingClearsThem(t *testing.T) {
	g := withKay(t, `"hp":0,"items":{"potion of healing":1}`)
	g.Do("damage", `"who":"Kay","amount":1,"critical":true`)
	g.Do("potion", `"who":"Kay"`, 1, 2)
	g.Want("Kay", "hp=5, potion of healing=0")
	g.Do("damage", `"who":"Kay","amount":5`)
	g.Do("damage", `"who":"Kay","amount":1,"critical":true`)
	g.Want("Kay", "alive=true")
	g.Do("damage", `"who":"Kay","amount":1`)
	g.Want("Kay", "alive=false")
}

func TestD23TheStableWakeAfterTheirHoursAndCannotRestBefore(t *testing.T) {
	g := withKay(t, `"hp":0,"items":{"healer's kit":10}`)
	g.Do("stabilise", `"who":"Kay","with":"medicine","bonus":2`, 7)
	g.Want("Kay", "dying=true")
	g.Do("stabilise", `"who":"Kay"`, 2)
	g.Refuse("0 HP", "short-rest", `"spend":{"Kay":1}`)
	g.Do("wait", `"minutes":119`)
	g.Want("Kay", "hp=0, dying=false, healer's kit=9")
	g.Do("wait", `"minutes":1`)
	g.Want("Kay", "hp=1")
	g.Do("edit", `"who":"Kay","drained":30`)
	g.Want("Kay", "alive=false")
}

func TestD18ExhaustionExplainsItself(t *testing.T) {
	g := withKay(t, `"items":{"ration":1}`)
	g.Do("advance", `"days":1`)
	g.Do("exhaust", `"who":"Kay","cause":"icy water"`)
	stat := g.Scene("Kay").Display().Stats[2]
	if got := strings.Join(stat.Causes(), "; ") + "; " + stat.Cure; got != "Thirst: +1 (day 1); Icy water: +1 (day 2); a full day's water, and 2 long rests" {
		t.Error(got)
	}
	g.Want("Kay", "speed=20")
	g.Refuse("full day's water", "exhaust", `"who":"Kay","levels":-2`)
	g.Do("exhaust", `"who":"Kay","levels":-2,"overrule":true`)
	g.Want("Kay", "exhaustion=0")
}

func TestD15ColdIsASaveAnHourUnlessSheltered(t *testing.T) {
	const cold = `"all":{"activity":"sleep","exposed":"cold"}`
	g := withKay(t, "")
	g.Do("watch", cold, 10, 9, 11, 14)
	g.Want("Kay", "exhaustion=2")
	g.Back()
	g.Do("give", `"items":{"blanket":1}`)
	g.Do("watch", cold, 1, 10, 10, 1, 9, 9, 1, 12)
	g.Want("Kay", "exhaustion=1")
	g.Back()
	g.Do("give", `"items":{"bedroll":1}`)
	g.Do("watch", cold)
}

func TestD16HeatGetsHarderByTheHour(t *testing.T) {
	const hot = `"all":{"activity":"other","exposed":"heat"}`
	g := withKay(t, "")
	g.Do("watch", hot, 5, 6, 7, 8)
	g.Do("watch", hot, 9, 10, 11, 11)
	g.Want("Kay", "exhaustion=1")
	g.Watch("other")
	g.Do("edit", `"who":"Kay","skills":["medium or heavy armour"]`)
	g.Do("watch", hot, 7, 20, 8, 20, 9, 20, 20, 9)
	g.Want("Kay", "exhaustion=2")
}

func TestD45AnExtremeDayIsOfferedAndNeverForced(t *testing.T) {
	g := withKay(t, "")
	g.Do("weather", `"set":"Blizzard"`)
	g.Watch("other")
	draft := g.Preview("watch", `"all":"other"`)
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[0].Key, Picks: []string{"Kay"}})
	if n := len(draft.Outcome.Questions); n != 5 {
		t.Errorf("there are %d questions, want the choice and four saves", n)
	}
}
