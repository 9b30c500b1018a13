package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (d Definition) check() error {
	if err := cmp.Or(
		within("the length of the calendar's name", utf8.RuneCountInString(d.Name), 0, MaxNameLength),
		within("the number of months", len(d.Months), 1, MaxMonths),
		within("the number of seasons", len(d.Seasons), 0, MaxSeasons),
		within("the number of moons", len(d.Moons), 0, MaxMoons),
		checkWeek(d.Weekdays),
		within("the first weekday", d.FirstWeekday+1, 1, len(d.Weekdays)),
		within("the day that seasons are counted from", d.SeasonsFrom, -maxDays, maxDays),
	); err != nil {
		return err
	}
	for i, m := range d.Months {
		if err := cmp.Or(checkName(m.Name), m.check(len(d.Weekdays))); err != nil {
			return about("month", i, m.Name, err)
		}
	}
	for i, s := range d.Seasons {
		if err := cmp.Or(checkName(s.Name), d.checkSeason(s)); err != nil {
			return about("season", i, s.Name, err)
		}
	}
	for i, m := range d.Moons {
		if err := cmp.Or(checkName(m.Name), d.checkMoon(m)); err != nil {
			return about("moon", i, m.Name, err)
		}
	}
	return cmp.Or(d.checkEras(), d.checkYear())
}

func (d Definition) checkYear() error {
	longest, leaps, hasWeekday := 0, 0, false
	for _, m := range d.Months {
		fewest, most := m.lengths()
		longest += most
		leaps += len(m.LeapDays) + min(len(m.Years), 1)
		hasWeekday = hasWeekday || !m.Festival && len(m.Years) == 0 && fewest > 0
	}
	if !hasWeekday {
		return errors.New("a calendar needs at least one month that is not a festival and has days every year")
	}
	return cmp.Or(
		within("the number of days in a year", longest, 1, MaxYearDays),
		within("the number of leap days and leap months", leaps, 0, MaxLeapDays),
	)
}

// lengths bounds the month's length, whichever leap days coincide.
func (m Month) lengths() (fewest, most int) {
	fewest, most = m.Days, m.Days
	for _, l := range m.LeapDays {
		fewest, most = fewest+min(l.Days, 0), most+max(l.Days, 0)
	}
	return fewest, most
}

func (m Month) check(weekLength int) error {
	if len(m.Weekdays) > 0 {
		if err := checkWeek(m.Weekdays); err != nil {
			return err
		}
		weekLength = len(m.Weekdays)
	}
	for _, l := range m.LeapDays {
		if err := l.check(); err != nil {
			return err
		}
	}
	switch fewest, most := m.lengths(); {
	case most <= 0 || m.Days < 0:
		return errors.New("it needs at least one day")
	case fewest < 0:
		return errors.New("its leap years take away more days than it has")
	}
	return cmp.Or(
		within("its number of days", m.Days, 0, MaxYearDays),
		within("the weekday that it starts on", m.StartsOn, 0, weekLength),
		within("the offset of its day numbers", m.NumberOffset, -MaxYearDays, MaxYearDays),
	)
}

func (l LeapDay) check() error {
	switch {
	case l.Days == 0:
		return errors.New("a leap day must add or take away at least one day")
	case l.Festival && l.Days != 1:
		return errors.New("a leap day outside the week must be a single day")
	case l.Unnumbered && !l.Festival:
		return errors.New("only a leap day outside the week can go without a number")
	}
	if l.Name != "" || l.Unnumbered {
		if err := checkName(l.Name); err != nil {
			return fmt.Errorf("its leap day: %w", err)
		}
	}
	return cmp.Or(
		within("the number of days added in a leap year", l.Days, -MaxYearDays, MaxYearDays),
		within("the day that a leap day follows", l.After, 0, MaxYearDays),
	)
}

func (d Definition) checkSeason(s Season) error {
	if (s.Length != 0) != (d.Seasons[0].Length != 0) {
		return errors.New("either every season has a length, or every season has a starting date")
	}
	if s.Length != 0 {
		return within("its length", s.Length, 0.01, MaxCycleDays)
	}
	if err := within("its month", s.Month+1, 1, len(d.Months)); err != nil {
		return err
	}
	_, most := d.Months[s.Month].lengths()
	return within("its day of "+d.Months[s.Month].Name, s.Day, 1, most)
}

func (d Definition) checkMoon(m Moon) error {
	for i, p := range m.Phases {
		if err := cmp.Or(checkName(p.Name), within("its length", p.Days, 0, MaxCycleDays), within("its turn", p.Turn, 0, 1)); err != nil {
			return about("phase", i, p.Name, err)
		}
	}
	return cmp.Or(
		within("the number of days in its cycle", m.Cycle, 0.01, MaxCycleDays),
		within("the day that it is new", m.NewOn, -maxDays, maxDays),
		within("its number of phases", len(m.Phases), 0, MaxPhases),
		within("the lead of its first phase", m.Lead, -MaxCycleDays, MaxCycleDays),
		within("the month of its reset", m.Reset.Month+1, 1, len(d.Months)),
		within("the day of its reset", m.Reset.Day, -MaxYearDays, MaxYearDays),
		within("its yearly gain", m.Reset.Gain, -MaxYearDays, MaxYearDays),
	)
}

func checkWeek(names []string) error {
	for i, name := range names {
		if err := checkName(name); err != nil {
			return about("weekday", i, name, err)
		}
	}
	return within("the number of days in a week", len(names), 1, MaxWeekdays)
}

func checkName(name string) error {
	switch {
	case fold(name) == "":
		return errors.New("it needs a name")
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return errors.New("its name must be one line of plain text")
	}
	return within("the length of its name", utf8.RuneCountInString(name), 1, MaxNameLength)
}

// about says which part of the calendar is wrong, by its place if its name is no help.
func about(kind string, index int, name string, err error) error {
	if checkName(name) != nil {
		return fmt.Errorf("the %s %s: %w", ordinal(index+1), kind, err)
	}
	return fmt.Errorf("the %s %q: %w", kind, name, err)
}

func within[N int | float64](what string, n, least, most N) error {
	if n >= least && n <= most {
		return nil
	}
	return fmt.Errorf("%s must be from %.15g to %.15g, not %.15g", what, float64(least), float64(most), float64(n))
}
