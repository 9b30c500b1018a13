package main

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"bivouac/app"
	"bivouac/app/bench"
)

// steps reports three of the model's own Go benchmarks. The forecast's times the baseline for the year too.
func steps(string) {
	command := exec.Command("go", "test", "-run=^$", "-bench=^Benchmark(Forecast|Trip|YearOfDays)$", "-count=3", "-benchtime=300ms", "-p=1",
		"bivouac/model/forecast", "bivouac/model/calendar")
	command.Stderr = os.Stderr
	results := goResults(bench.Must(command.Output()))
	thousand := func(name, unit string) time.Duration { return time.Duration(1000 * results.median(name, unit)) }
	bench.Heading("Against 1,000 calls of PCG's IntN")
	for _, game := range app.Games {
		name := "Forecast/" + game.Key
		bench.Row("1,000 forecast character-watches: "+game.Key, thousand(name, "ns/watch"), thousand(name, "ns/IntN"), 50)
		name = "Trip/" + game.Key
		bench.Row("  on a journey, with weather and encounters", thousand(name, "ns/watch"), thousand(name, "ns/IntN"), 75)
	}
	bench.Row("a year of days with 70 repeating events", time.Duration(results.median("YearOfDays", "ns/op")), thousand("Forecast", "ns/IntN"), 100)
}

// goResults is what go test -bench prints.
type goResults string

// median is that of one unit's values, over the benchmarks whose names start so.
func (r goResults) median(name, unit string) float64 {
	var values []float64
	for line := range strings.Lines(string(r)) {
		fields := strings.Fields(line)
		if i := slices.Index(fields, unit); i > 0 && strings.HasPrefix(line, "Benchmark"+name) {
			values = append(values, bench.Must(strconv.ParseFloat(fields[i-1], 64)))
		}
	}
	return bench.Median(values)
}
