package calendar

import (
	"errors"
	"slices"

	"bivouac/model/calendar"
)

// weekdays reads a test of the weekday, by name or by its number from 1. A name that the week has twice is two weekdays.
func (r *fantasyReader) weekdays(test allOf) (each []func(calendar.Date) bool) {
	if len(test) == 0 {
		return append(each, nil)
	}
	name := test[0].values[0].name()
	number, isNumber := test[0].values[0].whole()
	if isNumber && number > 0 && (test[0].kind == weekdayNumber || !slices.Contains(r.cal.WeekdayNames(), name)) {
		return append(each, inColumn(number-1))
	}
	for column, weekday := range r.def.Weekdays {
		if weekday == name {
			each = append(each, inColumn(column))
		}
	}
	if len(each) > 1 {
		return each
	}
	return append(each[:0], func(date calendar.Date) bool { return date.Weekday == name && name != "" })
}

// always checks that a weekday which comes beside a date adds nothing to it, through a whole cycle of Gregorian leap years.
func (r *fantasyReader) always(e Event, onWeekday func(calendar.Date) bool) error {
	for day, comes, i := e.First, true, 0; comes && i < searchYears; i++ {
		if e.Days > 1 || !r.maySearch() || !onWeekday(r.cal.Date(day)) {
			return errors.New("it needs both a date and a weekday, which don't always meet")
		}
		day, comes = r.cal.Next(e.Repeat, e.First, day+1)
	}
	return nil
}

func (r *fantasyReader) onNthWeekday(tests allOf, month int, onWeekday func(calendar.Date) bool) (e Event, err error) {
	if len(tests) != 1 {
		return e, errConditions
	}
	kind := tests[0].kind
	nth := tests.number(kind, 0)
	if nth < 1 || nth > calendar.MaxYearDays || !slices.Contains([]string{nthWeekdayIs, nthFromEndIs, weekIs, weekFromEndIs}, kind) {
		return e, errConditions
	}
	e.Repeat = calendar.Repeat{Unit: calendar.Monthly, Exact: true, Nth: nth}
	// Where weeks begin with the month, its nth week holds the nth of each weekday.
	e.Repeat.ByWeek = kind == weekFromEndIs || kind == weekIs && !r.def.WeekRestarts
	// Starting in the right week of a month leaves out an event that could never fall.
	from := 1 + (nth-1)*r.cal.WeekLength()
	if e.Repeat.ByWeek {
		from = max(1, from-r.cal.WeekLength()+1)
	}
	if kind == nthFromEndIs || kind == weekFromEndIs {
		e.Repeat.Nth = -nth
	}
	if month == anyMonth {
		e.First, err = r.earlyDay(func(date calendar.Date) bool { return date.Day >= from && onWeekday(date) })
	} else {
		e.Repeat.Unit = calendar.Yearly
		e.First, err = r.earlyDayIn(month, from, from+r.cal.WeekLength(), onWeekday)
	}
	return e, err
}
