// Package help shows the manual, and what Bivouac is made of.
package help

import (
	"io/fs"

	"bivouac/app"
	"bivouac/docs"
	w "bivouac/ui/widgets"
)

// chapter is a page that has a tab. Links lead to the rest of the manual.
type chapter struct{ tab, file string }

func contents() []chapter {
	chapters := []chapter{{"Keys", "keys.md"}, {"Shared rules", "rules-shared.md"}, {"Journeys", "journeys.md"}}
	for _, game := range app.Games {
		if game.Manual != "" {
			chapters = append(chapters, chapter{game.Name, game.Manual})
		}
	}
	return append(chapters, chapter{"House rules", "house-rules.md"})
}

// reader is the open manual.
type reader struct {
	trail  []string // the pages that links have led through, ending in the one shown
	blocks []w.Node
}

// Open shows the manual over a window.
func Open(win *w.Window) {
	r := &reader{}
	r.show(contents()[0].file)
	layer := &w.Layer{Width: 940, Tall: true}
	layer.View = func() w.Node { return r.draw(layer.Close) }
	win.Dialog(layer)
}

func (r *reader) file() string { return r.trail[len(r.trail)-1] }

func (r *reader) show(trail ...string) {
	r.trail = trail
	source, err := docs.Pages.ReadFile(r.file())
	if r.blocks = (page{source, r.link}).blocks(); err != nil {
		r.blocks = []w.Node{w.Problem(err.Error())}
	}
}

// link is what following a link does: nothing, unless it leads to a page of the manual.
func (r *reader) link(file string) func() {
	if _, err := fs.Stat(docs.Pages, file); err != nil {
		return nil
	}
	return func() { r.show(append(r.trail, file)...) }
}

func (r *reader) back() { r.show(r.trail[:len(r.trail)-1]...) }

func (r *reader) draw(leave func()) w.Node {
	tabs := w.Flow().Gap(5).Grow()
	for _, c := range contents() {
		tabs.Add(w.Pick("", c.tab, c.file == r.file(), func() { r.show(c.file) }))
	}
	return w.Column(
		w.Row(w.Title("Help", 22), tabs, w.If(len(r.trail) > 1, w.Quiet("chevron-left", "Back", r.back)), w.Glyph("x", "Close", leave)).Gap(14),
		w.Rule(),
		w.List{Of: r.file(), Count: len(r.blocks), Row: func(i int) w.Node { return r.blocks[i] }},
	).Gap(10).Pad(16, 24).Grow()
}
