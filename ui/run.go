package ui

import (
	"errors"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"bivouac/assets"
	"bivouac/ui/system"
)

// Run shows the window until it is closed. It opens the campaign at the path, and
// then any that the system hands over.
func Run(meta fyne.AppMetadata, path string, handed <-chan string) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open the window on; the subcommands in 'bivouac --help' need none")
	}
	return system.Run(func() error { return Launch(meta, path).Show(handed) })
}

// Launch makes the program on the desktop, with its window not yet shown.
func Launch(meta fyne.AppMetadata, path string) *Program {
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700) // in a new home folder Fyne would only complain that it is missing
	}
	mendSettings(settingsFile(meta.ID))
	meta.Icon = fyne.NewStaticResource("icon.png", assets.AppIcon)
	fyneapp.SetMetadata(meta)
	p := assemble(fyneapp.NewWithID(meta.ID))
	if p.Resume(path); p.screen == nil { // not Leave, which would close the dialog that says why
		p.main.Act(p.showStart)
	}
	if runtime.GOOS == "darwin" {
		p.UseMenuBar()
	}
	p.main.SetMaster()
	p.main.SetCloseIntercept(p.quit)
	return p
}

// Show shows the window until it is closed.
func (p *Program) Show(handed <-chan string) (err error) {
	defer func() {
		if p.saveDrafts(); p.shell != nil { // the system may have ended it, without a call of quit
			err = errors.Join(err, p.shell.Table.Close())
		}
	}()
	if err := system.Show(p.main.Window); err != nil {
		return err
	}
	go p.listen(handed)
	p.fyne.Run()
	return nil
}

// Resume opens a campaign or, if the path is empty, the one that was played last.
func (p *Program) Resume(path string) {
	if recent := p.Recent(); path == "" && len(recent) > 0 {
		path = recent[0]
	}
	if path != "" {
		p.Open(path)
	}
}

func (p *Program) listen(handed <-chan string) {
	for seconds := time.Tick(time.Second); ; {
		select {
		case <-seconds:
			fyne.Do(p.Tick)
		case path := <-handed:
			fyne.Do(func() { p.Open(path) })
		}
	}
}

// Tick is the second's housekeeping: the window's size, the first backup, drafts, and other programs' changes.
func (p *Program) Tick() {
	p.saveSize() // logging out ends the program without a word
	first := !p.started
	if p.started = true; p.shell == nil {
		return
	}
	if first {
		p.shell.BackUp()
	}
	if err := p.shell.SaveDrafts(); err != nil {
		p.main.Act(func() { p.shell.Report(err) })
	}
	p.shell.Poll()
}
