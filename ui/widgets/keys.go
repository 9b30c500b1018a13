package widgets

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Chord is a key with its modifiers.
type Chord struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

// Key is a key pressed with Ctrl, or with Cmd on macOS.
func Key(name fyne.KeyName) Chord { return Chord{name, fyne.KeyModifierShortcutDefault} }

// Bare is a key pressed alone. Unless it is a function key, it doesn't act while text is being typed.
func Bare(name fyne.KeyName) Chord { return Chord{Name: name} }

// Shifted adds Shift to a Key.
func (c Chord) Shifted() Chord {
	c.Modifier |= fyne.KeyModifierShift
	return c
}

func (c Chord) String() string {
	text := strings.Replace(string(c.Name), string(fyne.KeyReturn), "Enter", 1)
	if c.Modifier&fyne.KeyModifierShift != 0 {
		text = "Shift+" + text
	}
	switch {
	case c.Modifier&fyne.KeyModifierSuper != 0:
		return "Cmd+" + text
	case c.Modifier&fyne.KeyModifierControl != 0:
		return "Ctrl+" + text
	}
	return text
}

// Shortcut is the chord as Fyne reports it.
func (c Chord) Shortcut() fyne.Shortcut {
	switch c {
	case Key(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	case Key(fyne.KeyY):
		return &fyne.ShortcutRedo{}
	}
	return &desktop.CustomShortcut{KeyName: c.Name, Modifier: c.Modifier}
}

// is reports whether a shortcut is this chord. The keypad's Enter counts as the other one.
func (c Chord) is(s fyne.Shortcut) bool {
	return c.Shortcut().ShortcutName() == s.ShortcutName() || c.Name == fyne.KeyReturn && Chord{fyne.KeyEnter, c.Modifier}.is(s)
}

// allShortcuts is every chord that a Binding may have. Fyne wants them in advance.
func allShortcuts() (all []fyne.Shortcut) {
	names := append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789", ""), string(fyne.KeyReturn), string(fyne.KeyEnter))
	for _, name := range names {
		all = append(all, Key(fyne.KeyName(name)).Shortcut(), Key(fyne.KeyName(name)).Shifted().Shortcut())
	}
	return append(all, &fyne.ShortcutPaste{})
}

// Binding is an action, and the key that does it if one does.
type Binding struct {
	Label, Note string
	Chord       Chord
	Do          func()
}

// Item shows the binding in a menu.
func (b Binding) Item() Item {
	return Item{Label: b.Label, Note: b.Note, Key: b.Chord.String(), Do: b.Do}
}

func (w *Window) bound(matches func(Chord) bool) bool {
	if w.Keys == nil || w.InDialog() {
		return false
	}
	for _, b := range w.Keys() {
		if b.Chord.Name != "" && matches(b.Chord) {
			w.AnchorAtCentre()
			w.Act(b.Do)
			return true
		}
	}
	return false
}

func (w *Window) shortcut(s fyne.Shortcut) bool {
	if l := w.top().layer; l != nil && l.Confirm != nil && Key(fyne.KeyReturn).is(s) {
		w.Act(l.Confirm)
		return true
	}
	if _, paste := s.(*fyne.ShortcutPaste); paste && w.InDialog() && w.top().layer.Pasted != nil {
		w.Act(w.top().layer.Pasted)
		return true
	}
	return w.bound(func(c Chord) bool { return c.Modifier != 0 && c.is(s) })
}

// key handles a key that the focused control, if there is one, had no use for.
func (w *Window) key(event *fyne.KeyEvent) {
	top, name := w.top(), event.Name
	l := top.layer
	switch {
	case name == fyne.KeyTab:
	case l != nil && l.Key != nil && l.Key(name):
		w.Draw()
	case name == fyne.KeyEscape && l != nil:
		w.Act(l.Close)
	case name == fyne.KeyEscape && w.Canvas().Focused() != nil:
		w.Canvas().Unfocus()
		w.cursor = nil
	case isEnter(name) && l != nil && l.Confirm != nil:
		w.Act(l.Confirm)
	case (name == fyne.KeyPageDown || name == fyne.KeyPageUp) && len(top.lists) > 0:
		list := slices.MaxFunc(top.lists, func(a, b *listElement) int {
			return cmp.Compare(a.Size().Width*a.Size().Height, b.Size().Width*b.Size().Height)
		})
		page := list.Size().Height * 0.9
		if name == fyne.KeyPageUp {
			page = -page
		}
		list.scrollBy(page)
	case name == fyne.KeyDown && l != nil:
		w.Canvas().FocusNext()
	case name == fyne.KeyUp && l != nil:
		w.Canvas().FocusPrevious()
	default:
		w.bound(func(c Chord) bool { return c == Bare(name) })
	}
}
