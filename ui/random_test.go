package ui_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/ui/theme"
	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

var (
	randomSeed  = flag.Uint64("random.seed", 1, "the seed of the random keys and clicks")
	randomSteps = flag.Int("random.steps", 250, "how many random keys and clicks each game gets")
)

var (
	plainKeys = []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyTab, fyne.KeySpace, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageDown, fyne.KeyDelete,
	}
	typings = []string{"1", "2", "3", "12", "0", "-3", "+2", "2d6", "p", "f", "ration", "torch", "Żółć <b>", "1.5", "99999999999999999999", " "}
)

// stranger presses whatever there is to press.
type stranger struct {
	*uitest.GM
	dice *rand.Rand
}

func anyOf[T any](s stranger, from []T) T { return from[s.dice.IntN(len(from))] }

func labelOf(control fyne.CanvasObject) string { return control.(fyne.Accessible).AccessibilityLabel() }

// step does one thing, and says what.
func (s stranger) step() string {
	controls := s.Controls()
	press := func(chord w.Chord) string { s.Press(chord); return chord.String() }
	_, typing := s.Window().Canvas().Focused().(fyne.Shortcutable)
	switch n := s.dice.IntN(100); {
	case slices.ContainsFunc(controls, func(o fyne.CanvasObject) bool { return labelOf(o) == "Up a folder" }):
		return press(uitest.Escape) // the file picker could lead out of the test's folder
	case typing && n < 45:
		text := anyOf(s, typings)
		s.Type(text)
		return fmt.Sprintf("type %q", text)
	case n < 20 && !s.Window().InDialog():
		return press(anyOf(s, slices.DeleteFunc(s.Window().Keys(), func(b w.Binding) bool { return b.Chord.Name == "" })).Chord)
	case n < 25 && !s.Window().InDialog():
		b := anyOf(s, s.Window().Keys()) // as the palette would
		s.Window().Act(b.Do)
		s.Settle()
		return b.Label + " " + b.Chord.String()
	case n >= 75 || len(controls) == 0:
		return press(w.Bare(anyOf(s, plainKeys)))
	case n >= 70:
		size := s.Window().Canvas().Size()
		at := fyne.NewPos(s.dice.Float32()*size.Width, s.dice.Float32()*size.Height)
		s.Click(at)
		return fmt.Sprint("click at ", at)
	}
	control := anyOf(s, controls)
	name := labelOf(control)
	if at, reached := s.Reach(control); reached {
		s.Click(at)
	}
	return fmt.Sprintf("click %q", name)
}

func TestEveryGameOutlivesRandomKeysAndClicks(t *testing.T) {
	for i, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) {
			s := stranger{uitest.Sample(t, game.Key), rand.New(rand.NewPCG(*randomSeed, uint64(i)))}
			defer s.SetLook(theme.Look{Zoom: 1})
			s.Window().Resize(fyne.NewSize(1200, 620))
			path := s.Table().Path()
			var trail []string
			defer func() {
				if t.Failed() {
					t.Logf("step %d, after: %s", len(trail), strings.Join(trail[max(0, len(trail)-25):], "; "))
				}
			}()
			for range *randomSteps {
				if trail = append(trail, s.step()); s.Log.Len() > 0 {
					t.FailNow() // the log is reported as the test ends
				}
				if s.Shell() == nil {
					s.Open(path)
				}
				if err := s.Table().Campaign().Check(); err != nil {
					t.Fatal(err)
				}
			}
			shown := apptest.Sheet(s.Table().Campaign())
			if err := app.WithConnection(path, func(saved *app.Table) error {
				if got := apptest.Sheet(saved.Campaign()); got != shown {
					t.Errorf("the file has\n%s\nbut the window\n%s", got, shown)
				}
				return saved.Check()
			}); err != nil {
				t.Error(err)
			}
		})
	}
}
