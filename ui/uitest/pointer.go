package uitest

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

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
	g.t.Helper()
	g.Click(g.aim(button))
}

// Click clicks whatever is at a point of the window.
func (g *GM) Click(at fyne.Position) {
	g.window.Canvas().Unfocus()
	if field, ok := g.under(at).(desktop.Mouseable); ok {
		g.window.Canvas().Focus(field.(fyne.Focusable))
	} else {
		test.TapCanvas(g.window.Canvas(), at)
	}
	g.step()
}

func (g *GM) aim(control fyne.CanvasObject) fyne.Position {
	g.t.Helper()
	at, reached := g.Reach(control)
	if !reached {
		g.t.Fatalf("%q is covered, or out of the window", control.(fyne.Accessible).AccessibilityLabel())
	}
	return at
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
