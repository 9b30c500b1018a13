package calendar

import (
	"cmp"
	"errors"
	"fmt"

	"bivouac/model/calendar"
)

// fantasyReader turns a Fantasy-Calendar export into a draft.
type fantasyReader struct {
	*draft
	file fantasyFile
	// epoch is the day that the file counts as 0.
	epoch calendar.Day
	// moons maps the file's index of each evenly turning moon to the draft's.
	moons map[int]int
}

func (d *draft) readFantasy(data []byte) error {
	r := fantasyReader{draft: d, moons: map[int]int{}}
	f := &r.file
	if err := cmp.Or(decodeJSON(data, f), checkEventCount(len(f.Events))); err != nil {
		return err
	}
	d.def = calendar.Definition{
		Name: cmp.Or(f.Name.name(), "Fantasy-Calendar"), Weekdays: weekdayNames(f.Static.Year.Week),
		WeekRestarts: !bool(f.Static.Year.Overflow), YearZero: bool(f.Static.Settings.YearZero),
	}
	if err := r.addYear(); err != nil {
		return err
	}
	if err := cmp.Or(r.addEras(), d.setToday(int(f.Now.Year), int(f.Now.Month), int(f.Now.Day)), r.addMoons()); err != nil {
		return err
	}
	r.addSeasons()
	if err := d.build(); err != nil {
		return err
	}
	r.addEvents()
	r.listTheRest()
	return nil
}

func (r *fantasyReader) addYear() (err error) {
	year := &r.file.Static.Year
	for i, m := range year.Months {
		if err := r.addMonth(m, i); err != nil {
			return err
		}
	}
	for i, l := range year.LeapDays {
		if err := r.addLeapDay(l, i); err != nil {
			return err
		}
	}
	r.epoch, err = r.buildFrom(r.firstYear(), max(int(year.FirstDay), 1)-1)
	return err
}

func (r *fantasyReader) firstYear() int {
	if r.def.YearZero {
		return 0
	}
	return 1
}

// wouldShiftDates refuses a rule that can be neither carried over nor left out.
func wouldShiftDates(kind, name, does string) error {
	return fmt.Errorf("the %s %q %s. Bivouac can't do that, and dates would be wrong without it", kind, name, does)
}

func (r *fantasyReader) addSeasons() {
	seasons := &r.file.Static.Seasons
	for i, s := range seasons.Data {
		season := calendar.Season{Name: s.Name.nameOr("Season", i)}
		if seasons.Settings.Periodic {
			r.def.SeasonsFrom = float64(r.epoch) + float64(seasons.Settings.Offset)
			if season.Length = float64(s.Transition + s.Duration); season.Length <= 0 {
				r.skipBecause("season", season.Name, errors.New("it has no length"))
				continue
			}
		} else {
			season.Month, season.Day = r.nearestDate(int(s.Month), int(s.Day))
		}
		r.def.Seasons = append(r.def.Seasons, season)
	}
}

func (r *fantasyReader) listTheRest() {
	static := &r.file.Static
	if r.file.Now.Hour != 0 || r.file.Now.Minute != 0 {
		r.skip("the time of day")
	}
	r.skipDayLength(static.Clock.Hours, static.Clock.Minutes)
	if len(static.Seasons.Data) > 0 {
		r.skip("the times of sunrise and sunset")
	}
	if static.Seasons.Settings.Weather {
		r.skip("the weather")
	}
	for i, location := range static.Seasons.Locations {
		r.skipNamed("location", location.Name.nameOr("Location", i))
	}
	for _, cycle := range static.Cycles.Data {
		if len(cycle.Names) > 0 {
			r.skipNamed("cycle that begins with", cycle.Names[0].name())
		}
	}
	for i, category := range r.categories() {
		r.skipNamed("event category", category.Name.nameOr("Category", i))
	}
}
