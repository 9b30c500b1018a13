package app_test

import (
	"errors"
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
)

func play(t *testing.T, d *app.Draft, want bool) {
	t.Helper()
	if played, err := d.Play(); played != want || err != nil {
		t.Fatalf("played: %v, %v; want %v", played, err, want)
	}
}

func TestPlayKeepsTypedDiceAndRollsTheBlankOnes(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	g.Add("Nell", "")
	draft := g.Preview("watch", `"all":"forage"`)
	if _, err := g.Commit(draft.Outcome); err == nil {
		t.Fatal("blank dice were committed")
	}
	die := draft.Outcome.Questions[1]
	if _, err := die.Read("9"); err == nil {
		t.Error("a d8 showed 9")
	}
	draft.Answer(model.Answer{Key: die.Key, Face: 2})
	play(t, draft, true)
	g.Want("Nell", "dubious ration=1")
	if rolls := g.Entries(model.Rolled); len(rolls) != 2 || rolls[0].Roll.Rolls != 1 || rolls[1].Roll.Rolls != 0 {
		t.Errorf("the rolls: %v", apptest.Sentences(rolls))
	}
}

func TestPlayStopsWhenARollRaisesADeath(t *testing.T) {
	g := apptest.New(t, "murdham", "foraging.dubious_sick = 4")
	g.Add("Ivo", `"wit":1,"items":{"dubious ration":1,"water":1,"camping kit":1}`)
	draft := g.Preview("watch", `"all":"rest"`)
	play(t, draft, false)
	g.Want("Ivo", "alive=true, watch=1")
	death := draft.Outcome.Questions[1]
	if draft.Outcome.Questions[0].Blank || death.Choice.Title != "Ivo would die (WIT at 0)." {
		t.Fatalf("the sheet has %+v", draft.Outcome.Questions)
	}
	draft.Answer(model.Answer{Key: death.Key, Picks: []string{"omen"}})
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[2].Key, Face: 5})
	play(t, draft, true)
	g.Want("Ivo", "alive=true, wit=1, omens=1, conditions=Arm injury")
}

func TestPlayStopsOnceAtAFailedSaveThatAnOmenCouldMend(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"str":2,"items":{"ration":1,"water":1,"camping kit":1}`)
	g.Do("condition", `"who":"Ivo","name":"Sick"`)
	g.Watches(2, "other")
	draft := g.Preview("watch", "")
	play(t, draft, false)
	save := draft.Outcome.Questions[0].Answer
	save.Reroll = true
	draft.Answer(save)
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[1].Key, Verdict: model.Pass})
	play(t, draft, true)
	g.Want("Ivo", "str=2, omens=1, day=2")
}

func TestPlayStopsAtADeathThatAnOutdatedPreviewDidntShow(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	draft := g.Preview("damage", `"who":"Ivo","amount":6`)
	outdated := draft.Outcome
	g.Do("ability", `"who":"Ivo","str":-4`)
	if _, err := g.Commit(outdated); !errors.Is(err, app.ErrOutdated) {
		t.Errorf("committing the old preview: %v", err)
	}
	play(t, draft, false)
	g.Want("Ivo", "alive=true")
	play(t, draft, true)
	g.Want("Ivo", "alive=false")
}

func TestTheSameActionTwiceAtOneMomentRollsAfresh(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Add("Ivo", `"hd":"d1000"`)
	for range 3 {
		g.Roll("recover", `"who":"Ivo","overrule":true`)
	}
	var faces []int
	for _, e := range g.Entries(model.Rolled) {
		faces = append(faces, e.Roll.Face)
	}
	if len(slices.Compact(slices.Clone(faces))) != 3 {
		t.Errorf("rolled %v", faces)
	}
}

func TestARerollByTheGMIsMarkedAsARuling(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", "")
	draft := g.Preview("watch", `"all":"forage"`)
	draft.Answer(model.Answer{Key: draft.Outcome.Questions[0].Key, Rolls: 2})
	play(t, draft, true)
	if roll := g.Entries(model.Rolled)[0]; !roll.Ruling {
		t.Errorf("%q is no ruling", roll.Sentence)
	}
}
