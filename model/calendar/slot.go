package calendar

// slot is what stands at one position in a month.
type slot struct {
	// number is the day's number before the month's offset, and regular its
	// place among the regular days, both from 1. A day that lacks one has that
	// of the last day before it to have one.
	number, regular int
	// festival is set on a festival leap day.
	festival *leapDay
}

func (s slot) numbered() bool { return s.festival == nil || !s.festival.Unnumbered }

// slot describes the day at a position, from 1.
func (s *span) slot(position int) slot {
	at := slot{number: position, regular: position}
	passed := 0
	for i := range s.leapDays {
		l := &s.leapDays[i]
		if !l.Festival || !l.years.picks(s.year) {
			continue
		}
		passed++
		place := min(l.After, s.regular) + passed
		if place > position {
			break
		}
		at.regular--
		if l.Unnumbered {
			at.number--
		}
		if place == position {
			at.festival = l
		}
	}
	return at
}

// find returns the first position, at or after start, whose slot is wanted.
// Only leap days can push a day along from start, so it looks no further.
func (s *span) find(start int, wanted func(slot) bool) (position int, ok bool) {
	if start < 1 || start > s.size.days {
		return 0, false
	}
	for p := start; p <= min(start+len(s.leapDays), s.size.days); p++ {
		if wanted(s.slot(p)) {
			return p, true
		}
	}
	return 0, false
}

func (s *span) findNumber(number int) (position int, ok bool) {
	return s.find(number, func(at slot) bool { return at.number == number && at.numbered() })
}

func (s *span) findRegular(regular int) (position int, ok bool) {
	return s.find(regular, func(at slot) bool { return at.regular == regular && at.festival == nil })
}

func (s *span) findFestival(l *leapDay) (position int, ok bool) {
	return s.find(min(l.After, s.regular)+1, func(at slot) bool { return at.festival == l })
}

// name is that of the leap day in a slot, if it has one.
func (s *span) name(at slot) string {
	if at.festival != nil {
		return at.festival.Name
	}
	end := s.Days
	for i := 0; i < len(s.leapDays) && at.regular > end; i++ {
		if l := &s.leapDays[i]; !l.Festival && l.years.picks(s.year) {
			if end += l.Days; at.regular <= end {
				return l.Name
			}
		}
	}
	return ""
}
