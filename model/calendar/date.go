package calendar

import (
	"errors"
	"fmt"
)

// Date is a day as the calendar names it.
type Date struct {
	// Year is in the unbroken count. YearName writes it as people know it.
	Year int
	// Month is an index in Definition.Months.
	Month     int
	MonthName string
	// Day is the position in the month, from 1.
	Day int
	// Number is the day's number as shown. It differs from Day in a month with
	// an offset or an unnumbered day, and is 0 on the unnumbered day itself.
	Number int
	// Name is set on a leap day that has one.
	Name string
	// Weekday is empty outside the week, where Column is -1. Otherwise Column
	// is its index in the week.
	Weekday string
	Column  int
}

// Date names a day.
func (c *Calendar) Date(day Day) Date {
	day = inRange(day)
	s := c.spanOf(day)
	return c.dateIn(&s, s.position(day))
}

func (c *Calendar) dateIn(s *span, position int) Date {
	at := s.slot(position)
	date := Date{
		Year: c.shownYear(s.year), Month: s.index, MonthName: s.Name,
		Day: position, Name: s.name(at), Column: -1,
	}
	if at.numbered() {
		date.Number = at.number + s.NumberOffset
	}
	if !s.Festival && at.festival == nil {
		date.Column = (c.firstColumn(s) + at.regular - 1) % len(s.week)
		date.Weekday = s.week[date.Column]
	}
	return date
}

// DayOf is the reverse of Date: month is an index, and day a position from 1.
func (c *Calendar) DayOf(year, month, day int) (Day, error) {
	s, err := c.existingSpan(year, month)
	if err != nil {
		return 0, err
	}
	if day < 1 || day > s.size.days {
		return 0, c.noSuchDay(&s, day)
	}
	return s.day(day), nil
}

func (c *Calendar) existingSpan(year, month int) (span, error) {
	switch {
	case year < -MaxYear || year > MaxYear:
		return span{}, fmt.Errorf("years go from -%d to %d", MaxYear, MaxYear)
	case year == 0 && !c.def.YearZero:
		return span{}, errors.New("this calendar has no year 0")
	case month < 0 || month >= len(c.months):
		return span{}, fmt.Errorf("there is no month %d: the year has %d", month+1, len(c.months))
	}
	s := c.spanAt(c.countedYear(year), month)
	if s.size.days == 0 {
		return span{}, fmt.Errorf("the year %s has no %s", c.YearName(Day(c.yearStart(s.year).days)), s.label)
	}
	return s, nil
}

func (c *Calendar) noSuchDay(s *span, day int) error {
	return fmt.Errorf("%s %s has no day %d: it is %s long", s.label, c.YearName(s.last()), day, count(s.size.days, "day"))
}
