package calendar

// WeekLength is the number of days in the calendar's usual week.
func (c *Calendar) WeekLength() int { return len(c.def.Weekdays) }

// Week returns the ends of the week that holds day. Festival days in the middle
// of a week belong to it, and those between two weeks stand as a week of their
// own, so the day after last always begins the next one.
func (c *Calendar) Week(day Day) (first, last Day) {
	day = inRange(day)
	first, firstColumn := c.nearestWeekday(day, -1)
	last, lastColumn := c.nearestWeekday(day, 1)
	if first != last && lastColumn != firstColumn+1 {
		return first + 1, last - 1
	}
	return c.weekEnd(first, firstColumn, -1), c.weekEnd(last, lastColumn, 1)
}

// weekEnd follows the weekdays in one direction for as long as they are in order.
func (c *Calendar) weekEnd(day Day, column, step int) Day {
	for {
		next, nextColumn := c.nearestWeekday(day+Day(step), step)
		if nextColumn != column+step {
			return day
		}
		day, column = next, nextColumn
	}
}

// nearestWeekday finds the first day in the week, starting at day and going in
// the direction of step. Every year has one.
func (c *Calendar) nearestWeekday(day Day, step int) (found Day, column int) {
	for {
		s := c.spanOf(day)
		for ; day >= s.first() && day <= s.last(); day += Day(step) {
			if column := c.dateIn(&s, s.position(day)).Column; column >= 0 {
				return day, column
			}
		}
	}
}

// firstColumn is the weekday of a month's first regular day.
func (c *Calendar) firstColumn(s *span) int {
	switch {
	case s.StartsOn > 0:
		return s.StartsOn - 1
	case c.def.WeekRestarts || len(s.Weekdays) > 0:
		return 0
	}
	return mod(c.def.FirstWeekday+s.start.weekdays, len(s.week))
}
