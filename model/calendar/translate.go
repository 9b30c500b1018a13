package calendar

import "slices"

// Translation finds the days of one calendar in an edited version of it.
type Translation struct {
	from, to *Calendar
	months   []int // each old month's new index, or -1 if it is gone
	named    int   // how many of them were found by name
}

// Translate matches up two calendars' months by name. One whose name is gone is
// taken to have been renamed, if a new name stands where it did.
func Translate(from, to *Calendar) Translation {
	t := Translation{from: from, to: to, months: slices.Repeat([]int{-1}, len(from.months))}
	taken := make([]bool, len(to.months))
	for i, old := range from.months {
		for j, m := range to.months {
			if m.Name == old.Name && !taken[j] {
				t.months[i], taken[j] = j, true
				t.named++
				break
			}
		}
	}
	next := 0
	for i := range t.months {
		if t.months[i] < 0 && next < len(taken) && !taken[next] {
			t.months[i], taken[next] = next, true
		}
		if t.months[i] >= 0 {
			next = t.months[i] + 1
		}
	}
	return t
}

// Akin reports whether most of the months have kept their names.
func (t Translation) Akin() bool { return 2*t.named > len(t.months) }

// Day finds the day with the same year, month and number. If there is none, it
// gives the last one before where that would be.
func (t Translation) Day(day Day) (found Day, exact bool) { return t.find(t.from.Date(day)) }

func (t Translation) find(date Date) (found Day, exact bool) {
	if month := t.months[date.Month]; month >= 0 {
		date.Month = month
		return t.to.Find(date)
	}
	year := t.to.countedYear(date.Year)
	for _, month := range slices.Backward(t.months[:date.Month]) {
		if month >= 0 {
			s := t.to.spanAt(year, month)
			return s.last(), false
		}
	}
	return Day(t.to.yearStart(year).days - 1), false
}

// Find is the day that goes by a date's year, month and number, or the last before
// where that would be. Unlike a position, a number outlasts a new unnumbered day.
func (c *Calendar) Find(date Date) (found Day, exact bool) {
	s := c.spanAt(c.countedYear(date.Year), date.Month)
	if date.Year == 0 && !c.def.YearZero {
		return Day(c.yearStart(1).days - 1), false
	}
	if date.Day <= s.size.days {
		if there := c.dateIn(&s, date.Day); there.Number == date.Number && (date.Number != 0 || there.Name == date.Name) {
			return s.day(date.Day), true
		}
	}
	for i := range s.leapDays {
		if l := &s.leapDays[i]; date.Number == 0 && l.Unnumbered && l.Name == date.Name {
			if position, ok := s.findFestival(l); ok {
				return s.day(position), true
			}
		}
	}
	if position, ok := s.findNumber(date.Number - s.NumberOffset); ok {
		return s.day(position), true
	}
	if date.Number == 0 && date.Day <= s.size.days && !s.slot(date.Day).numbered() {
		return s.day(date.Day), true // it has a new name
	}
	return min(s.day(date.Day-1), s.last()), false
}

// SameMonth reports whether two days are in one month of one year.
func (c *Calendar) SameMonth(a, b Day) bool {
	s := c.spanOf(inRange(a))
	return s.first() <= b && b <= s.last()
}
