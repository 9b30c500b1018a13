package calendar

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bivouac/model/calendar"
)

type donjonFile struct {
	YearLength  whole          `json:"year_len"`
	MonthCount  whole          `json:"n_months"`
	Months      []scalar       `json:"months"`
	MonthLength keyed[whole]   `json:"month_len"`
	WeekLength  whole          `json:"week_len"`
	Weekdays    []scalar       `json:"weekdays"`
	MoonCount   whole          `json:"n_moons"`
	Moons       []scalar       `json:"moons"`
	MoonCycle   keyed[decimal] `json:"lunar_cyc"`
	MoonShift   keyed[decimal] `json:"lunar_shf"`
	Year        whole          `json:"year"`
	FirstDay    whole          `json:"first_day"`
	Notes       keyed[scalar]  `json:"notes"`
	SkyEvents   toggle         `json:"events"`
}

var (
	donjonKeys = []string{
		"year_len", "n_months", "months", "month_len", "week_len", "weekdays", "n_moons",
		"moons", "lunar_cyc", "lunar_shf", "year", "first_day", "notes", "events",
	}
	donjonNoteKey = regexp.MustCompile(`^-?\d+-\d+-\d+$`)
)

func (d *draft) readDonjon(data []byte, keys map[string]json.RawMessage) error {
	var f donjonFile
	if err := cmp.Or(decodeJSON(data, &f), checkEventCount(len(f.Notes))); err != nil {
		return err
	}
	if f.MonthCount > calendar.MaxMonths || f.WeekLength > calendar.MaxWeekdays || f.MoonCount > calendar.MaxMoons {
		return fmt.Errorf("a calendar can have at most %d months, %d weekdays and %d moons",
			calendar.MaxMonths, calendar.MaxWeekdays, calendar.MaxMoons)
	}
	// donjon multiplies the year by its length, which counts a year zero.
	d.def = calendar.Definition{Name: "donjon calendar", YearZero: true}
	for i := range int(f.WeekLength) {
		d.def.Weekdays = append(d.def.Weekdays, donjonName(f.Weekdays, i).nameOr("Weekday", i))
	}
	days := 0
	for i := range int(f.MonthCount) {
		m := calendar.Month{Name: donjonName(f.Months, i).nameOr("Month", i), Days: int(donjonValue(f.MonthLength, f.Months, i))}
		d.def.Months = append(d.def.Months, m)
		days += m.Days
	}
	var err error
	if d.today, err = d.buildFrom(int(f.Year), int(f.FirstDay)); err != nil {
		return err
	}
	if f.YearLength == 0 {
		f.YearLength = whole(days)
	} else if int(f.YearLength) != days {
		return fmt.Errorf("the year is %d days long (year_len), but its months add up to %d", f.YearLength, days)
	}
	d.addDonjonMoons(&f)
	d.addDonjonNotes(f.Notes)
	if f.SkyEvents {
		d.skip("the sky events that donjon generates")
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if !slices.Contains(donjonKeys, key) {
			d.skipNamed("added setting", oneLine(key))
		}
	}
	return d.build()
}

// donjonName allows for a list of names that is shorter than its count.
func donjonName(names []scalar, i int) scalar {
	if i < len(names) {
		return names[i]
	}
	return ""
}

// donjonValue looks a thing up by its name or, failing that, its index.
func donjonValue[T whole | decimal](values keyed[T], names []scalar, i int) T {
	name := string(donjonName(names, i))
	if value, ok := values[name]; ok && name != "" {
		return value
	}
	return values[strconv.Itoa(i)]
}

func (d *draft) addDonjonMoons(f *donjonFile) {
	// donjon's own count of days includes the first weekday.
	dayZero := float64(int(d.today) - int(f.Year*f.YearLength+f.FirstDay))
	for i := range int(f.MoonCount) {
		name, cycle := donjonName(f.Moons, i).nameOr("Moon", i), float64(donjonValue(f.MoonCycle, f.Moons, i))
		if cycle <= 0 {
			d.skipBecause("moon", name, errNoCycle)
			continue
		}
		d.def.Moons = append(d.def.Moons, calendar.Moon{
			Name: name, Cycle: cycle, Phases: evenPhases(8, cycle),
			NewOn: dayZero + float64(donjonValue(f.MoonShift, f.Moons, i)),
		})
	}
}

func (d *draft) addDonjonNotes(notes keyed[scalar]) {
	for _, key := range slices.Sorted(maps.Keys(notes)) {
		text := tidyLines(string(notes[key]))
		if text == "" {
			continue
		}
		firstLine, _, _ := strings.Cut(text, "\n")
		event := Event{Title: oneLine(firstLine), Days: 1}
		if event.Title != text {
			event.Text = text
		}
		var err error
		if event.First, err = d.donjonDay(key); err != nil {
			d.skipBecause("note", event.Title, err)
			continue
		}
		d.events = append(d.events, event)
	}
	slices.SortStableFunc(d.events, func(a, b Event) int { return cmp.Compare(a.First, b.First) })
}

func (d *draft) donjonDay(key string) (calendar.Day, error) {
	if !donjonNoteKey.MatchString(key) {
		return 0, errors.New("its date is not written as year-month-day")
	}
	return d.cal.Parse(key)
}
