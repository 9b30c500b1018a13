// Package calendar turns day numbers into the dates of a GM's own calendar and
// back, with its weeks, moons, seasons and repeating events.
package calendar

import (
	"fmt"
	"slices"
)

// Day counts days from the first day of year 1, which is day 0.
type Day int

// Definition is a calendar as the GM describes it. Campaigns store it, so its
// keys must never change. Every index in it counts from 0.
type Definition struct {
	Name     string   `json:"name" toml:"name"`
	Months   []Month  `json:"months" toml:"months"`
	Weekdays []string `json:"weekdays" toml:"weekdays"`
	// FirstWeekday is the index of the first weekday to fall in year 1.
	FirstWeekday int `json:"first_weekday,omitempty" toml:"first_weekday,omitempty"`
	// WeekRestarts begins every month on the first day of the week.
	WeekRestarts bool `json:"week_restarts,omitempty" toml:"week_restarts,omitempty"`
	// YearZero puts a year 0 between -1 and 1.
	YearZero bool     `json:"year_zero,omitempty" toml:"year_zero,omitempty"`
	Seasons  []Season `json:"seasons,omitempty" toml:"seasons,omitempty"`
	// SeasonsFrom is a day on which the first season begins, for seasons that have lengths.
	SeasonsFrom float64 `json:"seasons_from,omitempty" toml:"seasons_from,omitempty"`
	Moons       []Moon  `json:"moons,omitempty" toml:"moons,omitempty"`
	// SeasonsPause leaves the days outside the week out of the seasons' lengths.
	SeasonsPause bool  `json:"seasons_pause,omitempty" toml:"seasons_pause,omitempty"`
	Eras         []Era `json:"eras,omitempty" toml:"eras,omitempty"`
	// BeforeEras names the years before the first of Eras.
	BeforeEras string `json:"before_eras,omitempty" toml:"before_eras,omitempty"`
}

// Month is a named run of days: a month proper, or a festival between months.
type Month struct {
	Name string `json:"name" toml:"name"`
	// Days leaves out the leap days.
	Days int `json:"days" toml:"days"`
	// Festival days have no weekday, and the week waits for them to pass.
	Festival bool `json:"festival,omitempty" toml:"festival,omitempty"`
	// Years makes this a leap month.
	Years    LeapRule  `json:"years,omitempty" toml:"years,omitempty"`
	LeapDays []LeapDay `json:"leap_days,omitempty" toml:"leap_days,omitempty"`
	// Weekdays gives the month a week of its own, which starts with it.
	Weekdays []string `json:"weekdays,omitempty" toml:"weekdays,omitempty"`
	// StartsOn pins the month's first weekday, by its place in the week from 1,
	// without moving the weekdays of other months.
	StartsOn int `json:"starts_on,omitempty" toml:"starts_on,omitempty"`
	// NumberOffset is added to the day numbers that are shown.
	NumberOffset int `json:"number_offset,omitempty" toml:"number_offset,omitempty"`
}

// LeapDay changes the length of its month in some years.
type LeapDay struct {
	Name string `json:"name,omitempty" toml:"name,omitempty"`
	// Days are added to the end of the month, or taken from it if negative.
	Days  int      `json:"days" toml:"days"`
	Years LeapRule `json:"years,omitempty" toml:"years,omitempty"`
	// Festival makes it a single day outside the week, placed after After of
	// the month's other days.
	Festival bool `json:"festival,omitempty" toml:"festival,omitempty"`
	After    int  `json:"after,omitempty" toml:"after,omitempty"`
	// Unnumbered festival days go by their name alone.
	Unnumbered bool `json:"unnumbered,omitempty" toml:"unnumbered,omitempty"`
	// MovesWeek makes the week run on through it, though its month is a festival and it has no weekday.
	MovesWeek bool `json:"moves_week,omitempty" toml:"moves_week,omitempty"`
}

// Equal reports whether two definitions say the same. They are compared as text,
// in which an empty list is no different from none, as it is once saved.
func (d Definition) Equal(other Definition) bool { return fmt.Sprint(d) == fmt.Sprint(other) }

func (d Definition) clone() Definition {
	d.Weekdays = slices.Clone(d.Weekdays)
	d.Seasons = slices.Clone(d.Seasons)
	d.Eras = slices.Clone(d.Eras)
	d.Months = slices.Clone(d.Months)
	for i := range d.Months {
		m := &d.Months[i]
		m.Years = slices.Clone(m.Years)
		m.Weekdays = slices.Clone(m.Weekdays)
		m.LeapDays = slices.Clone(m.LeapDays)
		for j := range m.LeapDays {
			m.LeapDays[j].Years = slices.Clone(m.LeapDays[j].Years)
		}
	}
	d.Moons = slices.Clone(d.Moons)
	for i := range d.Moons {
		m := &d.Moons[i]
		m.Phases = slices.Clone(m.Phases)
		m.Reset.Years = slices.Clone(m.Reset.Years)
	}
	return d
}
