// Package ui is Bivouac's windows.
package ui

import (
	"errors"
	"log"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	"bivouac/ui/shell"
	"bivouac/ui/start"
	"bivouac/ui/system"
	w "bivouac/ui/widgets"
)

// screen is what the main window shows: the start screen, or a campaign.
type screen interface {
	Draw() w.Node
	Keys() []w.Binding
}

// Program is the running application, with at most one campaign open.
type Program struct {
	Worker w.Worker
	fyne   fyne.App
	main   *w.Window
	screen screen
	shell  *shell.Shell // nil on the start screen
	bugs   map[string]bool
	// started is set once the first frame is drawn, before which nothing slow is begun.
	started bool
}

// New makes the main window, on the start screen.
func New(a fyne.App) *Program {
	p := assemble(a)
	p.Leave()
	return p
}

// assemble makes the main window, with no screen in it yet.
func assemble(a fyne.App) *Program {
	p := &Program{Worker: w.Worker{Post: fyne.Do}, fyne: a, bugs: map[string]bool{}}
	p.restoreLook()
	w.WhileLoadingFonts(func() { p.main = p.NewWindow("", p.draw) })
	p.main.Keys = func() []w.Binding { return p.screen.Keys() }
	p.main.Acted = p.acted
	p.main.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			p.main.Act(func() { p.Open(files[0].Path()) })
		}
	})
	p.main.Resize(p.savedSize())
	return p
}

func (p *Program) draw() w.Node {
	if p.screen == nil {
		return nil
	}
	return w.Keyed(strconv.FormatBool(p.shell == nil), p.screen.Draw())
}

// Window is the main window.
func (p *Program) Window() *w.Window { return p.main }

// Shell is the open campaign's windows, or nil.
func (p *Program) Shell() *shell.Shell { return p.shell }

// NewWindow makes a window with "Bivouac" in its title.
func (p *Program) NewWindow(title string, view func() w.Node) *w.Window {
	win := w.NewWindow(p.fyne.NewWindow(titled(title)), view)
	win.Worker, win.USKey = &p.Worker, system.USKey
	win.Crashed = func(problem any, stack []byte) { p.crashed(win, problem, stack) }
	return win
}

func titled(title string) string {
	if title == "" {
		return "Bivouac"
	}
	return title + " · Bivouac"
}

func (p *Program) acted() {
	title := ""
	if p.shell != nil {
		title = p.shell.Campaign().Name
		p.shell.DrawAll(p.main)
	}
	if p.main.Title() != titled(title) {
		p.main.SetTitle(titled(title))
	}
}

// Leave closes any campaign, and shows the start screen.
func (p *Program) Leave() {
	p.main.Act(func() {
		p.close()
		p.showStart()
	})
}

func (p *Program) showStart() {
	p.screen = start.New(p, p.main)
	p.main.Focus(start.NameKey)
}

func (p *Program) close() {
	p.main.CloseLayers()
	if p.shell == nil {
		return
	}
	p.shell.Close()
	p.saveDrafts()
	_ = p.shell.Table.Close() // every action is on disk already, so a failure here loses nothing
	p.shell = nil
}

// saveDrafts is for when the campaign is about to close, and can show no notice.
func (p *Program) saveDrafts() {
	if p.shell == nil {
		return
	}
	if err := p.shell.SaveDrafts(); err != nil {
		log.Print(err)
	}
}

// Play shows a campaign, in place of any other.
func (p *Program) Play(table *app.Table) {
	p.main.Act(func() {
		p.close()
		p.shell = shell.New(p, p.main, table)
		p.screen = p.shell
		p.remember(table.Path())
		p.shell.Greet()
		if p.started {
			p.shell.BackUp()
		}
	})
}

// Open opens a campaign file. If that is damaged, it offers the latest good backup.
func (p *Program) Open(path string) {
	switch table, err := app.OpenCurrent(path); {
	case err == nil:
		p.Play(table)
	case errors.Is(err, app.ErrOldFormat):
		p.upgrade(path)
	default:
		p.cantOpen(path, err)
	}
}

func (p *Program) cantOpen(path string, err error) {
	if errors.Is(err, app.ErrMissing) {
		p.setRecent(slices.DeleteFunc(p.Recent(), func(recent string) bool { return recent == path }))
	}
	p.main.Act(func() {
		const title = "The campaign can't be opened"
		b, found := app.LatestGoodBackup(path)
		if !found || !app.Restorable(err) {
			forms.Tell(p.main, title, desk.Sentence(err))
			return
		}
		forms.Confirm(p.main, title, desk.Sentence(err)+" Its latest good backup has "+shell.BackupLabel(b)+". Restoring that keeps whatever it replaces.",
			"Restore it", func() { p.then(path, shell.Restoring(b)) })
	})
}

// Reopen closes the campaign, does something to its file, and opens what that returns.
func (p *Program) Reopen(between func(path string) (string, error)) {
	path := p.shell.Table.Path()
	p.close()
	p.showStart()
	p.then(path, between)
}

func (p *Program) then(path string, between func(path string) (string, error)) {
	path, err := between(path)
	p.Open(path)
	if err != nil {
		p.main.Act(func() { forms.Tell(p.main, "That didn't work", desk.Sentence(err)) })
	}
}

// Browse asks for a campaign to open, or for a JSON export to make one from.
func (p *Program) Browse() {
	files.Pick(p.main, files.Picker{Title: "Open a campaign", Confirm: "Open", Extensions: []string{app.Extension, ".json"}, Chosen: func(path string) (err error) {
		if source := path; strings.EqualFold(filepath.Ext(source), ".json") {
			if path, err = disk.NewPath(strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))); err == nil {
				err = app.ImportJSON(path, source)
			}
		}
		if err == nil {
			p.Open(path)
		}
		return err
	}})
}
