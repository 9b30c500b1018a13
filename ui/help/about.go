package help

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bivouac/app"
	"bivouac/assets"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// licences are the files of assets.Licences, with what each covers.
var licences = []struct{ tab, file string }{
	{"Gentium Plus", "gentium-plus.txt"},
	{"Lucide", "lucide.txt"},
	{"Libraries and other fonts", "libraries.txt"},
}

// About shows the program's version, credits and licences over a window.
func About(win *w.Window, version string) {
	tab, tabs, pages := 0, []string{"Credits"}, [][]string{credits()}
	for _, l := range licences {
		text, err := assets.Licences.ReadFile("licences/" + l.file)
		if err != nil {
			panic(err) // the files are built in
		}
		tabs, pages = append(tabs, l.tab), append(pages, strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n\n"))
	}
	logo := w.Drawn(fyne.NewSquareSize(56), func() *canvas.Image {
		return canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.AppIcon))
	}, nil)
	layer := &w.Layer{Width: 680}
	layer.Confirm = layer.Close
	layer.View = func() w.Node {
		paragraphs := pages[tab]
		layer.Tall = tab > 0
		return w.Column(
			w.Row(logo, w.Column(w.Title("Bivouac", 28), w.Text("Version "+version).In(theme.Muted))).Gap(14),
			w.Tabs(&tab, tabs...),
			w.Column(w.List{Of: tabs[tab], Count: len(paragraphs), Gap: 10, Row: func(i int) w.Node {
				return w.Text(paragraphs[i]).Size(13).Wrap()
			}}).Size(0, 300).Grow(),
			w.Row(w.Primary("Close", layer.Close)).Along(w.End),
		).Gap(12).Pad(16, 20).Grow()
	}
	win.Dialog(layer)
}

func credits() []string {
	lines := []string{"A campaign tracker for tabletop game masters. It is free software, under the MIT licence, and uses no network."}
	for _, game := range app.Games {
		if game.Credit != "" && !slices.Contains(lines, game.Credit) {
			lines = append(lines, game.Credit)
		}
	}
	return append(lines,
		"Headings are set in Gentium Plus, by SIL International, and text in Noto Sans. The icons are Lucide's.",
		"It is written in Go, drawn with Fyne, and keeps campaigns in SQLite, which is in the public domain.",
	)
}
