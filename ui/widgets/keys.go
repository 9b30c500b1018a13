package widgets

import (
	"cmp"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
)

// Binding is an action, and the key that does it if one does.
type Binding struct {
	Label, Note string
	Chord       Chord
	Do          func()
	// Urgent has it act even behind a dialog.
	Urgent bool
}

// Item shows the binding in a menu.
func (b Binding) Item() Item {
	return Item{Label: b.Label, Note: b.Note, Key: b.Chord.String(), Do: b.Do}
}

func (w *Window) bound(matches func(Chord) bool) bool {
	if w.Keys == nil {
		return false
	}
	for _, b := range w.Keys() {
		if b.Chord.Name != "" && (b.Urgent || !w.InDialog()) && matches(b.Chord) {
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
	return w.bound(func(c Chord) bool { return c.withoutFn().Modifier != 0 && c.withoutFn().is(s) })
}

// key handles a key that the focused control, if there is one, had no use for.
func (w *Window) key(event *fyne.KeyEvent) {
	top, name, place := w.top(), event.Name, w.place(event)
	if w.spent = false; name == fyne.KeyUnknown { // as is any letter but a Latin one
		name = place
	}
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
		// Few layouts have square brackets without AltGr, so the keys in their US places do too.
		bracket := place == fyne.KeyLeftBracket || place == fyne.KeyRightBracket
		w.spent = (w.bare(name) || bracket && w.bare(place)) && len(name) == 1
	}
}

func (w *Window) bare(name fyne.KeyName) bool {
	return w.bound(func(c Chord) bool { return c == Bare(name) })
}

func (w *Window) place(event *fyne.KeyEvent) fyne.KeyName {
	if w.USKey == nil {
		return fyne.KeyUnknown
	}
	return w.USKey(event.Physical.ScanCode)
}

// typed handles a character that no field took. Fyne names a key by what it types
// alone, so this is how a sign that needs Shift or AltGr arrives.
func (w *Window) typed(r rune) {
	if !w.echoes() && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
		w.bare(fyne.KeyName(r))
	}
}

// echoes reports whether the character in hand comes of a key that has acted already,
// and so mustn't act again, or land in a field that the key has opened.
func (w *Window) echoes() bool {
	spent := w.spent
	w.spent = false
	return spent
}
