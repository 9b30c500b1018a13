package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"bivouac/ui/theme"
)

// Input is a text field. The view owns its text: Changed must store what is typed.
type Input struct {
	// Key names the field, for Window.Focus and for tests. It is unique
	// in its view, and keeps the cursor in place when the view changes around it.
	Key     string
	Text    string
	Hint    string
	Lines   int     // more than 1 for prose
	Width   float32 // 0 takes the room that there is; in a row, put it in a box that grows
	Changed func(string)
	// Unsaved keeps Ctrl+Enter from the window: it submits this text, which would otherwise be left behind.
	Unsaved   bool
	Submitted func() // on Enter; without it, Enter confirms the dialog
}

type entry struct {
	widget.Entry
	rigid
	input   Input
	in      context
	setting bool
	wheel   wheel
}

func (i Input) mount(in context, _ element) element {
	e := in.host.inputs[i.Key]
	if e == nil {
		e = &entry{}
		e.ExtendBaseWidget(e)
		e.wheel.ExtendBaseWidget(&e.wheel)
		e.MultiLine, e.Wrapping = i.Lines > 1, fyne.TextWrap(fyne.TextTruncateClip)
		if e.MultiLine {
			e.Wrapping = fyne.TextWrapWord
		}
		e.OnChanged = func(text string) {
			if !e.setting {
				e.in.host.window.Act(func() { e.input.Changed(text) })
				e.in.list.reveal(e) // the view may have grown around it
			}
		}
		in.host.inputs[i.Key] = e
	}
	e.input, e.in = i, in
	if e.Text != i.Text {
		e.setting = true
		e.SetText(i.Text)
		e.setting = false
	}
	if e.PlaceHolder != i.Hint {
		e.SetPlaceHolder(i.Hint)
	}
	in.host.controls[e] = nil
	return e
}

func (e *entry) measure(width float32) fyne.Size {
	return fyne.NewSize(min(width, cmp.Or(theme.Px(e.input.Width), width)), theme.Px(float32(13+19*max(1, e.input.Lines))))
}

func (e *entry) place(at fyne.Position, size fyne.Size, objects *[]fyne.CanvasObject) {
	put(e, at, fyne.NewSize(e.measure(size.Width).Width, size.Height), objects)
	if e.wheel.list = e.in.list; e.in.list != nil && !e.MultiLine {
		put(&e.wheel, at, e.Size(), objects)
	}
}

// wheel lies over a line of text and scrolls its list, since Fyne's entry would swallow the event.
type wheel struct {
	widget.BaseWidget
	list *listElement
}

func (w *wheel) Scrolled(event *fyne.ScrollEvent) { w.list.Scrolled(event) }

func (w *wheel) CreateRenderer() fyne.WidgetRenderer { return &flat{objects: new([]fyne.CanvasObject)} }

func (e *entry) AccessibilityLabel() string             { return e.input.Key }
func (e *entry) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// AcceptsTab lets Tab leave a field of prose.
func (e *entry) AcceptsTab() bool { return false }

// MouseDown puts the cursor where the click is, with nothing selected.
func (e *entry) MouseDown(event *desktop.MouseEvent) {
	e.in.host.window.cursor = e
	e.Entry.MouseDown(event)
}

// FocusGained selects the text, so that typing replaces it. Fyne also calls it when
// the window comes back to the front, which must leave the cursor where it was.
func (e *entry) FocusGained() {
	e.Entry.FocusGained()
	if w := e.in.host.window; w.cursor != e {
		w.cursor = e
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.in.list.reveal(e)
}

func (e *entry) TypedRune(r rune) {
	if !e.in.host.window.echoes() {
		e.Entry.TypedRune(r)
	}
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	w := e.in.host.window
	w.spent = false
	switch name := key.Name; {
	case name == fyne.KeyEscape, !e.MultiLine && (name == fyne.KeyUp || name == fyne.KeyDown || name == fyne.KeyPageUp || name == fyne.KeyPageDown):
		w.key(key)
	case isEnter(name) && !e.MultiLine && e.input.Submitted != nil:
		w.Act(e.input.Submitted)
	case isEnter(name) && !e.MultiLine, isFunctionKey(name):
		w.key(key)
	case name != fyne.KeyTab:
		e.Entry.TypedKey(key)
	}
}

func isFunctionKey(key fyne.KeyName) bool { return len(key) > 1 && key[0] == 'F' && key[1] <= '9' }

// TypedShortcut keeps undo, redo and the clipboard for the text, so that mending
// a typo never undoes the game.
func (e *entry) TypedShortcut(s fyne.Shortcut) {
	switch s.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo, *fyne.ShortcutPaste, *fyne.ShortcutSelectAll:
		e.Entry.TypedShortcut(s)
		return
	}
	switch {
	case e.input.Unsaved && Key(fyne.KeyReturn).is(s):
		e.in.host.window.Act(e.input.Submitted)
	case Key(fyne.KeyZ).Shifted().is(s):
		e.Redo()
	case !e.in.host.window.shortcut(s):
		e.Entry.TypedShortcut(s)
	}
}
