package ui

import (
	"path/filepath"

	"bivouac/app"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// upgrade brings a campaign of an older format up to date, with its progress in sight, and then opens it.
func (p *Program) upgrade(path string) {
	done := 0.0
	layer := &w.Layer{Width: 480, View: func() w.Node {
		return w.Frame("Updating "+filepath.Base(path), "An earlier Bivouac saved it. A backup is made first.", w.Bar(float32(done), 8, theme.Accent))
	}}
	p.main.Act(func() { p.main.Dialog(layer) })
	p.main.Background(func() func() {
		shown := 0.0
		err := app.Upgrade(path, func(now float64) {
			if now-shown > 0.05 {
				shown = now
				p.main.Post(func() { done = now })
			}
		})
		return func() {
			if layer.Close(); err != nil {
				p.cantOpen(path, err)
			} else {
				p.Open(path)
			}
		}
	})
}
