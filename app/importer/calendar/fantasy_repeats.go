package calendar

import (
	"errors"

	"bivouac/model/calendar"
)

// The tests that have a counterpart among Bivouac's repeats.
const (
	everyNthYear  = "Year 6"
	everyNthDay   = "Epoch 6"
	weekdayIs     = "Weekday 0"
	weekdayNumber = "Weekday 2"
	nthWeekdayIs  = "Weekday 8"
	nthFromEndIs  = "Weekday 14"
	weekIs        = "Week 0"
	weekFromEndIs = "Week 14"
	moonPhaseIs   = "Moons 0"
	seasonIs      = "Season 0"
	dayOfSeasonIs = "Season 8"
)

// schedule finds the first days and the repeats that a set of tests describes.
func (r *fantasyReader) schedule(all allOf) (events []Event, err error) {
	b, tests, err := r.bounds(all)
	if err != nil {
		return nil, err
	}
	r.startAt(b.window)
	years, tests := tests.take(everyNthYear)
	weekday, tests := tests.take(weekdayIs, weekdayNumber)
	if len(years) > 1 || len(weekday) > 1 {
		return nil, errConditions
	}
	for _, month := range b.months.each(len(r.def.Months)) {
		for _, onWeekday := range r.weekdays(weekday) {
			e, err := r.repeat(tests, month, b.days, onWeekday)
			if err == nil && len(years) > 0 {
				err = r.spaceYears(&e, years)
			}
			if err == nil {
				e, err = r.confine(e, b.window)
			}
			if err == nil && b.days.given() && onWeekday != nil {
				err = r.always(e, onWeekday)
			}
			if err == nil {
				events = append(events, e)
			} else if !errors.Is(err, errNeverFalls) {
				return nil, err
			}
		}
	}
	return events, nil
}

// repeat reads the tests that are left, in one month or anyMonth. onWeekday is nil if any will do.
func (r *fantasyReader) repeat(tests allOf, month int, days numbers, onWeekday func(calendar.Date) bool) (e Event, err error) {
	switch {
	case len(tests) == 0 && (days.given() || month != anyMonth && onWeekday == nil):
		return r.onDays(month, max(days.from.Value, 1), days.to.Or(calendar.MaxYearDays))
	case days.given():
	case len(tests) == 0 && onWeekday != nil && month == anyMonth:
		e.Repeat.Unit = calendar.Weekly
		e.First, err = r.earlyDay(onWeekday)
		return e, err
	case onWeekday != nil:
		return r.onNthWeekday(tests, month, onWeekday)
	case month != anyMonth:
	case len(tests) == 0:
		return r.everyDays(1, 0)
	case tests.are(everyNthDay):
		offset, _ := tests.value(everyNthDay, 1).whole()
		return r.everyDays(tests.number(everyNthDay, 0), r.epoch+calendar.Day(offset))
	case tests.are(moonPhaseIs):
		return r.onPhase(tests.number(moonPhaseIs, 0), tests.number(moonPhaseIs, 1))
	case tests.are(seasonIs, dayOfSeasonIs) && tests.number(dayOfSeasonIs, 0) == 1:
		return r.onSeason(tests.number(seasonIs, 0))
	}
	return e, errConditions
}

// spaceYears keeps a yearly event to every nth year.
func (r *fantasyReader) spaceYears(e *Event, test allOf) error {
	every := test.number(everyNthYear, 0)
	offset, _ := test.value(everyNthYear, 1).whole()
	if e.Repeat.Unit != calendar.Yearly || every < 1 || every > calendar.MaxEvery {
		return errConditions
	}
	for day, comes := r.cal.Next(e.Repeat, e.First, e.First); comes && r.maySearch(); day, comes = r.cal.Next(e.Repeat, e.First, day+1) {
		if year := r.cal.Date(day).Year; wrap(year-offset, every) == 0 && (year > 0 || r.def.YearZero || r.today < 0) {
			e.First, e.Repeat.Every = day, every
			return nil
		} else if year > r.earlyYear()+every*searchYears {
			break
		}
	}
	return errNeverFalls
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
