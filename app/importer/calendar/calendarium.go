package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bivouac/model/calendar"
)

// calendariumPhases is how many phases each of Calendarium's moons has.
const calendariumPhases = 24

// calendariumReader turns one calendar of Calendarium or its predecessor into a draft.
type calendariumReader struct {
	*draft
	file calendariumFile
	// kept holds the file's index of each month that ever has a day.
	kept []int
}

func (d *draft) readCalendarium(data []byte) error {
	r := calendariumReader{draft: d}
	f := &r.file
	if err := cmp.Or(decodeJSON(data, f), checkEventCount(len(f.Events))); err != nil {
		return err
	}
	d.def = calendar.Definition{Name: cmp.Or(f.Name.name(), "Calendarium"), WeekRestarts: !bool(f.Static.Overflow), YearZero: f.Now.year() == 0}
	for i, weekday := range f.Static.Week {
		d.def.Weekdays = append(d.def.Weekdays, weekday.Name.nameOr("Weekday", i))
	}
	if err := cmp.Or(r.addMonths(), d.build()); err != nil {
		return err
	}
	weekFrom, err := r.readEras()
	if err != nil {
		return err
	}
	if _, err := d.buildFrom(weekFrom, int(f.Static.FirstWeekday+f.Static.Offset)); err != nil {
		return err
	}
	if err := d.setToday(f.Now.year(), r.monthFrom(int(f.Now.Month)), max(int(f.Now.Day), 1)); err != nil {
		return err
	}
	r.addMoons()
	r.addSeasons()
	if err := d.build(); err != nil {
		return err
	}
	for i := 0; i < len(f.Events) && len(d.events) <= MaxCalendarEvents; i++ {
		r.addEvent(f.Events[i], i)
	}
	for i, category := range f.Categories {
		d.skipNamed("event category", category.Name.nameOr("Category", i))
	}
	return nil
}

// monthFrom finds the nearest month at or after one of the file's.
func (r *calendariumReader) monthFrom(index int) int {
	month, _ := slices.BinarySearch(r.kept, index)
	return min(month, len(r.kept)-1)
}

// readEras lists them, and returns the year from which weekdays are counted. An era that
// cut a year short in the past leaves every date since then right, so it is let through.
func (r *calendariumReader) readEras() (weekFrom int, err error) {
	now, cuts := r.file.Now.year(), []int{}
	for i, era := range r.file.Static.Eras {
		name, date := era.Name.nameOr("Era", i), cmp.Or(era.Date, era.Start)
		if !bool(era.EndsYear) || bool(era.Starting) || date == nil || r.file.isPredecessor() {
			r.skipNamed("era", name)
			continue
		}
		day, err := r.countTo(date.year(), r.monthFrom(int(date.Month)), int(date.Day))
		if _, last := r.cal.Year(day); date.year() < now {
			cuts = append(cuts, date.year())
		} else if err == nil && day != last {
			return 0, wouldShiftDates("era", name, "is yet to end its year early")
		}
		r.skipBecause("era", name, fmt.Errorf("it ends the year %d, so weekdays on the other side of that may differ", date.year()))
	}
	switch {
	case len(cuts) == 0 && now == 0:
		return 0, nil
	case len(cuts) == 0 || slices.Max(cuts) == -1 && now > 0:
		return 1, nil
	}
	return slices.Max(cuts) + 1, nil
}

// addMoons follows Calendarium, whose moons wait for the days outside the week. Its predecessor's
// run on through intercalary months.
func (r *calendariumReader) addMoons() {
	runsOn := r.file.isPredecessor() && slices.ContainsFunc(r.def.Months, func(m calendar.Month) bool { return m.Festival })
	for i, m := range r.file.Static.Moons {
		moon := calendar.Moon{Name: m.Name.nameOr("Moon", i), Cycle: float64(m.Cycle), NewOn: float64(m.Offset), Pauses: !runsOn && r.hasFestivals()}
		switch {
		case moon.Cycle <= 0:
			r.skipBecause("moon", moon.Name, errNoCycle)
			continue
		case i <= calendar.MaxMoons: // more are refused anyway
			moon.Phases, moon.Lead = evenPhases(calendariumPhases, moon.Cycle), moon.Cycle/calendariumPhases/2
		}
		r.def.Moons = append(r.def.Moons, moon)
	}
}

func (r *calendariumReader) hasFestivals() bool {
	return slices.ContainsFunc(r.def.Months, func(m calendar.Month) bool {
		return m.Festival || slices.ContainsFunc(m.LeapDays, func(l calendar.LeapDay) bool { return l.Festival })
	})
}

func (r *calendariumReader) addSeasons() {
	seasonal := r.file.Seasonal
	if seasonal == nil {
		return
	}
	for i, s := range seasonal.Seasons {
		season := calendar.Season{Name: s.Name.nameOr("Season", i)}
		if seasonal.Type == "Dated" {
			season.Month, season.Day = r.nearestDate(r.monthFrom(int(s.Month)), int(s.Day))
		} else {
			r.def.SeasonsFrom, r.def.SeasonsPause = float64(seasonal.Offset), r.hasFestivals()
			if season.Length = float64(s.Duration + s.Peak); season.Length <= 0 {
				r.skipBecause("season", season.Name, errors.New("it has no length"))
				continue
			}
		}
		r.def.Seasons = append(r.def.Seasons, season)
	}
}
