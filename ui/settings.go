package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/ui/help"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// The keys of what is remembered between runs.
const (
	recentKey = "recent"
	lightKey  = "light"
	zoomKey   = "zoom"
	sizeKey   = "size"
)

const mostRecent = 8

// Recent lists the campaigns that were opened last, the latest first.
func (p *Program) Recent() []string { return slices.Clone(p.fyne.Preferences().StringList(recentKey)) }

func (p *Program) remember(path string) {
	recent := append([]string{path}, slices.DeleteFunc(p.Recent(), func(other string) bool { return other == path })...)
	p.setRecent(recent[:min(len(recent), mostRecent)])
}

func (p *Program) setRecent(paths []string) {
	if len(p.Recent()) == 0 {
		p.fyne.Preferences().RemoveValue(recentKey) // Fyne panics if a list takes the place of anything else
	}
	p.fyne.Preferences().SetStringList(recentKey, paths)
}

// within is false for NaN too.
func within(n, low, high float64) bool { return low <= n && n <= high }

func (p *Program) savedSize() fyne.Size {
	if size := p.fyne.Preferences().FloatList(sizeKey); len(size) == 2 && within(size[0], 320, 7680) && within(size[1], 240, 4320) {
		return fyne.NewSize(float32(size[0]), float32(size[1]))
	}
	return fyne.NewSize(1366, 720)
}

func (p *Program) saveSize() {
	if size := p.main.Canvas().Size(); size != p.savedSize() {
		if len(p.fyne.Preferences().FloatList(sizeKey)) == 0 {
			p.fyne.Preferences().RemoveValue(sizeKey) // as in setRecent
		}
		p.fyne.Preferences().SetFloatList(sizeKey, []float64{float64(size.Width), float64(size.Height)})
	}
}

func (p *Program) restoreLook() {
	prefs := p.fyne.Preferences()
	zoom := prefs.Float(zoomKey)
	if !within(zoom, 1, 1.5) {
		zoom = 1
	}
	theme.Use(p.fyne, theme.Look{Light: prefs.Bool(lightKey), Zoom: float32(zoom)})
}

// SetLook changes the theme or the size of text, for good.
func (p *Program) SetLook(look theme.Look) {
	p.fyne.Preferences().SetBool(lightKey, look.Light)
	p.fyne.Preferences().SetFloat(zoomKey, float64(look.Zoom))
	p.main.Act(p.restoreLook)
}

// Actions are the program's own, on every screen.
func (p *Program) Actions() []w.Binding {
	return slices.Concat(p.fileActions(), p.lookActions(), p.helpActions(), []w.Binding{{Label: "Quit", Chord: w.Key(fyne.KeyQ), Do: p.quit}})
}

func (p *Program) fileActions() []w.Binding {
	actions := []w.Binding{{Label: "Open a campaign…", Chord: w.Key(fyne.KeyO), Do: p.Browse}}
	if p.shell != nil {
		actions = append(actions, w.Binding{Label: "New or recent campaign", Chord: w.Key(fyne.KeyW), Do: p.Leave})
	}
	return actions
}

func (p *Program) lookActions() []w.Binding {
	look := theme.Current()
	other := "Light theme"
	if look.Light {
		other = "Dark theme"
	}
	actions := []w.Binding{{Label: other, Do: func() { p.SetLook(theme.Look{Light: !look.Light, Zoom: look.Zoom}) }}}
	for _, zoom := range []float32{1, 1.25, 1.5} {
		if zoom != look.Zoom {
			actions = append(actions, w.Binding{
				Label: fmt.Sprintf("Text size %.0f%%", 100*zoom), Do: func() { p.SetLook(theme.Look{Light: look.Light, Zoom: zoom}) },
			})
		}
	}
	return actions
}

func (p *Program) helpActions() []w.Binding {
	return []w.Binding{
		{Label: "Help", Chord: w.Bare(fyne.KeyF1), Do: func() { help.Open(p.main) }},
		// By this very label, Fyne moves it to the application's menu on macOS.
		{Label: "About", Do: func() { help.About(p.main, p.fyne.Metadata().Version) }},
	}
}

func (p *Program) quit() {
	p.saveSize()
	p.saveDrafts()
	p.fyne.Quit()
}
