package main

import (
	"io"
	"log"
	"os"
	"strings"
	"time"

	"bivouac/app/bench"
	"bivouac/app/cli"
)

// job is a subcommand, with what follows the campaign's file.
type job struct {
	name   string
	args   []string
	input  string
	target float64
}

func exporting(name, format string, target float64, flags ...string) job {
	return job{name: name, args: append([]string{"export", "--format", format}, flags...), target: target}
}

// Those that write come last, so that the others read the campaigns as generated.
var jobs = []job{
	exporting("export the whole campaign as JSON", "json", 12),
	exporting("export the whole campaign as HTML", "html", 12, "--all"),
	{name: "search the journal", args: []string{"journal", "--search", "barrow milestone"}, target: 12},
	{name: "show", args: []string{"show"}},
	{name: "date", args: []string{"date"}},
	{name: "list the events", args: []string{"calendar"}},
	{name: "a week of the journal", args: []string{"journal", "--from", "700", "--to", "706"}},
	exporting("export the latest session as HTML", "html", bench.NoTarget),
	exporting("export the latest session as PDF", "pdf", bench.NoTarget),
	exporting("export one player's latest session", "md", bench.NoTarget, "--for", "Ada"),
	exporting("export the ledger", "ledger", bench.NoTarget),
	exporting("export the foraging log", "foraging", bench.NoTarget),
	{name: "advance a year", args: []string{"do"}, input: `{"do":"give","items":{"ration":2200}}` + "\n" + `{"do":"advance","days":365}`, target: 12},
	{name: "do 1,000 actions", args: []string{"do"}, input: strings.Repeat(`{"do":"give","items":{"ration":2}}`+"\n"+`{"do":"watch"}`+"\n", 500)},
}

// commands times the command line, opening and closing included.
func commands(folder string) {
	small, large := bench.Must(bench.Decade.CopyInto(folder)), bench.Must(bench.Century.CopyInto(folder))
	bench.Heading("Command line: hundred-year against ten-year")
	for _, j := range jobs {
		times := bench.Race(3, j.on(small), j.on(large))
		bench.Row(j.name, times[1], times[0], j.target)
	}
}

func (j job) on(path string) func() time.Duration {
	return func() time.Duration {
		return bench.Time(func() {
			program := cli.Program{In: strings.NewReader(j.input), Out: io.Discard, Err: os.Stderr}
			if program.Run(append([]string{j.args[0], path}, j.args[1:]...)) != cli.Done {
				log.Panicf("%s failed", j.name)
			}
		})
	}
}
