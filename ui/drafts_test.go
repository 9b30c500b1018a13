package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/app/apptest"
	"bivouac/ui"
	"bivouac/ui/desk"
	"bivouac/ui/uitest"
	"bivouac/ui/widgets"
)

const resumed = "This is what you had typed."

var hide = widgets.Bare(fyne.KeyF2)

// Each dialog has a way to open it and a field to type in.
var dialogs = []struct {
	name, field string
	lasting     bool
	open        func(*uitest.GM)
}{
	{"a verb", "Name", true, func(gm *uitest.GM) { gm.Tap("Roster"); gm.Press(widgets.Key(fyne.KeyN)) }},
	{"a note", "Note", true, func(gm *uitest.GM) { gm.Tap("Journal", "Rain fell", "Edit the note") }},
	{"a recap", "Recap", true, func(gm *uitest.GM) { gm.Tap("Share", "Title and recap") }},
	{"the calendar", "Month 1's name", false, func(gm *uitest.GM) { gm.Tap("Calendar", "Calendar menu", "Edit the calendar") }},
}

func drafting(t *testing.T) *uitest.GM {
	gm := uitest.Sample(t, "murdham")
	gm.Given("note", `"text":"Rain fell","secret":false`)
	return gm
}

func TestADialogComesBackAsItWasLeftUntilItIsDiscarded(t *testing.T) {
	for _, d := range dialogs {
		t.Run(d.name, func(t *testing.T) {
			gm := drafting(t)
			before := gm.Table().Campaign()
			for _, discard := range []string{"Cancel", "Discard"} {
				d.open(gm)
				gm.Misses(resumed, "Zyx")
				gm.Fill(d.field, "Zyx")
				gm.Press(uitest.Escape, hide)
				d.open(gm)
				gm.Misses(resumed, "Zyx")
				gm.Press(uitest.Escape, hide)
				d.open(gm)
				gm.Sees(resumed, "Zyx")
				gm.Tap(discard)
				gm.Misses(resumed, "Zyx")
				gm.Press(uitest.Escape)
			}
			if gm.Table().Campaign() != before {
				t.Error("the campaign changed")
			}
		})
	}
}

func TestDraftsOutlastTheCampaignsClosingAndStayWithIt(t *testing.T) {
	for _, d := range dialogs {
		if !d.lasting {
			continue
		}
		t.Run(d.name, func(t *testing.T) {
			gm := drafting(t)
			path, other := gm.Table().Path(), filepath.Join(t.TempDir(), "other.bivouac")
			if _, err := gm.Table().SaveCopy(other); err != nil {
				t.Fatal(err)
			}
			d.open(gm)
			gm.Fill(d.field, "Zyx")
			gm.Open(other)
			d.open(gm)
			gm.Misses("Zyx")
			gm.Open(path)
			d.open(gm)
			gm.Sees(resumed, "Zyx")
		})
	}
}

func TestAResumedNoteIsTypedOnAndSavedOnce(t *testing.T) {
	gm := drafting(t)
	dialogs[1].open(gm)
	gm.Type("Snow")
	gm.Press(uitest.Escape)
	dialogs[1].open(gm)
	gm.Type(" fell")
	gm.Press(uitest.Play)
	gm.Sees("Snow fell")
	gm.Press(uitest.Undo)
	dialogs[1].open(gm)
	gm.Misses(resumed, "Snow")
}

func TestAHalfTypedNoteIsThereInTheNextRunAndHiddenWithTheSecrets(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	gm.Tap("Who reads the note")
	gm.Fill(desk.NoteKey, "Odo is")
	gm.Press(hide)
	gm.Misses("Odo")
	gm.Press(widgets.Key(fyne.KeyQ))

	next := ui.New(fyne.CurrentApp())
	defer next.Leave()
	next.Resume("")
	later := gm.In(next)
	later.Press(widgets.Key(fyne.KeyJ))
	later.Type(" the thief")
	later.Press(uitest.Enter)
	later.Tap("Journal")
	later.Sees("Odo is the thief", "Undo note")
	next.Leave()
	next.Resume("")
	later.Sees("Jot a note (only you see it)")
}

func TestADraftIsOnlyForTheCharacterOrEventThatItWasTypedFor(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	for _, name := range []string{"Ada", "Bo"} { // Bo is given the id that Ada had
		gm.Given("add", `"name":"`+name+`","str":9,"agi":8,"wit":10`)
		gm.Tap("Add a condition to " + name)
		gm.Misses("Zyx")
		gm.Type("Zyx")
		gm.Press(uitest.Escape)
		gm.Tap("Add a condition to " + name)
		gm.Sees("Zyx")
		gm.Press(uitest.Escape, uitest.Undo)
	}
	gm.Tap("Calendar", "Coming up")
	for _, title := range []string{"Feast", "Rent"} {
		gm.Given("event", `"title":"`+title+`"`)
		gm.Tap("Edit " + title)
		gm.Misses("Zyx")
		gm.Fill("Title", "Zyx")
		gm.Press(uitest.Escape)
		gm.Tap("Edit " + title)
		gm.Sees("Zyx")
		gm.Press(uitest.Escape, uitest.Undo)
	}
}

func TestCalendarEditsTakenUpLaterDontSetTheDateBack(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	dialogs[3].open(gm)
	gm.Fill("Calendar's name", "Zyx")
	gm.Press(uitest.Escape)
	gm.Given("advance", `"days":3`)
	first := gm.Table().Campaign().FirstDay
	dialogs[3].open(gm)
	gm.Tap("Apply")
	if c := gm.Table().Campaign(); c.FirstDay != first || c.Calendar.Definition().Name != "Zyx" {
		t.Errorf("day 1 went from %d to %d, in %q", first, c.FirstDay, c.Calendar.Definition().Name)
	}
}

func TestAnotherCampaignCopiedOverOursGetsNoDraftsAndOursIsKeptWhole(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	other, err := os.ReadFile(apptest.New(t, "fatigue").Path())
	gm.Given("note", `"text":"Rain fell"`)
	gm.Fill(desk.NoteKey, "Zyx")
	if err != nil || os.WriteFile(gm.Table().Path(), other, 0o600) != nil {
		t.Fatal("the file can't be overwritten")
	}
	gm.Shell().Poll()
	gm.Sees("with its whole journal and its steps of undo")
	gm.Press(uitest.Escape)
	gm.Misses("Zyx")
	gm.Tap("Menu", "Restore a backup", "Test")
	gm.Tap("Journal")
	gm.Sees("Rain fell", "Undo note", "Zyx")
}

func TestAPopoverKeepsItsAmountUntilThatIsUsed(t *testing.T) {
	for _, control := range []string{"Purse", "Wick's Health"} {
		gm := uitest.Sample(t, "murdham")
		gm.Tap(control)
		gm.Type("+1")
		gm.Fill("Reason", "Zyx")
		gm.Press(uitest.Escape)
		gm.Tap(control)
		gm.Sees(resumed, "+1", "Zyx")
		gm.Press(uitest.Enter, uitest.Escape)
		gm.Tap(control)
		gm.Misses(resumed)
	}
}

func TestCalendarEditsOutlastTheCampaignBeingClosed(t *testing.T) {
	gm := uitest.Empty(t, "murdham")
	dialogs[3].open(gm)
	gm.Fill("Calendar's name", "Zyx")
	gm.Fill("Today is", "soon")
	gm.Press(uitest.Escape)
	path := gm.Table().Path()
	gm.Leave()
	gm.Open(path)
	dialogs[3].open(gm)
	gm.Sees("Zyx", "Today is: ")
	gm.Fill("Today is", "3 Thaw 1205")
	gm.Tap("Apply")
	gm.Sees("3 Thaw 1205", "Undo")
}
