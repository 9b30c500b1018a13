// Table times all that needs no window. It is run from within the module. Its
// arguments name the groups of rows to run; without any, it runs them all.
package main

import (
	"flag"
	"os"
	"runtime/pprof"

	"bivouac/app/bench"
)

func main() {
	profile := flag.String("cpuprofile", "", "write a CPU profile to this file")
	if flag.Parse(); *profile != "" {
		bench.Check(pprof.StartCPUProfile(bench.Must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	bench.Groups{{Name: "play", Run: play}, {Name: "model", Run: steps}, {Name: "commands", Run: commands}, {Name: "upgrade", Run: upgrade}}.Run(flag.Args())
}
