package calendar

import (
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
	year := min(1, d.cal.Date(d.today).Year-1)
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

func onWeekday(name string) func(calendar.Date) bool {
	return func(date calendar.Date) bool { return date.Weekday == name && name != "" }
}
