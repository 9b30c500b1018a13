package calendar

import (
	"cmp"
	"errors"

	"bivouac/model/calendar"
)

// The tests that have a counterpart among Bivouac's repeats.
const (
	dateIs        = "Date 0"
	epochIs       = "Epoch 0"
	yearIs        = "Year 0"
	monthIs       = "Month 0"
	dayIs         = "Day 0"
	weekdayIs     = "Weekday 0"
	nthWeekdayIs  = "Weekday 8"
	nthFromEndIs  = "Weekday 14"
	moonPhaseIs   = "Moons 0"
	seasonIs      = "Season 0"
	dayOfSeasonIs = "Season 8"
)

// schedule finds the first day and the repeat that a set of tests describes.
func (r *fantasyReader) schedule(tests allOf) (event Event, err error) {
	month, day := tests.number(monthIs, 0), tests.number(dayIs, 0)
	switch {
	case tests.are(dateIs):
		event.First, err = r.cal.DayOf(tests.number(dateIs, 0), tests.number(dateIs, 1), tests.number(dateIs, 2))
	case tests.are(epochIs) && tests.number(epochIs, 0) != notANumber:
		event.First = r.epoch + calendar.Day(tests.number(epochIs, 0))
	case tests.are(yearIs, monthIs, dayIs):
		event.First, err = r.numberedDay(tests.number(yearIs, 0), month, day)
	case tests.are(monthIs, dayIs):
		event.Repeat = calendar.Repeat{Unit: calendar.Yearly, Exact: true}
		event.First, err = r.earlyDayIn(month, day, day+calendar.MaxLeapDays, numbered(day))
	case tests.are(dayIs):
		event.Repeat = calendar.Repeat{Unit: calendar.Monthly, Exact: true}
		event.First, err = r.earlyDay(numbered(day))
	case tests.are(weekdayIs):
		event.Repeat = calendar.Repeat{Unit: calendar.Weekly}
		event.First, err = r.earlyDay(onWeekday(tests.value(weekdayIs, 0).name()))
	case tests.are(moonPhaseIs):
		return r.onPhase(tests.number(moonPhaseIs, 0), tests.number(moonPhaseIs, 1))
	case tests.are(seasonIs, dayOfSeasonIs) && tests.number(dayOfSeasonIs, 0) == 1:
		return r.onSeason(tests.number(seasonIs, 0))
	default:
		return r.onNthWeekday(tests)
	}
	return event, err
}

func numbered(number int) func(calendar.Date) bool {
	return func(date calendar.Date) bool { return date.Number == number && number > 0 }
}

// numberedDay finds a day by its number, which unnumbered days before it push along.
func (r *fantasyReader) numberedDay(year, month, number int) (calendar.Day, error) {
	for position := number; ; position++ {
		if day, err := r.cal.DayOf(year, month, position); err != nil || r.cal.Date(day).Number == number {
			return day, err
		}
	}
}

func (r *fantasyReader) onNthWeekday(tests allOf) (event Event, err error) {
	event.Repeat = calendar.Repeat{Unit: calendar.Monthly, Exact: true}
	switch nth := tests.number(nthWeekdayIs, 0); {
	case nth > 0:
		event.Repeat.Nth = nth
	case tests.number(nthFromEndIs, 0) == 1:
		event.Repeat.Nth = calendar.Last
	default:
		return event, errConditions
	}
	// Starting in the right week of a month leaves out an event that could never fall.
	from := 1 + max(event.Repeat.Nth-1, 0)*r.cal.WeekLength()
	weekday := onWeekday(tests.value(weekdayIs, 0).name())
	switch {
	case tests.are(weekdayIs, nthWeekdayIs), tests.are(weekdayIs, nthFromEndIs):
		event.First, err = r.earlyDay(func(date calendar.Date) bool { return date.Day >= from && weekday(date) })
	case tests.are(monthIs, weekdayIs, nthWeekdayIs), tests.are(monthIs, weekdayIs, nthFromEndIs):
		event.Repeat.Unit = calendar.Yearly
		event.First, err = r.earlyDayIn(tests.number(monthIs, 0), from, from+r.cal.WeekLength(), weekday)
	default:
		err = errConditions
	}
	return event, cmp.Or(err, r.cal.Check(event.Repeat))
}

// onPhase lasts as long as the phase, since the source marks each of its days.
func (r *fantasyReader) onPhase(fileMoon, phase int) (Event, error) {
	moon, ok := r.moons[fileMoon]
	if !ok {
		return Event{}, errors.New("it follows a moon that is missing or has no even cycle")
	}
	repeat := calendar.Repeat{Unit: calendar.Lunar, Moon: moon, Phase: phase}
	if err := r.cal.Check(repeat); err != nil {
		return Event{}, err
	}
	start, err := r.earlyDay(anyDate)
	first, _ := r.cal.Next(repeat, start, start)
	return Event{First: first, Repeat: repeat, Days: int(r.def.Moons[moon].Phases[phase].Days)}, err
}

func (r *fantasyReader) onSeason(index int) (Event, error) {
	if bool(r.file.Static.Seasons.Settings.Periodic) || index < 0 || index >= len(r.def.Seasons) {
		return Event{}, errors.New("it follows a season that has no fixed date")
	}
	first, err := r.earlyDate(r.def.Seasons[index].Month, r.def.Seasons[index].Day)
	return Event{First: first, Repeat: calendar.Repeat{Unit: calendar.Yearly}}, err
}
