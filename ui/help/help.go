// Package help shows the manual, and what Bivouac is made of.
package help

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/docs"
	w "bivouac/ui/widgets"
)

// chapter is a page of the manual.
type chapter struct{ title, file string }

// contents lists every page by its heading: the keys, the first evening and the rules
// first, those for developers last, and between them the rest in the alphabet's order.
func contents() (chapters []chapter) {
	first, last := []string{"keys.md", "first-evening.md", "rules-shared.md"}, []string{"architecture.md", "building.md", "format.md", "performance.md"}
	for _, game := range app.Games {
		first = append(first, game.Manual)
	}
	rank := func(c chapter) int {
		if i := slices.Index(first, c.file); i >= 0 {
			return i - len(first)
		}
		return 1 + slices.Index(last, c.file)
	}
	files, _ := fs.Glob(docs.Pages, "*.md") // only a bad pattern fails
	for _, file := range files {
		source, _ := docs.Pages.ReadFile(file) // show reports it
		heading, _, _ := strings.Cut(string(source), "\n")
		chapters = append(chapters, chapter{strings.Trim(heading, "# \r"), file})
	}
	slices.SortFunc(chapters, func(a, b chapter) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.title, b.title)) })
	return chapters
}

// reader is the open manual.
type reader struct {
	chapters []chapter
	trail    []string // the pages that links have led through, ending in the one shown
	blocks   []w.Node
}

// Open shows the manual over a window.
func Open(win *w.Window) {
	r := &reader{chapters: contents()}
	r.show(r.chapters[0].file)
	layer := &w.Layer{Width: 1140, Tall: true}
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
	titles := w.Each(r.chapters, func(c chapter) w.Node {
		return w.Item{Label: c.title}.Node(c.file == r.file(), func() { r.show(c.file) })
	})
	return w.Column(
		w.Row(w.Title("Help", 22), w.Spacer(), w.If(len(r.trail) > 1, w.Quiet("chevron-left", "Back", r.back)), w.Glyph("x", "Close", leave)).Gap(14),
		w.Rule(),
		w.Row(
			w.Column(w.Scroll(w.Column(titles...))).Share(1),
			w.Column(w.List{Of: r.file(), Count: len(r.blocks), Row: func(i int) w.Node { return r.blocks[i] }}).Share(3.3),
		).Gap(24).Across(w.Stretch).Grow(),
	).Gap(10).Pad(16, 24).Grow()
}
