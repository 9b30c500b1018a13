package shell_test

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/ui/theme"
	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

func windowsTitled(start string) (n int) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if strings.HasPrefix(window.Title(), start) {
			n++
		}
	}
	return n
}

func TestEveryGameCanStartASessionPlayAndUndoOnASmallScreenWithLargeText(t *testing.T) {
	for _, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) {
			gm := uitest.Sample(t, game.Key)
			if gm.Table().Campaign().OpenSession() > 0 {
				gm.Given("end-session", "")
			}
			defer gm.SetLook(theme.Look{Zoom: 1})
			gm.SetLook(theme.Look{Zoom: 1.5})
			gm.Window().Resize(fyne.NewSize(1200, 620))
			if gm.Tap("Start session"); gm.Table().Campaign().OpenSession() == 0 {
				t.Fatal("no session was started")
			}
			before := gm.Party().Now
			for tries := 0; tries < 5 && gm.Party().Now == before; tries++ { // a roll may bring up another question
				gm.Tap("Play")
			}
			if gm.Party().Now == before {
				t.Fatal("no watch was played")
			}
			if gm.Tap("Undo", "End session"); gm.Party().Now != before || gm.Table().Campaign().OpenSession() > 0 {
				t.Error("the watch wasn't undone, or the session not ended")
			}
		})
	}
}

func TestEveryGameHasNoKeyThatDoesTwoThingsOnAPage(t *testing.T) {
	for _, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) {
			gm := uitest.Sample(t, game.Key)
			for page := 1; page <= 9; page++ {
				gm.Press(w.Key(fyne.KeyName(strconv.Itoa(page))))
				taken := map[w.Chord]bool{}
				for _, letter := range []fyne.KeyName{fyne.KeyK, fyne.KeyH, fyne.KeyP} { // these stand in for F1 to F3
					taken[w.Key(letter).Shifted()] = true
				}
				for _, b := range gm.Shell().Keys() {
					if b.Chord.Name != "" && taken[b.Chord] {
						t.Errorf("on page %d, %s is bound again, to %q", page, b.Chord, b.Label)
					}
					taken[b.Chord] = true
				}
			}
		})
	}
}

func TestOneKeyOpensAndClosesThePlayerScreenWhichIsFullOnlyWhenAsked(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	f3 := w.Bare(fyne.KeyF3)
	gm.Press(f3)
	players := gm.At("Players")
	players.Sees("Ada Thorn")
	windows := fyne.CurrentApp().Driver().AllWindows()
	window := windows[len(windows)-1]
	if window.FullScreen() {
		t.Error("it is full screen unasked")
	}
	if players.Press(w.Bare(fyne.KeyF11)); !window.FullScreen() {
		t.Error("F11 didn't make it full screen")
	}
	if gm.Press(f3); windowsTitled("Players") != 0 {
		t.Error("F3 didn't close it")
	}
	gm.Press(w.Key(fyne.KeyP).Shifted())
	if gm.At("Players").Press(uitest.Escape); windowsTitled("Players") != 0 {
		t.Error("Escape didn't close it")
	}
}

func TestAPoppedOutPageStaysInStepAndClosesWithTheCampaign(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Journal", "Pop out", "Roster")
	journal := gm.At("Journal")
	gm.Given("note", `"text":"A heron watches"`)
	journal.Sees("A heron watches")
	journal.Press(uitest.Undo)
	journal.Misses("A heron watches")
	if gm.Leave(); windowsTitled("Journal") != 0 {
		t.Error("its window is still open")
	}
}

func TestThePaletteFindsAnotherPagesActionAndRollsDice(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	find := func(text string) {
		gm.Press(w.Key(fyne.KeyK))
		gm.Type(text)
		gm.Press(uitest.Enter)
	}
	find("DATE look")
	gm.Sees("Looking never changes today")
	gm.Press(uitest.Escape)
	gm.Sees("Coming up")
	find("2d6")
	gm.Sees("2d6: ")
	find("zzz")
	gm.Sees("Nothing has those words")
}

func TestHidingTheSecretsClosesADialogInAnotherWindow(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Calendar", "Pop out")
	calendar := gm.At("Calendar")
	calendar.Press(w.Key(fyne.KeyG))
	calendar.Sees("Look at a date")
	gm.Tap("Hide the secrets")
	calendar.Misses("Look at a date")
}

func TestEveryPagesTabIsInSightWithoutScrolling(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	defer gm.SetLook(theme.Look{Zoom: 1})
	for _, zoom := range []float32{1, 1.25, 1.5} {
		gm.SetLook(theme.Look{Zoom: zoom})
		for _, size := range []fyne.Size{fyne.NewSize(1200, 620), fyne.NewSize(1280, 680), fyne.NewSize(1366, 720)} {
			gm.Window().Resize(size)
			bottom := func(name string) float32 {
				control := gm.Control(name, fyne.AccessibleRoleButton)
				return fyne.CurrentApp().Driver().AbsolutePositionForObject(control).Y + control.Size().Height
			}
			if foot := bottom("Hide the secrets") - theme.Px(26); bottom("Map") > foot {
				t.Errorf("at %v and zoom %v, the last tab ends at %v, below %v", size, zoom, bottom("Map"), foot)
			}
		}
	}
}
