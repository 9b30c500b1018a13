package forms

import (
	w "bivouac/ui/widgets"
)

// Confirm asks before something that undo can't take back.
func Confirm(win *w.Window, title, text, button string, do func()) {
	layer := &w.Layer{Width: 480}
	layer.Confirm = func() {
		layer.Close()
		do()
	}
	layer.View = func() w.Node {
		return w.Frame(title, "", w.Text(text).Wrap(), w.Button("", "Cancel", layer.Close), w.Primary(button+" · Enter", layer.Confirm))
	}
	win.Dialog(layer)
}

// Tell shows something that the GM must not miss.
func Tell(win *w.Window, title, text string) {
	layer := &w.Layer{Width: 520}
	layer.Confirm = layer.Close
	layer.View = func() w.Node { return w.Frame(title, "", w.Text(text).Wrap(), w.Primary("Close", layer.Close)) }
	win.Dialog(layer)
}
