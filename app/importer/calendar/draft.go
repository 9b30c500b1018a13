package calendar

import (
	"fmt"
	"slices"

	"bivouac/model/calendar"
	"bivouac/model/form"
)

// draft is a calendar being imported. Moons, seasons and events are placed by
// date, so each reader builds the months first and the whole calendar after.
type draft struct {
	def     calendar.Definition
	cal     *calendar.Calendar
	today   calendar.Day
	events  []Event
	skipped []string
	// searched counts the days tried for the first day of a repeat.
	searched int
	// earliest is a day that such a search must begin before.
	earliest form.Maybe[calendar.Day]
}

func (d *draft) skip(what string) { d.skipped = append(d.skipped, what) }

func (d *draft) skipNamed(kind, name string) { d.skip(fmt.Sprintf("the %s %q", kind, name)) }

func (d *draft) skipBecause(kind, name string, why error) {
	d.skip(fmt.Sprintf("the %s %q: %v", kind, name, why))
}

func (d *draft) skipDayLength(hours, minutes whole) {
	if hours > 0 && minutes > 0 && (hours != 24 || minutes != 60) {
		d.skip(fmt.Sprintf("the day of %d hours of %d minutes", hours, minutes))
	}
}

func (d *draft) build() (err error) {
	d.cal, err = calendar.New(d.def)
	return err
}

// buildFrom builds the calendar so that the given year opens on the given
// weekday, and returns that year's first day.
func (d *draft) buildFrom(year, weekday int) (calendar.Day, error) {
	// Pinned months would hide where the running week has got to.
	running := d.def
	running.WeekRestarts, running.Months = false, slices.Clone(d.def.Months)
	for i := range running.Months {
		running.Months[i].StartsOn, running.Months[i].Weekdays = 0, nil
	}
	var err error
	if d.cal, err = calendar.New(running); err != nil {
		return 0, err
	}
	start, err := d.countTo(year, 0, 1)
	if err != nil {
		return 0, err
	}
	day := start
	for d.cal.Date(day).Column < 0 {
		day++
	}
	if !d.def.WeekRestarts {
		d.def.FirstWeekday = wrap(weekday-d.cal.Date(day).Column, len(d.def.Weekdays))
	}
	return start, d.build()
}

// countTo reaches a date as the source tools do, by counting on from the start
// of the month, whether or not that year has the month or the month has the day.
func (d *draft) countTo(year, month, day int) (calendar.Day, error) {
	first, err := d.cal.DayOf(year, month, 1)
	if err == nil || month < 0 || month >= len(d.def.Months) {
		return first + calendar.Day(day-1), err
	}
	for later := month + 1; later < len(d.def.Months); later++ {
		if first, err := d.cal.DayOf(year, later, 1); err == nil {
			return first + calendar.Day(day-1), nil
		}
	}
	for earlier := range month {
		if first, err := d.cal.DayOf(year, earlier, 1); err == nil {
			_, last := d.cal.Year(first)
			return last + calendar.Day(day), nil
		}
	}
	return 0, err
}

// setToday refuses a day that counting has carried beyond the calendar's years.
func (d *draft) setToday(year, month, day int) error {
	today, err := d.countTo(year, month, day)
	if err == nil {
		date := d.cal.Date(today)
		d.today, err = d.cal.DayOf(date.Year, date.Month, date.Day)
	}
	if err != nil {
		return fmt.Errorf("the current date: %w", err)
	}
	return nil
}

// nearestDate brings a month and day within those that the calendar can have.
func (d *draft) nearestDate(month, day int) (nearMonth, nearDay int) {
	month = min(max(month, 0), len(d.def.Months)-1)
	longest := d.def.Months[month].Days
	for _, l := range d.def.Months[month].LeapDays {
		longest += max(l.Days, 0)
	}
	return month, min(max(day, 1), longest)
}

func wrap(n, length int) int { return (n%length + length) % length }
