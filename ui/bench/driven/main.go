//go:build linux

// Driven is Bivouac with a probe on its window, and a script in place of a GM.
// Its arguments are the script's name and the campaign's file.
package main

import (
	"flag"
	"os"
	"runtime/pprof"
	"time"

	"fyne.io/fyne/v2"

	"bivouac/app/bench"
	"bivouac/app/cli"
	"bivouac/ui"
	"bivouac/ui/bench/probe"
)

var scripts = map[string]func(gm){
	probe.FirstFrame: func(gm) {},
	probe.Idle:       func(gm) { probe.ReportIdle() },
	probe.Memory:     func(g gm) { g.evenings(1) },
	probe.Level: func(g gm) {
		g.evenings(3)
		g.do(g.goTo("Map"))
		time.Sleep(2 * time.Second) // for the memory of decoding to go back
		probe.ReportMemory(probe.Memory)
	},
	probe.Repaint: gm.tour,
	probe.Crowd:   gm.crowd,
}

func main() {
	profile := flag.String("cpuprofile", "", "write a CPU profile to this file")
	if flag.Parse(); *profile != "" {
		bench.Check(pprof.StartCPUProfile(bench.Must(os.Create(*profile))))
	}
	status := cli.Program{Out: os.Stderr, Err: os.Stderr, Window: func(path string) error {
		program := ui.Launch(fyne.AppMetadata{ID: "bench.driven", Migrations: map[string]bool{"fyneDo": true}}, path)
		program.Window().Crashed = nil // a fault must end the run, not be outlived
		probe.Attach(program.Window(), func(p *probe.Probe) { scripts[flag.Arg(0)](gm{program, p}) })
		return program.Show(nil)
	}}.Run(flag.Args()[1:])
	pprof.StopCPUProfile()
	os.Exit(status)
}
