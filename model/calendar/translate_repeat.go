package calendar

import "slices"

// leapSearch is how many years a yearly event looks ahead for its leap day.
const leapSearch = 400

// Event gives an event the first day and the repeat that keep what it goes by: its
// date, its weekday, or its count of days from today, which is a day of the old
// calendar. It is not exact if the event had to move because its date is gone.
func (t Translation) Event(r Repeat, first, today Day) (_ Repeat, _ Day, exact bool) {
	last, ends := r.Until(first)
	if r, first, exact = t.start(r, first, today); ends {
		last, _ = t.Day(last)
		r.Within = max(int(last-first)+1, 1)
	}
	return r, first, exact
}

func (t Translation) start(r Repeat, first, today Day) (_ Repeat, _ Day, exact bool) {
	date := t.from.Date(first)
	if r.Day != 0 {
		date.Day, date.Number = r.Day+1, r.Day+t.from.months[date.Month].NumberOffset
	}
	day, exact := t.find(date)
	now, _ := t.Day(today)
	switch {
	case r.Unit == Daily && first <= today:
		return r, first + now - today, true
	case r.Unit == Weekly:
		return r, t.weekly(r, first, day, today, now), true
	case r.Unit == Lunar:
		return r, day, true
	case r.Nth != 0:
		return r, t.onWeekday(first, day, func(near Day) bool { return t.to.SameMonth(day, near) }), true
	case r.Unit == Monthly:
		if r.Day = 0; !exact {
			r.Day = max(0, date.Number-t.from.months[date.Month].NumberOffset)
		}
		return r, day, true
	case r.Unit == Yearly && !exact:
		year := t.from.countedYear(date.Year)
		for i := 1; i <= leapSearch; i++ {
			date.Year = t.from.shownYear(year + i*r.every())
			if later, exact := t.find(date); exact {
				return r, later, true
			}
		}
	}
	return r, day, exact
}

// weekly keeps an event on its weekday and, if it leaves out weeks, in its stride.
func (t Translation) weekly(r Repeat, first, day, today, now Day) Day {
	best := t.onWeekday(first, day, func(near Day) bool { return near <= now == (first <= today) })
	was, comes := t.from.Next(r, first, today)
	if first > today || !comes {
		return best
	}
	miss := func(start Day) Day {
		next, _ := t.to.Next(r, start, now)
		return max(next-now-(was-today), was-today-(next-now))
	}
	for start, i := best, 1; i < r.every() && miss(best) > 0; i++ {
		start, _ = t.to.Next(Repeat{Unit: Weekly}, start, start+1)
		if miss(start) < miss(best) {
			best = start
		}
	}
	return best
}

// onWeekday finds the allowed day, nearest to a new one, that has an old one's weekday.
func (t Translation) onWeekday(old, day Day, allowed func(Day) bool) Day {
	was, s := t.from.Date(old), t.to.spanOf(inRange(day))
	if was.Column < 0 {
		return day
	}
	column := sameWeekday(was, s.week)
	for distance := range Day(2 * len(s.week)) {
		for _, near := range [...]Day{day + distance, day - distance} {
			if t.to.Date(near).Column == column && allowed(near) {
				return near
			}
		}
	}
	return day
}

// sameWeekday finds a date's weekday in an edited week: by its name, or else by its place.
func sameWeekday(date Date, week []string) (column int) {
	column = min(date.Column, len(week)-1)
	if i := slices.Index(week, date.Weekday); week[column] != date.Weekday && i >= 0 {
		return i
	}
	return column
}
