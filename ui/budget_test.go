package ui_test

import (
	"testing"

	"bivouac/ui/uitest"
)

// Each job is counted in clicks and keypresses from the roster, without the text typed.
func TestTheTablesJobsStayWithinTheirBudgets(t *testing.T) {
	enter := func(gm *uitest.GM, text string) {
		gm.Type(text)
		gm.Press(uitest.Enter)
	}
	for _, job := range []struct {
		name, rules string
		budget      int
		do          func(*uitest.GM)
		shows       string
	}{
		{"play a watch", "fatigue", 1, func(gm *uitest.GM) { gm.Press(uitest.Play) }, "Undo sleep"},
		{"undo it", "murdham", 1, func(gm *uitest.GM) { gm.Press(uitest.Undo) }, "Undid foraging."},
		{"change a place's property", "murdham", 1, func(gm *uitest.GM) { gm.Tap("Desolate") }, "Undo change to"},
		{"enter a die", "murdham", 1, func(gm *uitest.GM) { gm.Fill("Wick's dubious food", "1") }, "Wick is made sick"},
		{"declare a pass", "fatigue", 1, func(gm *uitest.GM) { gm.Tap("Pass") }, "Dara's HP rises to 11."},
		{"jot a note", "murdham", 2, func(gm *uitest.GM) { gm.Fill("Jot a note", ""); enter(gm, "Rain") }, "Undo note"},
		{"go to a known place", "murdham", 2, func(gm *uitest.GM) { gm.Tap("Place", "Oakby") }, "Undo going to Oakby"},
		{"damage someone", "murdham", 2, func(gm *uitest.GM) { gm.Tap("Wick's Health"); enter(gm, "2") }, "4 / 6"},
		{"heal someone", "murdham", 2, func(gm *uitest.GM) { gm.Tap("Bram's Health"); enter(gm, "+2") }, "4 / 7"},
		{"change supplies", "murdham", 2, func(gm *uitest.GM) { gm.Tap("Water"); enter(gm, "+5") }, "15 · 3 days"},
		{"change money", "murdham", 2, func(gm *uitest.GM) { gm.Tap("Purse"); enter(gm, "-17") }, "in all 400ʂ"},
		{"set everyone foraging and play it", "combined", 2, func(gm *uitest.GM) { gm.Tap("Everyone: forage"); gm.Press(uitest.Play) }, "Undo foraging"},
		{"add a timed condition", "murdham", 3, func(gm *uitest.GM) {
			gm.Tap("Add a condition to Wick")
			gm.Type("Deaf")
			gm.Fill("For watches", "2")
			gm.Press(uitest.Enter)
		}, "Deaf · 2 watches"},
		{"add a wound", "fatigue", 4, func(gm *uitest.GM) { gm.Tap("Ilse", "Add a wound", "Moderate"); gm.Press(uitest.Enter) }, "8 / 8"},
		{"take a week's rest, having seen its cost", "murdham", 3, func(gm *uitest.GM) {
			gm.Given("go", `"name":"Oakby"`)
			gm.Given("remove-event", `"number":1`)
			gm.Tap("Longer…", "Full rest")
			gm.Sees("Lodging, for a full rest: 320ʂ.", "Lodging: 28ʂ.")
			gm.Press(uitest.Enter)
		}, "Undo full rest"},
		{"copy tonight's summary", "fatigue", 2, func(gm *uitest.GM) { gm.Tap("Share", "Copy the summary") }, "Copied"},
	} {
		t.Run(job.name, func(t *testing.T) {
			gm := uitest.Sample(t, job.rules)
			job.do(gm)
			if gm.Sees(job.shows); gm.Steps > job.budget {
				t.Errorf("it took %d steps, and its budget is %d", gm.Steps, job.budget)
			}
		})
	}
}

func TestTwoStepsLeadFromTheFirstLaunchToAPlayedWatch(t *testing.T) {
	gm := uitest.Start(t)
	gm.Tap("Combined sample")
	gm.Press(uitest.Play)
	if gm.Sees("Undo sleep"); gm.Steps != 2 {
		t.Errorf("it took %d steps", gm.Steps)
	}
}
