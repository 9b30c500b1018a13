package ui

import (
	"errors"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"bivouac/assets"
)

// Run shows the window until it is closed: on a campaign, if the path isn't empty.
func Run(meta fyne.AppMetadata, path string) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open the window on; the subcommands in 'bivouac --help' need none")
	}
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700) // in a new home folder Fyne would only complain that it is missing
	}
	meta.Icon = fyne.NewStaticResource("icon.png", assets.AppIcon)
	fyneapp.SetMetadata(meta)
	p := New(fyneapp.NewWithID(meta.ID))
	if path != "" {
		p.Open(path)
	}
	p.main.SetMaster()
	p.main.SetCloseIntercept(p.quit)
	go p.tick()
	p.main.ShowAndRun()
	if p.shell != nil {
		return p.shell.Table.Close()
	}
	return nil
}

func (p *Program) tick() {
	for range time.Tick(time.Second) {
		fyne.Do(p.Tick)
	}
}

// Tick is the second's housekeeping: the first backup, and other programs' changes.
func (p *Program) Tick() {
	first := !p.started
	if p.started = true; p.shell == nil {
		return
	}
	if first {
		p.shell.BackUp()
	}
	p.shell.Poll()
}
