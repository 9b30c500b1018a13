package calendar

import (
	"errors"
	"math"
)

// Moon is a moon's cycle. Unless it Pauses, it counts plain days, so leap days and
// festivals move it like any other.
type Moon struct {
	Name string `json:"name" toml:"name"`
	// Cycle is the number of days from one new moon to the next.
	Cycle float64 `json:"cycle" toml:"cycle"`
	// NewOn is any Day on which the moon is new.
	NewOn  float64 `json:"new_on,omitempty" toml:"new_on,omitempty"`
	Secret bool    `json:"secret,omitempty" toml:"secret,omitempty"`
	// Phases run from the new moon, and the first also fills any days that they
	// leave over. Without them the moon has the usual eight.
	Phases []MoonPhase `json:"phases,omitempty" toml:"phases,omitempty"`
	// Lead is how many days before the new moon the first of Phases begins.
	Lead float64 `json:"lead,omitempty" toml:"lead,omitempty"`
	// Stepped moons hold the Turn of each phase instead of waxing and waning evenly.
	Stepped bool `json:"stepped,omitempty" toml:"stepped,omitempty"`
	// Pauses leaves the days outside the week out of its count, and out of NewOn.
	Pauses bool      `json:"pauses,omitempty" toml:"pauses,omitempty"`
	Reset  MoonReset `json:"reset,omitzero" toml:"reset,omitempty"`
}

// MoonPhase is a named part of a moon's cycle.
type MoonPhase struct {
	Name string  `json:"name" toml:"name"`
	Days float64 `json:"days" toml:"days"`
	Turn float64 `json:"turn,omitempty" toml:"turn,omitempty"`
}

// MoonReset ties a moon to the years: it is new on the same date in each of Years.
type MoonReset struct {
	// Years is empty for a moon that runs freely.
	Years LeapRule `json:"years,omitempty" toml:"years,omitempty"`
	// Month is an index in Definition.Months. Day counts from its start, which
	// is 1, and may run on past its end.
	Month int `json:"month,omitempty" toml:"month,omitempty"`
	Day   int `json:"day,omitempty" toml:"day,omitempty"`
	// Gain is the days by which the moon runs ahead for each year since the reset.
	Gain float64 `json:"gain,omitempty" toml:"gain,omitempty"`
	// OnlyBetween counts from NewOn in the reset years themselves.
	OnlyBetween bool `json:"only_between,omitempty" toml:"only_between,omitempty"`
}

// Phase is how a moon looks on one day.
type Phase struct {
	Index      int // of the moon, in Definition.Moons
	Moon, Name string
	// Turn runs from 0 (new) through 0.5 (full) to just under 1.
	Turn   float64
	Secret bool
}

type moon struct {
	Moon
	resets pattern
}

func newMoon(def Moon) (moon, error) {
	m := moon{Moon: def}
	if len(m.Phases) == 0 {
		m.Phases, m.Stepped = UsualPhases(m.Cycle), false
		m.Lead = m.Phases[0].Days / 2
	}
	if len(m.Reset.Years) == 0 {
		return m, nil
	}
	var err error
	if m.resets, err = newPattern(m.Reset.Years); err == nil && m.resets.total() == 0 {
		err = errors.New("there is no year in which it resets")
	}
	return m, err
}

// UsualPhases gives the new, full and quarter moons one night each, so that
// "the night of the full moon" means one night.
func UsualPhases(cycle float64) []MoonPhase {
	night := min(1, cycle/8)
	between := cycle/4 - night
	return []MoonPhase{
		{Name: "New Moon", Days: night},
		{Name: "Waxing Crescent", Days: between},
		{Name: "First Quarter", Days: night},
		{Name: "Waxing Gibbous", Days: between},
		{Name: "Full Moon", Days: night},
		{Name: "Waning Gibbous", Days: between},
		{Name: "Last Quarter", Days: night},
		{Name: "Waning Crescent", Days: between},
	}
}

// Public is the calendar as the players know it. Its secret moons still move events, but are never named.
func (c *Calendar) Public() *Calendar {
	public := *c
	public.veiled = true
	return &public
}

// Moons returns the phase of each moon, in the order of Definition.Moons.
func (c *Calendar) Moons(day Day) []Phase {
	day = inRange(day)
	phases := make([]Phase, 0, len(c.moons))
	for i := range c.moons {
		m := &c.moons[i]
		if m.Secret && c.veiled {
			continue
		}
		newOn, _ := c.newMoonFor(m, day)
		phase := m.phase(intoCycle(float64(day)-newOn, m.Cycle) + m.Lead)
		phase.Index = i
		phases = append(phases, phase)
	}
	return phases
}

// PhaseNames lists a moon's phases in the order that Repeat.Phase counts them.
func (c *Calendar) PhaseNames(moon int) []string {
	if moon < 0 || moon >= len(c.moons) {
		return nil
	}
	var names []string
	for _, p := range c.moons[moon].Phases {
		names = append(names, p.Name)
	}
	return names
}

// phase describes the moon some days after its first phase began.
func (m *moon) phase(age float64) Phase {
	named, end := m.Phases[0], 0.0
	for _, p := range m.Phases {
		if end += p.Days; age < end {
			named = p
			break
		}
	}
	turn := named.Turn
	if !m.Stepped {
		// However long the lead, the moon must look new while it is called new.
		turn = intoCycle(age-min(max(m.Lead, 0), m.Phases[0].Days/2), m.Cycle) / m.Cycle
	}
	return Phase{Moon: m.Name, Name: named.Name, Turn: turn, Secret: m.Secret}
}

// newMoonFor returns the new moon that day is counted from, and the last day
// for which that is sure to hold.
func (c *Calendar) newMoonFor(m *moon, day Day) (newOn float64, until Day) {
	switch {
	case m.resets == nil && m.Pauses:
		s := c.spanOf(day)
		return m.NewOn + c.Paused(day), s.last()
	case m.resets == nil:
		return m.NewOn, math.MaxInt
	}
	year := c.yearOf(day)
	until = Day(c.yearStart(year+1).days - 1)
	reset := m.resets.latest(year)
	if reset == year && m.Reset.OnlyBetween {
		return m.NewOn, until
	}
	s := c.spanAt(reset, m.Reset.Month)
	return float64(s.day(m.Reset.Day)) - m.Reset.Gain*float64(year-reset), until
}
