package calendar

import (
	"cmp"
	"errors"

	"bivouac/model/calendar"
)

// Repeats in the source tools run backwards as well as forwards, and Bivouac's
// have a first day. These functions find one early enough not to matter, even
// if the GM starts the campaign before the file's current date.

const (
	searchYears = 400
	searchDays  = 4000
	// searchBudget is for a whole file, which could be full of impossible dates.
	searchBudget = 2_000_000
)

var errNeverFalls = errors.New("no day could be found for it in this calendar")

func (d *draft) maySearch() bool {
	d.searched++
	return d.searched <= searchBudget
}

func (d *draft) earlyYear() int {
	year := min(1, d.cal.Date(min(d.today, d.earliest.Or(d.today))).Year-1)
	if year == 0 && !d.def.YearZero {
		return -1
	}
	return max(year, -calendar.MaxYear)
}

// earlyDay finds the first wanted day from the early year on.
func (d *draft) earlyDay(wanted func(calendar.Date) bool) (calendar.Day, error) {
	start, err := d.countTo(d.earlyYear(), 0, 1)
	if err != nil {
		return 0, err
	}
	for day := start; day < start+searchDays && d.maySearch(); day++ {
		if wanted(d.cal.Date(day)) {
			return day, nil
		}
	}
	return 0, errNeverFalls
}

// earlyDayIn finds the first wanted day among a few positions of one month,
// from the early year on.
func (d *draft) earlyDayIn(month, from, to int, wanted func(calendar.Date) bool) (calendar.Day, error) {
	early := d.earlyYear()
	for year := early; year < early+searchYears; year++ {
		for position := from; position <= to && d.maySearch(); position++ {
			day, err := d.cal.DayOf(year, month, position)
			if err != nil {
				break
			}
			if wanted(d.cal.Date(day)) {
				return day, nil
			}
		}
	}
	return 0, errNeverFalls
}

func (d *draft) earlyDate(month, position int) (calendar.Day, error) {
	return d.earlyDayIn(month, position, position, anyDate)
}

func anyDate(calendar.Date) bool { return true }

func inColumn(column int) func(calendar.Date) bool {
	return func(date calendar.Date) bool { return date.Column == column }
}

// onDays is an event on a run of day numbers in one month of each year or, for anyMonth,
// in all. It is cut to the shortest such month, so that it doesn't run into the next.
func (d *draft) onDays(month, from, to int) (e Event, err error) {
	if to < from {
		return e, errNeverFalls
	}
	if month == anyMonth {
		e.Repeat = calendar.Repeat{Unit: calendar.Monthly, Exact: true}
		e.First, err = d.earlyDay(numbered(from))
	} else {
		e.Repeat = calendar.Repeat{Unit: calendar.Yearly, Exact: true}
		e.First, err = d.earlyDayIn(month, from, from+calendar.MaxLeapDays, numbered(from))
	}
	for i, m := range d.def.Months {
		if i == month || month == anyMonth && !m.Festival && m.Days >= from {
			to = min(to, m.Days)
		}
	}
	if to < calendar.MaxYearDays {
		e.Days = max(to-from+1, 1)
	}
	return e, err
}

const anyMonth = -1

func numbered(number int) func(calendar.Date) bool {
	return func(date calendar.Date) bool { return date.Number == number && number > 0 }
}

// everyDays is an event every so many days, one of which is given.
func (d *draft) everyDays(every int, on calendar.Day) (Event, error) {
	repeat := calendar.Repeat{Unit: calendar.Daily, Every: every}
	start, err := d.earlyDay(anyDate)
	if every < 1 {
		return Event{}, errNeverFalls
	}
	return Event{First: start + calendar.Day(wrap(int(on-start), every)), Repeat: repeat}, cmp.Or(err, d.cal.Check(repeat))
}
