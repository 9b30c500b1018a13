package fatigue_test

import "testing"

func tend(severity string) string {
	return `"all":"rest","each":{"Ivo":{"tend":"` + severity + `"}}`
}

func TestF12WoundsLowerTheMaximumButNeverBelowOne(t *testing.T) {
	g := alone(t, "")
	for _, c := range [][2]string{{"minor", "28"}, {"moderate", "24"}, {"serious", "18"}, {"critical", "10"}} {
		g.Do("wound", ivo+`,"severity":"`+c[0]+`"`)
		g.Want("Ivo", "max_hp="+c[1]+", hp="+c[1])
	}
	g.Do("wound", ivo+`,"severity":"minor","size":50`)
	g.Want("Ivo", "max_hp=1, hp=1")
}

func TestF13TendingFollowsTheRecoveryCheckOnceADayForEachWound(t *testing.T) {
	g := alone(t, `"hp":10,"fatigue":1`)
	g.Do("wound", ivo+`,"severity":"moderate"`)
	g.Do("wound", ivo+`,"severity":"minor"`)
	g.Do("watch", tend("moderate"), 10, 10)
	g.Want("Ivo", "hp=15, max_hp=26, wounds=minor+minor, fatigue=1")
	g.Do("watch", tend("minor"), 1, 10)
	g.Want("Ivo", "hp=15, max_hp=28, wounds=minor")
	g.Refuse("tended today", "watch", tend("minor"))
	g.Refuse("no serious wound", "watch", tend("serious"))
	g.Refuse("only in a watch taken for HP", "watch", `"all":{"activity":"rest","tend":"minor","choose":"fatigue"}`)
}

func TestF13AGraveWoundNeedsAHealerAndAKit(t *testing.T) {
	g := alone(t, `"healer":true`)
	g.Do("wound", ivo+`,"severity":"critical"`)
	g.Refuse("needs a Healer", "watch", tend("critical"))
	g.Add("Nell", `"healer":true`)
	g.Refuse("needs a medical kit", "watch", tend("critical"))
	g.Do("give", `"items":{"medical kit":1}`)
	g.Do("watch", tend("critical"), 8)
	g.Want("Ivo", "wounds=serious, max_hp=24, hp=22")
}

func TestF13WoundsAreTendedOnlyWhenAskedAndAStandingOrderCanAsk(t *testing.T) {
	g := alone(t, "")
	g.Do("wound", ivo+`,"severity":"minor"`)
	g.Do("wound", ivo+`,"severity":"serious"`)
	g.Watch("sleep")
	g.Do("orders", `"tend":"worst"`)
	g.Watch("sleep", 10)
	g.Want("Ivo", "wounds=serious")
}

func TestF14EachSeverityHasItsThresholdAndRestoresNoHP(t *testing.T) {
	for _, c := range []struct {
		severity, short, enough string
		needs                   int // the caster has +4, and the target's CON is -2
	}{{"minor", "3", "4", 6}, {"moderate", "7", "8", 6}, {"serious", "11", "12", 12}, {"critical", "15", "16", 12}} {
		t.Run(c.severity, func(t *testing.T) {
			g := alone(t, `"hp":3,"con":-2`)
			g.Add("Nell", `"caster":4`)
			g.Do("wound", ivo+`,"severity":"`+c.severity+`"`)
			aim := ivo + `,"by":"Nell","specialist":true,"wound":"` + c.severity + `","amount":`
			g.Refuse("at least "+c.enough, "magic-heal", aim+c.short)
			g.Do("magic-heal", aim+c.enough, c.needs-1)
			g.Want("Ivo", "hp=3, wounds="+c.severity)
			g.Do("magic-heal", aim+c.enough, c.needs)
			g.Want("Ivo", "hp=3, max_hp=30, wounds=")
		})
	}
}

func TestF14WithoutASpecialistACasterOrAWound(t *testing.T) {
	g := alone(t, `"hp":3,"caster":9`)
	g.Do("wound", ivo+`,"severity":"serious"`)
	g.Do("wound", ivo+`,"severity":"minor"`)
	g.Refuse("specialist", "magic-heal", ivo+`,"amount":20,"wound":"serious"`)
	g.Refuse("isn't one of", "magic-heal", ivo+`,"amount":20,"wound":"minor","by":"Nemo"`)
	g.Do("magic-heal", ivo+`,"amount":20,"wound":"minor"`, 9)
	g.Do("magic-heal", ivo+`,"amount":99`)
	g.Want("Ivo", "hp=22, wounds=serious+minor")
}

func TestF15OnlyAnotherRestingAbleHealerHelpsAndTwoAddNoMore(t *testing.T) {
	g := alone(t, `"hp":1`)
	g.Add("Nell", `"healer":true`)
	g.Add("Pim", `"healer":true,"fatigue":4`)
	g.Watch("rest", 7)
	g.Want("Ivo", "hp=1")
	g.Watch("rest", 8)
	g.Want("Ivo", "hp=6")
	g.Do("edit", `"who":"Pim","fatigue":5`)
	g.Do("watch", `"all":"rest","each":{"Nell":"travel"}`, 9)
	g.Want("Ivo", "hp=6")
}
