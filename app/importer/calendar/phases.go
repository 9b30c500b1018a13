package calendar

import (
	"errors"

	"bivouac/model/calendar"
)

var errNoCycle = errors.New("its cycle has no length")

var eightPhases = [8]string{
	"New Moon", "Waxing Crescent", "First Quarter", "Waxing Gibbous",
	"Full Moon", "Waning Gibbous", "Last Quarter", "Waning Crescent",
}

// evenPhases cuts a cycle into equal parts, each named for the nearest of the
// eight usual phases.
func evenPhases(count int, cycle float64) []calendar.MoonPhase {
	phases := make([]calendar.MoonPhase, count)
	for i := range phases {
		nearest := (16*i + count - 1) / (2 * count)
		name := eightPhases[nearest%8]
		switch steps := i - nearest*count/8; {
		case steps > 1:
			name += " Faded"
		case steps == 1:
			name += " Fading"
		case steps == -1 && count == 40:
			name += " Risen"
		case steps < 0:
			name += " Rising"
		}
		phases[i] = calendar.MoonPhase{Name: name, Days: cycle / float64(count)}
	}
	return phases
}
