package calendar

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the seed, so that a run can be repeated. Passing -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1204"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var fourYears = LeapRule{{Every: 4}}

// small has an eight-day week, a festival, a leap day at the end of a month and
// a leap month: 74 days, with one more every 4th year and 6 more every 3rd.
func small() Definition {
	return Definition{
		Name:     "Small",
		Weekdays: []string{"Ash", "Birch", "Cedar", "Deal", "Elm", "Fir", "Gorse", "Hazel"},
		Months: []Month{
			{Name: "Frost", Days: 30},
			{Name: "Fair", Days: 1, Festival: true},
			{Name: "Harvest", Days: 20, LeapDays: []LeapDay{{Name: "Gleaning", Days: 1, Years: fourYears}}},
			{Name: "Haze", Days: 6, Years: LeapRule{{Every: 3}}},
			{Name: "Dusk", Days: 23},
		},
		Seasons: []Season{{Name: "Cold", Month: 4, Day: 10}, {Name: "Warm", Month: 0, Day: 20}},
		Moons:   []Moon{{Name: "Pearl", Cycle: 28}},
	}
}

type failer interface {
	Helper()
	Fatal(args ...any)
}

func build(t failer, def Definition) *Calendar {
	t.Helper()
	c, err := New(def)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func on(t failer, c *Calendar, text string) Day {
	t.Helper()
	day, err := c.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return day
}

func between(t *rapid.T, label string, least, most int) int {
	return rapid.IntRange(least, most).Draw(t, label)
}

func oneIn(t *rapid.T, label string, n int) bool { return between(t, label, 1, n) == n }

func anyDay(t *rapid.T) Day { return Day(between(t, "day", -3_000_000, 3_000_000)) }

func anyRule(t *rapid.T) LeapRule {
	rule := make(LeapRule, between(t, "terms", 1, 3))
	for i := range rule {
		every := rapid.SampledFrom([]int{1, 2, 3, 4, 7, 100, 400}).Draw(t, "every")
		rule[i] = LeapTerm{Every: every, Offset: between(t, "offset", -5, 5), Not: oneIn(t, "not", 4)}
	}
	return rule
}

func anyMonth(t *rapid.T, index int) Month {
	names := []string{"Frost", "Frost", "Frost (1)", "Month 1", "Month", "The Long, Dark Night", "Été"}
	m := Month{Name: rapid.SampledFrom(names).Draw(t, "name"), Days: between(t, "days", 3, 40)}
	if index > 0 {
		if m.Festival = oneIn(t, "festival", 3); m.Festival {
			m.Days = between(t, "festival days", 1, 9)
		}
		if oneIn(t, "leap month", 4) {
			m.Years = anyRule(t)
		}
	}
	if oneIn(t, "offset", 8) {
		m.NumberOffset = between(t, "number offset", -3, 30)
	}
	for i := range between(t, "leap days", 0, 2) {
		l := LeapDay{Name: fmt.Sprint("Feast ", i), Days: 1, Years: anyRule(t), Festival: oneIn(t, "outside", 2)}
		if l.Festival {
			l.After, l.Unnumbered = between(t, "after", 0, m.Days+1), oneIn(t, "unnumbered", 2)
		} else if m.Days > 2 {
			l.Days = rapid.SampledFrom([]int{1, 5, -1}).Draw(t, "added")
		}
		m.LeapDays = append(m.LeapDays, l)
	}
	return m
}

// anyRunningWeek draws a calendar whose week runs on unbroken from month to month.
func anyRunningWeek(t *rapid.T) Definition {
	def := Definition{YearZero: oneIn(t, "year zero", 2)}
	for i := range between(t, "week", 1, 10) {
		def.Weekdays = append(def.Weekdays, fmt.Sprint(i+1, "th"))
	}
	def.FirstWeekday = between(t, "first weekday", 0, len(def.Weekdays)-1)
	for i := range between(t, "months", 1, 5) {
		def.Months = append(def.Months, anyMonth(t, i))
	}
	def.Moons = []Moon{{Name: "Pearl", Cycle: float64(between(t, "cycle", 32, 240)) / 4, NewOn: float64(between(t, "new", -99, 99)) / 4}}
	return def
}

func anyDefinition(t *rapid.T) Definition {
	def := anyRunningWeek(t)
	def.WeekRestarts = oneIn(t, "restarts", 3)
	for i := range def.Months {
		switch between(t, "odd week", 0, 7) {
		case 6:
			def.Months[i].StartsOn = between(t, "starts on", 1, len(def.Weekdays))
		case 7:
			def.Months[i].Weekdays = []string{"Odd", "1th", "Even"}
		}
	}
	return def
}
