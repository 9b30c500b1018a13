package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	w "bivouac/ui/widgets"
)

// UseMenuBar keeps the system's menu bar in step with the window's own actions.
// It is for macOS; elsewhere Fyne would draw the bar inside the window.
func (p *Program) UseMenuBar() {
	acted, shown, alone := p.main.Acted, "", len(p.fyne.Driver().AllWindows())
	p.main.Acted = func() {
		acted()
		// The bar takes its keys from every window, and can't tell which one they were meant for.
		keyed := len(p.fyne.Driver().AllWindows()) == alone
		if bar, summary := p.menuBar(keyed); summary != shown {
			shown = summary
			p.main.SetMainMenu(bar)
		}
	}
	p.main.Draw()
}

// menuBar also returns a summary, which changes whenever the bar must.
func (p *Program) menuBar(keyed bool) (*fyne.MainMenu, string) {
	keys := p.screen.Keys()
	edits := slices.DeleteFunc(slices.Clone(keys), func(b w.Binding) bool {
		return b.Chord != w.Key(fyne.KeyZ) && b.Chord != w.Key(fyne.KeyY)
	})
	rest := slices.DeleteFunc(keys, func(b w.Binding) bool { return slices.ContainsFunc(slices.Concat(p.Actions(), edits), sameLabel(b)) })
	bar := fyne.NewMainMenu()
	var summary strings.Builder
	add := func(title string, bindings []w.Binding) {
		menu := fyne.NewMenu(title)
		for _, b := range bindings {
			if b.Label == "" {
				continue
			}
			item := fyne.NewMenuItem(b.Label, func() { p.choose(b) })
			if summary.WriteString(b.Label + "\n"); keyed && b.Chord.Modifier != 0 {
				item.Shortcut = b.Chord.Shortcut()
				summary.WriteString(b.Chord.String())
			}
			menu.Items = append(menu.Items, item)
		}
		if len(menu.Items) > 0 {
			bar.Items = append(bar.Items, menu)
		}
	}
	add("File", p.fileActions())
	add("Edit", edits)
	add("View", p.lookActions())
	add("Campaign", rest)
	add("Help", p.helpActions())
	return bar, summary.String()
}

func sameLabel(b w.Binding) func(w.Binding) bool {
	return func(other w.Binding) bool { return other.Label == b.Label }
}

// choose does a menu's item. The bar fires behind a dialog and over a text field,
// so an item with a key goes where that key would, and any other waits for the dialog.
func (p *Program) choose(b w.Binding) {
	if b.Chord.Modifier != 0 {
		target, typing := p.main.Canvas().Focused().(fyne.Shortcutable)
		if !typing {
			target = p.main.Content().(fyne.Shortcutable)
		}
		target.TypedShortcut(b.Chord.Shortcut())
		return
	}
	// The bar may be older than the campaign that is open, so the action is looked up afresh.
	keys := p.screen.Keys()
	if i := slices.IndexFunc(keys, sameLabel(b)); i >= 0 && !p.main.InDialog() {
		p.main.AnchorAtCentre()
		p.main.Act(keys[i].Do)
	}
}
