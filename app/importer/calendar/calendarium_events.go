package calendar

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"bivouac/model/calendar"
	"bivouac/model/form"
)

func (r *calendariumReader) addEvent(data json.RawMessage, index int) {
	var source calendariumEvent
	var events []Event
	err := decodeJSON(data, &source)
	if err == nil {
		events, err = r.schedule(&source)
	}
	title := source.Name.nameOr("Event", index)
	if err != nil {
		r.skipBecause("event", title, err)
		return
	}
	for _, e := range events {
		e.Title, e.Text, e.Days = title, tidyLines(string(source.Text)), max(e.Days, 1)
		if note := printable(string(source.Note)); note != "" {
			e.Notes = "Its note in Obsidian is " + note
		}
		r.events = append(r.events, e)
	}
}

// schedule makes an event for each month that the source names.
func (r *calendariumReader) schedule(source *calendariumEvent) (events []Event, err error) {
	date := source.Date
	if source.Type == "Undated" || !date.given() && source.Type != "Recurring" {
		return nil, errors.New("it has no date")
	}
	if date.Year.single() && date.Month.single() && date.Day.single() {
		e, err := r.dated(source)
		return []Event{e}, err
	}
	years, err := r.years(date.Year)
	if err != nil {
		return nil, err
	}
	r.startAt(years)
	for _, month := range date.Month.each(len(r.file.Static.Months)) {
		var e Event
		switch {
		case month == anyMonth && !date.Day.given():
			e, err = r.everyDays(1, 0)
		case month == anyMonth:
			e, err = r.onDays(anyMonth, max(date.Day.from.Value, 1), date.Day.to.Or(calendar.MaxYearDays))
		case slices.Contains(r.kept, month):
			e, err = r.onDays(r.monthFrom(month), max(date.Day.from.Value, 1), date.Day.to.Or(calendar.MaxYearDays))
		default:
			continue
		}
		if err == nil {
			e, err = r.confine(e, years)
		}
		if err == nil {
			days := r.daysTo(source, e.First)
			if next, again := r.cal.Next(e.Repeat, e.First, e.First+1); again { // one of the two may hold a leap day
				days = min(days, r.daysTo(source, next))
			}
			e.Days = max(e.Days, days)
			events = append(events, e)
		}
	}
	if len(events) == 0 {
		return nil, errNeverFalls
	}
	return events, nil
}

func (n numbers) single() bool { return n.from.Given && n.from == n.to }

func (r *calendariumReader) years(years numbers) (w window, err error) {
	first, _, errFrom := r.yearEnds(years.from.Or(1))
	_, last, errTo := r.yearEnds(years.to.Or(1))
	w.from, w.to = form.Maybe[calendar.Day]{Value: first, Given: years.from.Given}, form.Maybe[calendar.Day]{Value: last, Given: years.to.Given}
	return w, cmp.Or(errFrom, errTo)
}

// dated is an event with a whole date. With a formula it repeats, and its end is that of the repeats.
func (r *calendariumReader) dated(source *calendariumEvent) (e Event, err error) {
	date := source.Date
	if !slices.Contains(r.kept, date.Month.from.Value) {
		return e, errors.New("its month is not in the calendar")
	}
	year, month, number := date.Year.from.Value, r.monthFrom(date.Month.from.Value), date.Day.from.Value
	// Unnumbered days push a number along.
	for position := number; err == nil && (position == number || r.cal.Date(e.First).Number != number); position++ {
		e.First, err = r.cal.DayOf(year, month, position)
	}
	if err != nil {
		return e, err
	}
	if e.Days = r.daysTo(source, e.First); len(source.Formulas) > 0 && source.Formulas[0].Days > 0 {
		e.Repeat, e.Days = calendar.Repeat{Unit: calendar.Daily, Every: int(source.Formulas[0].Days), Within: e.Days}, 1
	}
	return e, r.cal.Check(e.Repeat)
}

// daysTo counts from an event's first day to its end, both included. It is 0 without one.
func (r *calendariumReader) daysTo(source *calendariumEvent, first calendar.Day) int {
	end, start := source.End, r.cal.Date(first)
	if !end.Day.given() || source.Type != "" && source.Type != "Range" {
		return 0
	}
	year, month := start.Year, start.Month
	if end.Month.given() {
		month = r.monthFrom(end.Month.from.Value)
	}
	if source.Date.Year.given() && end.Year.given() {
		year = end.Year.from.Value
	} else if month < start.Month {
		_, yearEnd := r.cal.Year(first)
		year = r.cal.Date(yearEnd + 1).Year
	}
	last, err := r.countTo(year, month, end.Day.from.Value)
	if err != nil {
		return 0
	}
	return max(int(last-first)+1, 0)
}
