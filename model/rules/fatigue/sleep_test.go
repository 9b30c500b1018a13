package fatigue_test

import (
	"fmt"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/form"
)

func TestF10TheDayIsTheLastSixWatchesNotADate(t *testing.T) {
	g := alone(t, "")
	g.Watch("sleep")
	g.Watches(5, "travel")
	g.Watch("travel", 11)
	g.Want("Ivo", "fatigue=1, day=2, watch=2")
	g.Watches(5, "travel")
	g.Watch("travel", 13)
	g.Want("Ivo", "fatigue=2")
}

func TestF10ARunThatTheGMSetsGoesOn(t *testing.T) {
	g := alone(t, `"sleepless":2`)
	g.Watches(5, "travel")
	g.Watch("travel", 15) // at -6
	g.Want("Ivo", "fatigue=1")
}

func TestF2SomeoneDownCanRecoverButNotForageAssistOrCast(t *testing.T) {
	g := apptest.New(t, "combined")
	g.Add("Ivo", `"hp":0,"healer":true`)
	g.Add("Nell", `"hp":9`)
	g.Refuse("Ivo is Down", "watch", `"all":"forage"`)
	g.Refuse("Ivo is Down", "magic-heal", `"who":"Nell","amount":3,"by":"Ivo"`)
	g.Do("watch", `"all":"other","each":{"Ivo":"rest","Nell":"rest"}`, 2, 9) // 9 would pass with a Healer
	g.Want("Nell", "hp=9")
	g.Do("recover", ivo)
	g.Want("Ivo", "hp=5")
}

func TestF4RecoverAtFullHPAndARecoveryAmountOfNothingAreRefused(t *testing.T) {
	g := alone(t, "")
	g.Refuse("at full HP", "recover", ivo)
	g.Refuse("at least 1", "edit", ivo+`,"recovery":0`)
}

func TestF7TheAdviceAndTheJournalAllowForTheDailyLimit(t *testing.T) {
	g := alone(t, `"fatigue":4`)
	if got, want := g.Scene("Ivo").Display().Recovery, "4 watches of rest for fatigue (over 1 day 2 watches, at 2 in 24 hours)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	g.Watches(3, "sleep")
	g.Said("Ivo's fatigue couldn't improve: no more comes off in these 24 hours.")
	g.Watches(5, "sleep")
	g.Want("Ivo", "fatigue=0")
}

func TestF8AWatchOfALongRestCanBeInterruptedOrGivenAnotherChoice(t *testing.T) {
	g := alone(t, `"fatigue":3,"hp":10`)
	g.Do("extended-rest", `"interrupted":[2],"for_fatigue":[1]`, 9)
	g.Want("Ivo", "fatigue=2, hp=10, watch=3")
	g.Refuse("from 1 to 2", "extended-rest", `"interrupted":[3]`)
	draft := g.Preview("extended-rest", "")
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[0].Key, Picks: []string{"fatigue"}})
	if played, err := draft.Play(); !played {
		t.Fatal(err)
	}
	g.Want("Ivo", "fatigue=1, hp=10")
}

func TestF12TheSheetKeepsTheUnwoundedMaximumAndLastingStrainInSight(t *testing.T) {
	g := alone(t, `"max_hp":22,"lasting_strain":2`)
	g.Do("wound", ivo+`,"severity":"minor"`)
	g.Do("wound", ivo+`,"severity":"moderate"`)
	if stats := g.Scene("Ivo").Display().Stats; stats[0].String() != "HP 16 of 16 (usually 22)" || stats[2].Aside != "2 lasting" {
		t.Errorf("the sheet shows %+v", stats)
	}
}

func TestF14MagicNamesItsCasterAndAmountAndCanUseUpAPotion(t *testing.T) {
	g := alone(t, `"hp":5,"items":{"Potions of healing":2}`)
	g.Add("Nell", "")
	g.Do("wound", ivo+`,"severity":"moderate"`)
	fields := g.Preview("magic-heal", ivo+`,"amount":8`).Request.Command.Fields(g.Scene("Ivo"))
	if aims, _ := form.Find(fields, "wound"); fmt.Sprint(aims.Options) != "[{ HP} {moderate Moderate wound (takes 8)}]" {
		t.Errorf("it can be aimed at %v", aims.Options)
	}
	g.Do("magic-heal", ivo+`,"amount":8,"wound":"moderate","by":"Nell"`, 10)
	g.Said("Ivo got 8 magical healing from Nell, aimed at a moderate wound.")
	g.Do("magic-heal", ivo+`,"amount":7,"with":"potion of healing"`)
	g.Said("Ivo got 7 magical healing (Potion of healing).")
	g.Want("Ivo", "hp=12, potion of healing=1")
	g.Refuse("no elixir to hand", "magic-heal", ivo+`,"amount":7,"with":"elixirs"`)
}
