//go:build linux

// Empty is the baseline: a Fyne window of Bivouac's size with one label, and none of Bivouac's code.
package main

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"

	"bivouac/ui/bench/probe"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "bench.empty", Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("bench.empty").NewWindow("Empty")
	window.SetContent(widget.NewLabel("Empty"))
	window.Resize(fyne.NewSize(1366, 720))
	probe.Attach(window, func(p *probe.Probe) {
		switch os.Args[1] {
		case probe.Idle:
			probe.ReportIdle()
		case probe.Repaint:
			for range 120 {
				probe.Report(probe.Repaint, p.Frame(func() {}))
			}
			probe.ReportMemory(probe.Memory)
		}
	})
	window.ShowAndRun()
}
