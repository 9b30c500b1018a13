package calendar

// span is one month of one year. It has no days if that year lacks the month.
type span struct {
	*month
	year, index int
	start, size tally
	// regular counts the days that are not festival leap days.
	regular int
}

func (s *span) first() Day { return Day(s.start.days) }

func (s *span) last() Day { return Day(s.start.days + s.size.days - 1) }

// spanAt finds a month by its year and index.
func (c *Calendar) spanAt(year, index int) span {
	s := span{year: year, start: c.yearStart(year)}
	for ; s.index < index; s.index++ {
		s.start = s.start.plus(c.months[s.index].sizeIn(year), 1)
	}
	c.measure(&s)
	return s
}

// spanOf finds the month that holds day, which must be in range.
func (c *Calendar) spanOf(day Day) span {
	year, index := c.yearOf(day), 0
	start := c.yearStart(year)
	for {
		end := start.plus(c.months[index].sizeIn(year), 1)
		if end.days > int(day) {
			break
		}
		start, index = end, index+1
	}
	s := span{year: year, index: index, start: start}
	c.measure(&s)
	return s
}

func (c *Calendar) advance(s *span) {
	s.start = s.start.plus(s.size, 1)
	if s.index++; s.index == len(c.months) {
		s.year, s.index = s.year+1, 0
	}
	c.measure(s)
}

func (c *Calendar) measure(s *span) {
	s.month = &c.months[s.index]
	s.size, s.regular = s.measureIn(s.year)
}

// sizeIn has a short cut because the walk through a year's months is most of
// the cost of a date.
func (m *month) sizeIn(year int) tally {
	size := m.steady
	if size.days == 0 {
		size, _ = m.measureIn(year)
	}
	return size
}

func (m *month) measureIn(year int) (size tally, regular int) {
	if !m.years.picks(year) {
		return tally{}, 0
	}
	regular, festivals, moving := m.Days, 0, 0
	for i := range m.leapDays {
		switch l := &m.leapDays[i]; {
		case !l.years.picks(year):
		case l.Festival:
			festivals++
		case l.MovesWeek:
			moving += l.Days
			fallthrough
		default:
			regular += l.Days
		}
	}
	if m.Festival {
		return tally{days: regular + festivals, weekdays: moving}, regular
	}
	return tally{days: regular + festivals, weekdays: regular, months: 1}, regular
}

func (s *span) day(position int) Day { return s.first() + Day(position-1) }

func (s *span) position(day Day) int { return int(day-s.first()) + 1 }

// Paused counts the days outside the week from year 1 up to the month that holds
// day. A moon or a season that pauses for them is that many days behind.
func (c *Calendar) Paused(day Day) float64 {
	s := c.spanOf(inRange(day))
	return float64(s.start.days - s.start.weekdays)
}
