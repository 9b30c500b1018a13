package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/ui/theme"
)

// Layer is a dialog, a popover or a menu. Escape closes it, and no shortcut
// acts behind it.
type Layer struct {
	View    func() Node
	Width   float32
	Tall    bool   // as high as the window allows, whatever its content
	Focus   string // the Input that gets the cursor
	Confirm func() // on Enter, and on Ctrl+Enter
	Key     func(key fyne.KeyName) (handled bool)
	Closed  func()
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
	// A dialog hangs from a fixed line, so that it doesn't jump as its preview grows.
	at := fyne.NewPos((window.Width-size.Width)/2, window.Height/8)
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
	return Column(
		Column(Title(title, 22).Wrap(), If(about != "", Small(about).Wrap())),
		Scroll(body),
		Flow(buttons...).Gap(8).Along(End),
	).Gap(12).Pad(16, 20).Grow()
}

// Item is a line of a menu. One with neither a label nor an action is a divider.
type Item struct {
	Label, Icon string
	Note        string // under the label: what it does, or why it can't be done
	Key         string // its shortcut
	Checked     bool
	Dim         bool
	Do          func()
}

// Node draws the item.
func (item Item) Node(chosen bool, do func()) Node {
	if item.Label == "" {
		return Column(Rule()).Pad(4, 0)
	}
	ink, fill := theme.Ink, theme.None
	if item.Dim {
		ink = theme.Muted
	}
	if chosen {
		fill = theme.Raised
	}
	var icon Node
	if item.Icon != "" {
		icon = Icon(item.Icon, 16, theme.Muted)
	}
	return Row(
		icon, Column(Text(item.Label).In(ink), If(item.Note != "", Small(item.Note).Wrap())).Grow(),
		If(item.Key != "", Small(item.Key)), If(item.Checked, Icon("check", 16, theme.AccentInk)),
	).Pad(5, 10).Round(6).Fill(fill).Tap(do)
}

// Menu opens a list of actions beside the control that was last pressed.
func (w *Window) Menu(width float32, items ...Item) {
	layer := &Layer{Width: width}
	layer.View = func() Node {
		return Column(Scroll(Column(Each(items, func(item Item) Node {
			return item.Node(false, func() {
				layer.Close()
				w.anchor = *layer.anchor
				item.Do()
			})
		})...))).Inset(6, 10, 6, 6).Grow()
	}
	w.Popover(layer)
}

// Window is the window that the layer is open in.
func (l *Layer) Window() *Window { return l.host.window }
