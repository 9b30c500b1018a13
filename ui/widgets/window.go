package widgets

import (
	"runtime/debug"

	"fyne.io/fyne/v2"

	"bivouac/ui/theme"
)

// Window is a Fyne window that shows a view, with its layers and its keys.
type Window struct {
	fyne.Window
	// Keys lists the shortcuts that work now, while no layer is open. It may be nil.
	Keys func() []Binding
	// Acted is called after each event, before the window is drawn. It may be nil.
	Acted func()
	// Crashed reports a bug in a view or a handler, which the window outlives.
	Crashed func(problem any, stack []byte)

	// Worker runs its background work.
	Worker *Worker
	// USKey names a key by its place on a US keyboard. It may be nil.
	USKey func(scancode int) fyne.KeyName

	content *host
	layers  []*Layer
	anchor  area
	cursor  *entry // the field that has the cursor, or will again when the window is back in front
	byKey   bool   // the event in hand came from the keyboard
	spent   bool   // the last key has acted, and its character is still to come
	queued  []func()
	busy    bool
}

// NewWindow shows a view in a Fyne window.
func NewWindow(window fyne.Window, view func() Node) *Window {
	w := &Window{Window: window}
	w.content = newHost(w, view)
	window.SetPadded(false)
	window.Canvas().SetOnTypedKey(w.key)
	window.Canvas().SetOnTypedRune(w.typed)
	for _, s := range allShortcuts() {
		window.Canvas().AddShortcut(s, w.content.TypedShortcut)
	}
	window.SetContent(w.content)
	return w
}

// Room is the window's size in the units that views use, so less at a larger zoom.
func (w *Window) Room() fyne.Size {
	size, zoom := w.content.Size(), theme.Current().Zoom
	return fyne.NewSize(size.Width/zoom, size.Height/zoom)
}

// Act handles an event, and then draws the window as it now should be.
func (w *Window) Act(event func()) {
	w.afterwards(event)
	w.run()
}

// Draw draws the window again, after a change that no event of its own made.
func (w *Window) Draw() { w.Act(func() {}) }

// afterwards queues work for when the window isn't in the middle of something.
func (w *Window) afterwards(work func()) { w.queued = append(w.queued, work) }

func (w *Window) run() {
	if w.busy {
		return
	}
	w.busy = true
	for len(w.queued) > 0 {
		for len(w.queued) > 0 {
			work := w.queued[0]
			w.queued = w.queued[1:]
			w.guard(work)
		}
		if w.Acted != nil {
			w.guard(w.Acted)
		}
		w.guard(w.content.draw)
		for _, l := range w.layers {
			w.guard(l.host.draw)
		}
	}
	w.busy = false
}

// redraw does a part of drawing, for a resize or a scroll, and whatever that queues.
func (w *Window) redraw(draw func()) {
	busy := w.busy
	w.busy = true
	w.guard(draw)
	w.busy = busy
	w.run()
}

func (w *Window) guard(work func()) {
	if w.Crashed != nil {
		defer func() {
			if problem := recover(); problem != nil {
				w.Crashed(problem, debug.Stack())
			}
		}()
	}
	work()
}

// InDialog reports whether a layer is open.
func (w *Window) InDialog() bool { return len(w.layers) > 0 }

// CloseLayers closes every layer.
func (w *Window) CloseLayers() {
	if w.InDialog() {
		w.layers[0].Close()
	}
}

func (w *Window) top() *host {
	if n := len(w.layers); n > 0 {
		return w.layers[n-1].host
	}
	return w.content
}

// Focus gives the cursor to the Input with this key, and selects its text unless
// that is a draft; or else the focus to the control with this name.
func (w *Window) Focus(key string) {
	w.Act(func() {
		if key == "" {
			return
		}
		w.top().draw()
		for _, list := range w.top().lists {
			list.MinSize() // remakes its renderer: Fyne drops one that is a minute out of sight, and then can't find what it holds
		}
		if e := w.top().inputs[key]; e != nil {
			w.Canvas().Focus(e)
			e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
			if l := w.top().layer; e.input.Unsaved || l != nil && l.Resumed {
				e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight}) // to the end of the selection
			}
			return
		}
		for control, p := range w.top().controls {
			if p != nil && p.name == key {
				w.Canvas().Focus(control)
			}
		}
	})
}

// AnchorAtCentre has the next popover open in the middle, for one that a key opens.
func (w *Window) AnchorAtCentre() {
	size := w.content.Size()
	w.byKey, w.anchor = true, area{Position: fyne.NewPos(size.Width/3, size.Height/5)}
}
