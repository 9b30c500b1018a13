package calendar

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"bivouac/model/calendar"
)

// simpleReader turns one Simple Calendar calendar into a draft.
type simpleReader struct {
	*draft
	file *simpleCalendar
	leap calendar.LeapRule
	// kept holds the file's index of each month that ever has a day.
	kept []whole
}

func (d *draft) readSimple(file *simpleCalendar, notes []json.RawMessage, preset bool) error {
	leap, err := file.Leap.rule()
	if err = cmp.Or(err, checkEventCount(len(notes))); err != nil {
		return err
	}
	r := simpleReader{draft: d, file: file, leap: leap}
	d.def = calendar.Definition{Name: cmp.Or(file.Name.name(), "Simple Calendar"), YearZero: true}
	for i, weekday := range file.Week {
		d.def.Weekdays = append(d.def.Weekdays, weekday.Name.nameOr("Weekday", i))
	}
	r.addMonths()
	if _, err := d.buildFrom(int(file.Year.Epoch), int(file.Year.FirstWeekday)+r.phantomLeap()); err != nil {
		return err
	}
	if err := r.findToday(); err != nil {
		return err
	}
	for i, s := range file.Seasons {
		month, day := d.nearestDate(r.monthFrom(s.Month), int(s.Day)+1)
		d.def.Seasons = append(d.def.Seasons, calendar.Season{Name: s.Name.nameOr("Season", i), Month: month, Day: day})
	}
	for i, m := range file.Moons {
		if err := r.addMoon(m, i); err != nil {
			d.skipBecause("moon", m.Name.nameOr("Moon", i), err)
		}
	}
	if err := d.build(); err != nil {
		return err
	}
	for i, note := range notes {
		r.addNote(note, i, preset)
	}
	r.listTheRest()
	return nil
}

// rule is empty if there are no leap years.
func (l simpleLeap) rule() (calendar.LeapRule, error) {
	switch {
	case l.Rule == "gregorian":
		from := int(l.From)
		return calendar.LeapRule{{Every: 400, Offset: from}, {Every: 100, Offset: from, Not: true}, {Every: 4, Offset: from}}, nil
	case l.Rule == "custom" && l.Every > 0:
		return calendar.LeapRule{{Every: int(l.Every), Offset: int(l.From)}}, nil
	case l.Rule == "custom" || l.Rule == "none" || l.Rule == "":
		return nil, nil
	}
	return nil, fmt.Errorf("the leap year rule %q is not one that Bivouac knows, and dates would be wrong without it", l.Rule.name())
}

// phantomLeap is the weekdays that Simple Calendar gains by counting year 0 as a
// leap year where it starts from that year, though the rule says otherwise.
func (r *simpleReader) phantomLeap() (weekdays int) {
	if r.file.Year.Epoch != 0 || r.now().Year < 1 || len(r.leap) == 0 || r.leap.Picks(0) {
		return 0
	}
	for _, m := range r.def.Months {
		if !m.Festival && len(m.LeapDays) > 0 {
			weekdays += m.LeapDays[0].Days
		}
	}
	return weekdays
}

func (r *simpleReader) now() *simpleDate {
	return cmp.Or(r.file.Now, &simpleDate{Year: r.file.Year.Current})
}

func (r *simpleReader) addMonths() {
	for i, m := range r.file.Months {
		month := calendar.Month{
			Name: m.Name.nameOr("Month", i), Days: int(m.Days),
			Festival: bool(m.Intercalary && !m.InWeek), NumberOffset: int(m.NumberOffset),
		}
		if m.StartsOn > 0 && len(r.file.Week) > 0 {
			month.StartsOn = wrap(int(m.StartsOn)-1, len(r.file.Week)) + 1
		}
		if len(r.leap) > 0 && m.LeapDays != nil && *m.LeapDays != m.Days {
			month.LeapDays = []calendar.LeapDay{{Days: int(*m.LeapDays - m.Days), Years: r.leap}}
		}
		if month.Days == 0 && month.LeapDays == nil {
			r.skip(fmt.Sprintf("the month %q: it never has any days", month.Name))
			continue
		}
		r.def.Months = append(r.def.Months, month)
		r.kept = append(r.kept, whole(i))
	}
}

// month finds one of the file's months in the draft, or gives -1.
func (r *simpleReader) month(index whole) int { return slices.Index(r.kept, index) }

// monthFrom finds the nearest month at or after one of the file's.
func (r *simpleReader) monthFrom(index whole) int {
	month, _ := slices.BinarySearch(r.kept, index)
	return min(month, len(r.kept)-1)
}

// findToday takes a month or day that is out of range as the first.
func (r *simpleReader) findToday() error {
	now := r.now()
	month, day := max(r.month(now.Month), 0), int(now.Day)+1
	if _, err := r.cal.DayOf(int(now.Year), month, day); err != nil {
		day = 1
	}
	return r.setToday(int(now.Year), month, day)
}

func (r *simpleReader) addMoon(m simpleMoon, index int) error {
	if m.Cycle <= 0 {
		return errNoCycle
	}
	month := r.monthFrom(m.New.Month)
	newOn, err := r.countTo(int(m.New.Year), month, int(m.New.Day)+1)
	if err != nil {
		return err
	}
	moon := calendar.Moon{Name: m.Name.nameOr("Moon", index), Cycle: float64(m.Cycle), NewOn: float64(newOn), Lead: float64(m.Adjust)}
	for i, p := range m.Phases {
		moon.Phases = append(moon.Phases, calendar.MoonPhase{Name: p.Name.nameOr("Phase", i), Days: max(float64(p.Days), 0)})
	}
	switch {
	case m.New.Reset == "leap-year" && len(r.leap) > 0:
		moon.Reset = calendar.MoonReset{Years: r.leap, Gain: 1 / float64(r.leap[len(r.leap)-1].Every)}
	case m.New.Reset == "x-years" && m.New.Every > 0:
		years := calendar.LeapRule{{Every: int(m.New.Every)}}
		moon.Reset = calendar.MoonReset{Years: years, Gain: 1 / float64(m.New.Every), OnlyBetween: true}
	}
	if moon.Reset.Years != nil {
		moon.Reset.Month, moon.Reset.Day = month, int(m.New.Day)+1
	}
	r.def.Moons = append(r.def.Moons, moon)
	return nil
}

func (r *simpleReader) listTheRest() {
	f := r.file
	if f.Now != nil && f.Now.Seconds != 0 {
		r.skip("the time of day")
	}
	r.skipDayLength(f.Time.Hours, f.Time.Minutes)
	for _, affix := range []string{f.Year.Prefix.name(), f.Year.Postfix.name()} {
		if affix != "" {
			r.skipNamed("label on years", affix)
		}
	}
	for _, name := range f.Year.Names {
		r.skipNamed("year name", name.name())
	}
	if slices.ContainsFunc(f.Seasons, func(s simpleSeason) bool { return s.Sunrise != 0 }) {
		r.skip("the times of sunrise and sunset")
	}
	for _, kind := range f.Kinds {
		r.skipNamed("note category", kind.Name.name())
	}
	if f.General.PathfinderSync {
		r.skip("the Pathfinder 2e clock: if this came from a Pathfinder 2e world, check the weekday and the leap years")
	}
}
