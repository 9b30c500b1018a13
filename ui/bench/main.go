//go:build linux

// Bench compares Bivouac's real window with an empty one. It needs a display,
// and is run from within the module. Its arguments name the groups of rows to
// run; without any, it runs them all.
package main

import (
	"flag"
	"os"
	"slices"
	"strings"
	"time"

	"bivouac/app/bench"
	"bivouac/ui/bench/probe"
)

func main() {
	flag.Parse()
	bench.Groups{
		{Name: "launch", Run: launch}, {Name: "events", Run: events}, {Name: "idle", Run: idle}, {Name: "memory", Run: memory},
	}.Run(flag.Args())
}

func launch(folder string) {
	empty, driven := build(folder, "empty"), build(folder, "driven")
	fresh, old := bench.Must(bench.New.CopyInto(folder)), bench.Must(bench.Decade.CopyInto(folder))
	firstFrame := func(p program, args ...string) func() time.Duration {
		return func() time.Duration {
			began := time.Now()
			return time.Unix(0, p.run(probe.FirstFrame, args...).median(probe.FirstFrame)).Sub(began)
		}
	}
	times := bench.Race(15, firstFrame(empty), firstFrame(driven, fresh), firstFrame(driven, old))
	bench.Heading("Launch to first frame, against an empty window")
	bench.Row("a new campaign", times[1], times[0], bench.NoTarget)
	bench.Row("the ten-year campaign, with a map picture", times[2], times[0], 1.25)
}

func events(folder string) {
	empty, driven := build(folder, "empty"), build(folder, "driven")
	bench.Heading("Hundred years: event to paint, against a repaint")
	for _, script := range []string{probe.Repaint, probe.Crowd} {
		baseline := empty.run(probe.Repaint)
		timed := driven.run(script, bench.Must(bench.Century.CopyInto(folder)))
		repaint := time.Duration(slices.Concat(baseline, empty.run(probe.Repaint)).median(probe.Repaint))
		for _, name := range timed.names()[1:] {
			target := 3.0
			if strings.HasPrefix(name, probe.Slow) {
				target = bench.NoTarget
			} else if strings.HasPrefix(name, probe.Quick) {
				target = 2
			}
			bench.Row(strings.TrimPrefix(strings.TrimPrefix(name, probe.Slow), probe.Quick), time.Duration(timed.median(name)), repaint, target)
		}
	}
}

func idle(folder string) {
	empty, driven, path := build(folder, "empty"), build(folder, "driven"), bench.Must(bench.Decade.CopyInto(folder))
	times := bench.Race(3,
		func() time.Duration { return time.Duration(empty.run(probe.Idle).median(probe.Idle)) },
		func() time.Duration { return time.Duration(driven.run(probe.Idle, path).median(probe.Idle)) },
	)
	bench.Heading("Idle, against an empty window")
	bench.Row("processor time in ten seconds", times[1], times[0], 1)
}

func memory(folder string) {
	baseline := bench.Bytes(build(folder, "empty").run(probe.Repaint).median(probe.Memory))
	driven := build(folder, "driven")
	burst := driven.run(probe.Memory, bench.Must(bench.Decade.CopyInto(folder))).median(probe.Memory)
	// Fyne keeps each text's texture for a minute, and the script acts up to 60
	// times a second. Keeping them for a second stands for an action a second.
	bench.Check(os.Setenv("FYNE_CACHE", "1s"))
	paced := driven.run(probe.Level, bench.Must(bench.Decade.CopyInto(folder))).values(probe.Memory)
	bench.Check(os.Unsetenv("FYNE_CACHE"))
	bench.Heading("Resident memory, against an empty window")
	bench.Row("after 1,000 actions and every page, flat out", bench.Bytes(burst), baseline, bench.NoTarget)
	bench.Row("the same, with textures kept for a second", bench.Bytes(paced[0]), baseline, 1.5)
	bench.Row("with the picture on the map, against without", bench.Bytes(paced[3]), bench.Bytes(paced[2]), bench.NoTarget)
	bench.Row("that after 3,000, against after 1,000", bench.Bytes(paced[2]), bench.Bytes(paced[0]), 1.05)
}
