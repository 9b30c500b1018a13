package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/ui/theme"
)

// Layer is a dialog, a popover or a menu. Escape closes it, and only an urgent
// shortcut acts behind it.
type Layer struct {
	View    func() Node
	Width   float32
	Tall    bool   // as high as the window allows, whatever its content
	Focus   string // the Input that gets the cursor
	Confirm func() // on Enter, and on Ctrl+Enter
	Key     func(key fyne.KeyName) (handled bool)
	Closed  func()
	Pasted  func() // on Ctrl+V outside any field
	// Inputs says that its first control sets a value, so that it may take the focus without taking Enter.
	Inputs bool
	// Resumed says that its fields hold unsaved text, which the first key mustn't replace.
	Resumed bool
	host    *host
	anchor  *area
}

// Dialog opens a layer in the middle of the window.
func (w *Window) Dialog(l *Layer) *Layer { return w.open(l) }

// Popover opens a layer beside the control that was last pressed.
func (w *Window) Popover(l *Layer) *Layer {
	anchor := w.anchor
	l.anchor = &anchor
	return w.open(l)
}

func (w *Window) open(l *Layer) *Layer {
	l.host = newHost(w, func() Node { return Column(Column(l.View()).Grow()).Fill(theme.Panel).Stroke(theme.Line).Round(10) })
	l.host.layer = l
	w.layers = append(w.layers, l)
	w.Canvas().Overlays().Add(l.host)
	l.host.Resize(w.Canvas().Size())
	w.Focus(l.Focus)
	if w.byKey {
		w.Act(func() {
			if w.top() == l.host && w.Canvas().Focused() == nil && (l.Confirm == nil || l.Inputs && !l.Resumed) {
				l.host.draw()
				w.Canvas().FocusNext()
			}
		})
	}
	return l
}

// Close closes the layer, and any that were opened over it.
func (l *Layer) Close() {
	w := l.host.window
	i := slices.Index(w.layers, l)
	if i < 0 {
		return
	}
	closed := slices.Clone(w.layers[i:])
	w.Canvas().Unfocus()
	w.layers = w.layers[:i]
	w.Canvas().Overlays().Remove(l.host)
	for _, layer := range closed {
		if layer.Closed != nil {
			layer.Closed()
		}
	}
}

// frame places the layer's panel within the window.
func (l *Layer) frame(root element, window fyne.Size) area {
	margin := theme.Px(12)
	room := window.SubtractWidthHeight(2*margin, 2*margin)
	size := fyne.NewSize(min(theme.Px(l.Width), room.Width), room.Height)
	if !l.Tall {
		size.Height = min(room.Height, root.measure(size.Width).Height)
	}
	// A dialog hangs from a fixed line, so that it doesn't jump as its preview grows. In a low window, that is the top.
	at := fyne.NewPos((window.Width-size.Width)/2, min(window.Height/8, window.Height-theme.Px(700)))
	if a := l.anchor; a != nil {
		if at = a.AddXY(0, a.Height+4); at.Y+size.Height > window.Height-margin && a.Y-4-size.Height > margin {
			at.Y = a.Y - 4 - size.Height
		}
	}
	at.X = max(margin, min(at.X, window.Width-margin-size.Width))
	at.Y = max(margin, min(at.Y, window.Height-margin-size.Height))
	return area{at, size}
}

// Frame lays out a dialog: its title, a body that scrolls, and buttons at the right of its foot.
func Frame(title, about string, body Node, buttons ...Node) Node {
	if box, ok := body.(*Box); !ok || !box.packed {
		body = Scroll(body)
	}
	return Column(
		Column(Title(title, 22).Wrap(), If(about != "", Small(about).Wrap())), body, Flow(buttons...).Gap(8).Along(End),
	).Gap(12).Pad(16, 20).Grow()
}

// Panes is a body whose two parts scroll apart, so that a long first can't bury the second.
func Panes(first, second Node) *Box {
	return Column(Column(Scroll(first)).Share(3), Scroll(second)).Gap(8).Packed().Grow()
}

// Window is the window that the layer is open in.
func (l *Layer) Window() *Window { return l.host.window }
