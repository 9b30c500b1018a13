package calendar

import "math"

// Year returns the first and last days of the year that holds day.
func (c *Calendar) Year(day Day) (first, last Day) {
	year := c.yearOf(inRange(day))
	return Day(c.yearStart(year).days), Day(c.yearStart(year+1).days - 1)
}

// inRange keeps a wild day number from overflowing the arithmetic.
func inRange(day Day) Day { return min(max(day, -maxDays), maxDays) }

// yearStart measures the time from the start of year 1 to the start of year.
func (c *Calendar) yearStart(year int) tally {
	t := tally{}.plus(c.fixed, year-1)
	for i := range c.leaps {
		l := &c.leaps[i]
		t = t.plus(l.adds, l.years.before(year)-int(l.years[1]))
	}
	return t
}

func (c *Calendar) yearOf(day Day) int {
	guess := int(math.Floor(float64(day)/c.meanYear)) + 1
	low, high := guess-c.slack, guess+c.slack
	for low < high {
		middle := low + (high-low+1)/2
		if c.yearStart(middle).days <= int(day) {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

func (c *Calendar) shownYear(counted int) int {
	if counted < 1 && !c.def.YearZero {
		return counted - 1
	}
	return counted
}

func (c *Calendar) countedYear(shown int) int {
	if shown < 0 && !c.def.YearZero {
		return shown + 1
	}
	return shown
}
