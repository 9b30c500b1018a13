package calendar

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/model/calendar"
)

var fantasyGranularities = []int{4, 8, 16, 24, 40}

func (r *fantasyReader) addMoons() error {
	if n := len(r.file.Static.Moons); n > calendar.MaxMoons {
		return fmt.Errorf("the calendar has %d moons, and the most is %d", n, calendar.MaxMoons)
	}
	for i, m := range r.file.Static.Moons {
		moon := calendar.Moon{
			Name: m.Name.nameOr("Moon", i), NewOn: float64(r.epoch),
			Secret: bool(m.Hidden || r.file.Static.Settings.HideMoons),
		}
		shape := m.even
		if m.Custom {
			shape = m.custom
		}
		if err := shape(&moon); err != nil {
			r.skipBecause("moon", moon.Name, err)
			continue
		}
		if !m.Custom {
			r.moons[i] = len(r.def.Moons)
		}
		r.def.Moons = append(r.def.Moons, moon)
	}
	return nil
}

// granularity is the file's number of phases, or the next that has names.
func (m fantasyMoon) granularity() int {
	if m.Granularity <= 0 {
		return 8
	}
	i, _ := slices.BinarySearch(fantasyGranularities, int(m.Granularity))
	return fantasyGranularities[min(i, len(fantasyGranularities)-1)]
}

func (m fantasyMoon) even(moon *calendar.Moon) error {
	if m.Cycle <= 0 {
		return errNoCycle
	}
	moon.Cycle = float64(m.Cycle)
	moon.NewOn += float64(m.Shift)
	moon.Phases = evenPhases(m.granularity(), moon.Cycle)
	switch phase := moon.Phases[0].Days; m.Rounding {
	case "floor":
	case "ceil":
		// Rounding up leaves a day that is exactly on a boundary in the earlier phase.
		moon.Lead = phase - 1e-6
	default:
		moon.Lead = phase / 2
	}
	return nil
}

// custom reads a cycle that lists the phase of each day.
func (m fantasyMoon) custom(moon *calendar.Moon) error {
	named := evenPhases(m.granularity(), 1)
	moon.Stepped = true
	for part := range strings.SplitSeq(string(m.CustomCycle), ",") {
		n, ok := scalar(part).whole()
		if !ok || n < 0 || n >= len(named) {
			return errors.New("its list of phases can't be read")
		}
		if last := len(moon.Phases) - 1; last < 0 || moon.Phases[last].Name != named[n].Name {
			moon.Phases = append(moon.Phases, calendar.MoonPhase{Name: named[n].Name, Turn: float64(n) / float64(len(named))})
		}
		if len(moon.Phases) > calendar.MaxPhases {
			return fmt.Errorf("it changes phase more than %d times in a cycle", calendar.MaxPhases)
		}
		moon.Phases[len(moon.Phases)-1].Days++
		moon.Cycle++
	}
	return nil
}
