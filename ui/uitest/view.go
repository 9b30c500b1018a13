package uitest

import (
	"fyne.io/fyne/v2"

	"bivouac/ui/desk"
	"bivouac/ui/widgets"
)

// Alone is the same GM at a window that has just one view, wherever the shell keeps that.
// The view starts afresh when the secrets are hidden or shown, as a page does.
func (g *GM) Alone(open func(desk.Desk) desk.View) *GM {
	d := g.Shell().Desk
	d.Width = func() float32 { return 880 }
	var view desk.View
	var win *widgets.Window
	discreet := d.Discreet()
	win = g.NewWindow("Alone", func() widgets.Node {
		if win == nil {
			return nil
		}
		if view == nil || discreet != d.Discreet() {
			d.Win, discreet = win, d.Discreet()
			view = open(d)
		}
		return widgets.Column(view.Draw(), widgets.Text(d.Notice.Text).Wrap()).Pad(14, 16)
	})
	win.Resize(fyne.NewSize(912, 690))
	win.Show()
	win.Draw()
	g.Table().Subscribe(win.Draw)
	return g.At("Alone")
}
