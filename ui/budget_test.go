package ui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/forms"
	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

// Each job is counted in clicks and keypresses from the roster, without the text typed.
func TestTheTablesJobsStayWithinTheirBudgets(t *testing.T) {
	enter := func(gm *uitest.GM, text string) {
		gm.Type(text)
		gm.Press(uitest.Enter)
	}
	everyone := w.Key(fyne.KeyA)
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
		{"play a turn", "murdham", 1, func(gm *uitest.GM) { gm.Press(w.Key(fyne.KeyN).Shifted()) }, "Turn 2"},
		{"light a torch", "cairn", 2, func(gm *uitest.GM) { gm.Tap("Turns", "Light Fen Marrow's torch") }, "2 torches more to hand"},
		{"one damage to four", "fatigue", 3, func(gm *uitest.GM) { gm.Press(everyone); gm.Tap("Damage the selected"); enter(gm, "1") }, "Undo damage"},
		{"everyone's sleep was ruined", "murdham", 3, func(gm *uitest.GM) {
			gm.Press(everyone)
			gm.Tap("Need the selected", "They go without sleep")
		}, "Sleep · refused"},
		{"a different damage to each of four", "fatigue", 6, func(gm *uitest.GM) {
			gm.Press(w.Key(fyne.KeyD).Shifted())
			for _, blow := range []string{"1", "2 mod gashed thigh", "3"} {
				gm.Type(blow)
				gm.Press(w.Bare(fyne.KeyDown))
			}
			enter(gm, "4")
		}, "Moderate wound · gashed thigh"},
		{"share out", "murdham", 3, func(gm *uitest.GM) { gm.Tap("Purse", "Share out…"); gm.Press(uitest.Enter) }, "Undo share-out"},
		{"two free weeks", "fatigue", 3, func(gm *uitest.GM) {
			gm.Given("remove-event", `"number":1`)
			gm.Tap("Longer…", "Free downtime")
			enter(gm, "14")
		}, "Undo advancing 14 days"},
		{"set a rota of four", "fatigue", 6, func(gm *uitest.GM) {
			gm.Tap("Guard rota")
			gm.Tap(forms.Names(gm.Party().Members[:4])...)
			gm.Press(uitest.Enter)
		}, "Undo guard rota"},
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
