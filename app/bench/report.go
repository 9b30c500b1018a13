package bench

import (
	"fmt"
	"log"
	"slices"
	"time"
)

// Median is the middle of some samples.
func Median[T ~int64 | ~float64](samples []T) T {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

// Time is how long work takes.
func Time(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// Race takes each sample in turn, round after round, so that whatever else the
// machine is doing slows them alike. It returns their medians.
func Race(rounds int, samplers ...func() time.Duration) []time.Duration {
	samples := make([][]time.Duration, len(samplers))
	for range rounds {
		for i, sample := range samplers {
			samples[i] = append(samples[i], sample())
		}
	}
	medians := make([]time.Duration, len(samples))
	for i := range samples {
		medians[i] = Median(samples[i])
	}
	return medians
}

// Bytes is an amount of memory.
type Bytes int64

func (b Bytes) String() string { return fmt.Sprintf("%.0f MB", float64(b)/1e6) }

// NoTarget marks a figure that is only there to be seen.
const NoTarget = 0

const columns = "%-52s %10s %10s %9s  %s\n"

// Heading starts a group of rows, and says what their baseline is.
func Heading(title string) { fmt.Printf("\n"+columns, title, "figure", "baseline", "ratio", "target") }

// Row prints a figure beside its baseline, and whether their ratio is within the target.
func Row[T time.Duration | Bytes](what string, figure, baseline T, target float64) {
	ratio, verdict := float64(figure)/float64(baseline), ""
	switch {
	case target == NoTarget:
	case ratio <= target:
		verdict = fmt.Sprintf("%g× holds", target)
	default:
		verdict = fmt.Sprintf("%g× MISSED", target)
	}
	fmt.Printf(columns, "  "+what, short(figure), short(baseline), fmt.Sprintf("%.2f×", ratio), verdict)
}

// short keeps three digits of a duration.
func short(figure any) any {
	d, ok := figure.(time.Duration)
	if !ok {
		return figure
	}
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}

// Check ends the run at an error, after which no figure would mean anything.
func Check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

// Must is Check for a call that has a result.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}
