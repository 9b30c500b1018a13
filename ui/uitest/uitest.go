// Package uitest drives Bivouac's windows through Fyne's test driver, as a GM
// would: by the names of controls, by keys, and by reading what is drawn.
package uitest

import (
	"bytes"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/disk"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/ui"
)

// GM is someone at one of the program's windows.
type GM struct {
	*ui.Program
	// Steps counts the clicks and keypresses so far, but not the text typed.
	Steps int
	// Log is what the program has logged. The window outlives a bug, so a test that leaves anything here fails.
	Log    bytes.Buffer
	t      testing.TB
	window fyne.Window
	posted *queue
}

// queue holds background work's events for the test's own goroutine. Fyne's test
// driver would run them on the worker's, and so hide mistakes.
type queue struct {
	sync.Mutex
	events []func()
}

// Start starts the program with an empty home folder.
func Start(t testing.TB) *GM {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{"HOME", "USERPROFILE", disk.BackupsVariable} {
		t.Setenv(variable, home)
	}
	t.Setenv("XDG_DOCUMENTS_DIR", filepath.Join(home, "Documents"))
	xdg.Reload()
	g := &GM{Program: ui.New(test.NewTempApp(t)), t: t, posted: &queue{}}
	g.window = g.Window().Window
	g.Worker.Post = func(event func()) {
		g.posted.Lock()
		defer g.posted.Unlock()
		g.posted.events = append(g.posted.events, event)
	}
	log.SetOutput(&g.Log)
	t.Cleanup(func() {
		g.Settle()
		g.Leave()
		if log.SetOutput(os.Stderr); g.Log.Len() > 0 {
			t.Errorf("the program logged a fault:\n%s", &g.Log)
		}
	})
	return g
}

// Sample starts the program on a rule set's sample campaign.
func Sample(t testing.TB, rules string) *GM {
	t.Helper()
	game, err := app.FindGame(rules)
	if err != nil {
		t.Fatal(err)
	}
	g := Start(t)
	g.Tap(game.SampleName())
	g.Steps = 0
	return g
}

// Empty starts the program on a new campaign of a rule set, with fixed dice.
func Empty(t testing.TB, rules string) *GM {
	t.Helper()
	g := Start(t)
	g.Open(apptest.New(t, rules).Path())
	return g
}

// Table is the open campaign.
func (g *GM) Table() *app.Table { return g.Shell().Table }

// Party is the party in hand.
func (g *GM) Party() *model.Party { return g.Shell().Scene().Party }

// Given sets the scene with an action of the command line, its fields as the inside of a JSON object.
func (g *GM) Given(do, fields string) {
	g.t.Helper()
	request, err := script.ParseAction(g.Table().Campaign(), apptest.Line(do, fields))
	if err == nil {
		_, err = g.Table().Do(request)
	}
	if err != nil {
		g.t.Fatal(err)
	}
	g.Settle()
}

// At is the same GM at another window, found by the start of its title.
func (g *GM) At(title string) *GM {
	g.t.Helper()
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if strings.HasPrefix(window.Title(), title) {
			other := *g
			other.window = window
			return &other
		}
	}
	g.t.Fatalf("no window is titled %q", title)
	return nil
}

// In is the same GM at a later run of the program.
func (g *GM) In(p *ui.Program) *GM {
	p.Worker.Post = g.Worker.Post
	return &GM{Program: p, t: g.t, window: p.Window().Window, posted: g.posted}
}

// Settle waits for background work, and handles what it posted.
func (g *GM) Settle() {
	for {
		g.Worker.Jobs.Wait()
		g.posted.Lock()
		events := g.posted.events
		g.posted.events = nil
		g.posted.Unlock()
		if len(events) == 0 {
			return
		}
		for _, event := range events {
			event()
		}
	}
}

// Objects is all that is drawn in the topmost layer, or else in the window.
func (g *GM) Objects() []fyne.CanvasObject { return test.LaidOutObjects(g.top()) }

func (g *GM) top() fyne.CanvasObject {
	if layer := g.window.Canvas().Overlays().Top(); layer != nil {
		return layer
	}
	return g.window.Content()
}

// Text is all the text in sight, with lines run together.
func (g *GM) Text() string {
	var texts []string
	for _, o := range g.Objects() {
		if text, ok := o.(*canvas.Text); ok && text.Visible() && text.Text != "" {
			texts = append(texts, text.Text)
		}
	}
	return strings.Join(texts, " ")
}

// Sees checks that each of the phrases is in sight.
func (g *GM) Sees(phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if text := g.Text(); !strings.Contains(text, phrase) {
			g.t.Fatalf("%q isn't in sight; the window says: %s", phrase, text)
		}
	}
}

// Misses checks that none of the phrases is in sight.
func (g *GM) Misses(phrases ...string) {
	g.t.Helper()
	for _, phrase := range phrases {
		if text := g.Text(); strings.Contains(text, phrase) {
			g.t.Fatalf("%q is in sight; the window says: %s", phrase, text)
		}
	}
}

// Controls lists the buttons and the fields of the topmost layer.
func (g *GM) Controls() (controls []fyne.CanvasObject) {
	for _, s := range g.spots() {
		controls = append(controls, s.control)
	}
	return controls
}

// Control finds a button or a field by its name, or else by the start of it.
func (g *GM) Control(name string, role fyne.AccessibleRole) fyne.CanvasObject {
	g.t.Helper()
	return g.find(g.Objects(), name, role)
}

func (g *GM) find(objects []fyne.CanvasObject, name string, role fyne.AccessibleRole) fyne.CanvasObject {
	g.t.Helper()
	var names []string
	var controls []fyne.CanvasObject
	for _, o := range objects {
		if control, ok := o.(fyne.Accessible); ok && control.AccessibilityRole() == role {
			names, controls = append(names, control.AccessibilityLabel()), append(controls, o)
		}
	}
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(label string) bool { return strings.HasPrefix(label, name) })
	}
	if i < 0 {
		g.t.Fatalf("no %s is named %q; there are: %s", role, name, strings.Join(names, " | "))
	}
	return controls[i]
}

func (g *GM) step() {
	g.Steps++
	g.Settle()
}
