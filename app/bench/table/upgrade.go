package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"bivouac/app"
	"bivouac/app/bench"
)

// format1 is the commit that released that format.
const format1 = "3d115e7"

// upgrade times bringing a ten-year campaign up from format 1. The program of that day, from git's history, makes it.
func upgrade(folder string) {
	run := func(input io.Reader, args ...string) {
		command := exec.Command(args[0], args[1:]...)
		command.Stdin, command.Stderr = input, os.Stderr
		bench.Check(command.Run())
	}
	source, old, kept := filepath.Join(folder, "source"), filepath.Join(folder, "old"), filepath.Join(folder, "kept"+app.Extension)
	bench.Check(os.Mkdir(source, 0o700))
	run(nil, "git", "archive", "--output", source+".tar", format1)
	run(nil, "tar", "-C", source, "-xf", source+".tar")
	run(nil, "go", "build", "-C", source, "-tags", "ci", "-o", old, ".")
	fresh, size := bench.Must(app.Open(bench.Must(bench.New.CopyInto(folder)))), bench.Decade
	size.Places = 0
	run(nil, old, "new", kept, "--rules", "murdham", "--seed", "1")
	run(strings.NewReader(size.Script(fresh.Campaign())), old, "do", kept)
	bench.Check(fresh.Close())

	path := filepath.Join(folder, "upgraded"+app.Extension)
	times := bench.Race(3, func() time.Duration {
		bench.Check(os.WriteFile(path, bench.Must(os.ReadFile(kept)), 0o600))
		return bench.Time(func() { bench.Check(app.Upgrade(path, func(float64) {})) })
	}, exporting("export", "json", bench.NoTarget).on(path))
	bench.Heading("Against its export as JSON")
	bench.Row("the ten-year campaign, backed up and upgraded", times[0], times[1], 5)
}
