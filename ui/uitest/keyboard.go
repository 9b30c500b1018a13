package uitest

import (
	"unicode"

	"fyne.io/fyne/v2"

	"bivouac/ui/widgets"
)

// Fill clicks a field, unless it has the cursor, and types in place of its text.
func (g *GM) Fill(name, text string) {
	g.t.Helper()
	field := g.Control(name, fyne.AccessibleRoleText).(fyne.Focusable)
	if g.window.Canvas().Focused() != field {
		g.aim(field.(fyne.CanvasObject))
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
		if chord == widgets.Bare(fyne.KeySpace) {
			g.character(' ')
		} else if chord.Modifier == 0 && len(chord.Name) == 1 {
			g.character(unicode.ToLower(rune(chord.Name[0])))
		}
		g.step()
	}
}

// character follows the key that types it, to whatever has the focus by then.
func (g *GM) character(r rune) {
	if c := g.window.Canvas(); c.Focused() != nil {
		c.Focused().TypedRune(r)
	} else {
		c.OnTypedRune()(r)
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
