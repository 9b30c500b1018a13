package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

// show opens a window of 800 by 500 on a view.
func show(t *testing.T, view func() w.Node) (*uitest.GM, *w.Window) {
	t.Helper()
	gm := uitest.Start(t)
	win := gm.NewWindow("Trial", view)
	win.Resize(fyne.NewSize(800, 500))
	win.Show()
	return gm.At("Trial"), win
}

func nothing() {}

func button(gm *uitest.GM, name string) fyne.CanvasObject {
	return gm.Control(name, fyne.AccessibleRoleButton)
}

func field(key string, text *string) w.Input {
	return w.Input{Key: key, Text: *text, Changed: func(typed string) { *text = typed }}
}

func want[T comparable](t *testing.T, what string, got, right T) {
	t.Helper()
	if got != right {
		t.Errorf("%s: got %v, want %v", what, got, right)
	}
}
