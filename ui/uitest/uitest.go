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
	"bivouac/ui/widgets"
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
func (g *GM) Objects() []fyne.CanvasObject {
	top := g.window.Canvas().Overlays().Top()
	if top == nil {
		top = g.window.Content()
	}
	return test.LaidOutObjects(top)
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

// Tap clicks each of the named buttons in turn.
func (g *GM) Tap(names ...string) {
	g.t.Helper()
	for _, name := range names {
		g.click(g.Control(name, fyne.AccessibleRoleButton))
	}
}

// TapLast is Tap for the last of several buttons that share a name.
func (g *GM) TapLast(names ...string) {
	g.t.Helper()
	for _, name := range names {
		objects := g.Objects()
		slices.Reverse(objects)
		g.click(g.find(objects, name, fyne.AccessibleRoleButton))
	}
}

func (g *GM) click(button fyne.CanvasObject) {
	g.window.Canvas().Unfocus()
	test.Tap(button.(fyne.Tappable))
	g.step()
}

// Drag drags one control onto another.
func (g *GM) Drag(name, onto string) {
	g.t.Helper()
	from := g.Control(name, fyne.AccessibleRoleButton).(fyne.Draggable)
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(g.Control(onto, fyne.AccessibleRoleButton))
	from.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: at.AddXY(5, 5)}})
	from.DragEnd()
	g.step()
}

func (g *GM) step() {
	g.Steps++
	g.Settle()
}

// Fill clicks a field, unless it has the cursor, and types in place of its text.
func (g *GM) Fill(name, text string) {
	g.t.Helper()
	field := g.Control(name, fyne.AccessibleRoleText).(fyne.Focusable)
	if g.window.Canvas().Focused() != field {
		g.window.Canvas().Focus(field)
		g.Steps++
	}
	field.(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	g.Type(text)
}

// Type types where the cursor is.
func (g *GM) Type(text string) {
	g.t.Helper()
	for _, r := range text {
		focused := g.window.Canvas().Focused()
		if focused == nil {
			g.t.Fatalf("nothing has the cursor to type %q in", text)
		}
		focused.TypedRune(r)
	}
	g.Settle()
}

// Press presses keys, which go where the real driver sends them.
func (g *GM) Press(chords ...widgets.Chord) {
	for _, chord := range chords {
		c, event := g.window.Canvas(), &fyne.KeyEvent{Name: chord.Name}
		field, typing := c.Focused().(fyne.Shortcutable)
		switch {
		case chord.Name == fyne.KeyTab && !keepsTab(c.Focused()):
			c.FocusNext()
		case chord.Modifier != 0 && typing:
			field.TypedShortcut(chord.Shortcut())
		case chord.Modifier != 0:
			g.window.Content().(fyne.Shortcutable).TypedShortcut(chord.Shortcut())
		case c.Focused() != nil:
			c.Focused().TypedKey(event)
		default:
			c.OnTypedKey()(event)
		}
		g.step()
	}
}

func keepsTab(focused fyne.Focusable) bool {
	control, ok := focused.(fyne.Tabbable)
	return ok && control.AcceptsTab()
}

// The keys that most tests press.
var (
	Enter  = widgets.Bare(fyne.KeyReturn)
	Tab    = widgets.Bare(fyne.KeyTab)
	Escape = widgets.Bare(fyne.KeyEscape)
	Play   = widgets.Key(fyne.KeyReturn)
	Undo   = widgets.Key(fyne.KeyZ)
)
