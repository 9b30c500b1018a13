package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const maxDateLength = 1024

const dayPattern = `(-?\d+)(?:st|nd|rd|th|\.)?`

var (
	numericDate = regexp.MustCompile(`^(-?\d+)[-/](\d+)[-/](\d+)$`)
	yearLast    = regexp.MustCompile(`^(.+) (-?\d+)$`)
	dayFirst    = regexp.MustCompile(`^(?:the )?` + dayPattern + ` (.+)$`)
	dayLast     = regexp.MustCompile(`^(.+) ` + dayPattern + `$`)
)

// Parse reads a date such as "14 Harvest 1204", "Harv 14th, 1204", "Midwinter
// 1204" or "1204-9-14" (year, place in the list of months, day), in any case. A
// weekday in front is ignored, so that the GM can change just the number in a
// date that Format wrote. Text that could mean two days is refused. A year
// without its era's name is in the last era.
func (c *Calendar) Parse(text string) (Day, error) { return c.parse(text, len(c.eras)-1) }

// ParseNear is Parse, but a year without its era's name is in the era of today.
func (c *Calendar) ParseNear(text string, today Day) (Day, error) {
	return c.parse(text, c.eraOf(today))
}

func (c *Calendar) parse(text string, era int) (Day, error) {
	if len(text) > maxDateLength {
		return 0, fmt.Errorf("that is too long for a date: write it like %q", c.example())
	}
	folded := fold(text)
	found := c.read(folded, era, func(label, name string) bool { return label == name })
	if len(found.days) == 0 && found.problem == nil {
		found = c.read(folded, era, strings.HasPrefix)
	}
	for _, day := range found.days {
		if len(found.days) == 1 || fold(c.Format(day)) == folded {
			return day, nil
		}
	}
	switch {
	case len(found.days) > 1:
		return 0, fmt.Errorf("%q could be %s or %s", text, c.Format(found.days[0]), c.Format(found.days[1]))
	case found.problem != nil:
		return 0, found.problem
	}
	return 0, fmt.Errorf("%q is not a date in this calendar: write it like %q", text, c.example())
}

func (c *Calendar) example() string {
	day, _ := c.nearestWeekday(Day(c.yearStart(1204).days), 1)
	return c.Short(day) + " 1204"
}

// readings gathers every day that a text could mean. Names may hold numbers
// ("Month 1", a weekday called "1st"), so no one way of splitting it will do.
type readings struct {
	*Calendar
	matches func(label, name string) bool
	era     int // that years are being read in
	days    []Day
	// problem says why a text that looked like a date was not one.
	problem error
}

func (c *Calendar) read(text string, era int, matches func(label, name string) bool) readings {
	r := readings{Calendar: c, matches: matches, era: era}
	r.readAfterWeekday(text)
	for i, e := range c.eras {
		if rest, ok := strings.CutSuffix(text, " "+fold(e.Name)); ok {
			r.era = i
			r.readAfterWeekday(rest)
		}
	}
	return r
}

func (r *readings) readAfterWeekday(text string) {
	r.readDate(text)
	for _, weekday := range r.WeekdayNames() {
		if rest, ok := strings.CutPrefix(text, fold(weekday)+" "); ok {
			r.readDate(rest)
		}
	}
}

// WeekdayNames lists each name once: the usual week's, and then those of months with their own.
func (c *Calendar) WeekdayNames() (names []string) {
	listed := map[string]bool{}
	for i := -1; i < len(c.months); i++ {
		week := c.def.Weekdays
		if i >= 0 {
			week = c.months[i].Weekdays
		}
		for _, name := range week {
			if !listed[name] {
				names, listed[name] = append(names, name), true
			}
		}
	}
	return names
}

func (r *readings) readDate(text string) {
	if m := numericDate.FindStringSubmatch(text); m != nil {
		r.addNumbered(number(m[1]), number(m[2])-1, number(m[3]))
	}
	m := yearLast.FindStringSubmatch(text)
	if m == nil {
		return
	}
	rest, year := m[1], number(m[2])
	r.readFestival(year, rest)
	if m := dayFirst.FindStringSubmatch(rest); m != nil {
		r.readMonth(year, m[2], number(m[1]))
		if name, ok := strings.CutPrefix(m[2], "of "); ok {
			r.readMonth(year, name, number(m[1]))
		}
	}
	if m := dayLast.FindStringSubmatch(rest); m != nil {
		r.readMonth(year, m[1], number(m[2]))
	}
}

// number reads digits. Too many give the largest int, which is then refused as
// a year, month or day like any other that is too large.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (r *readings) readMonth(year int, name string, day int) {
	for i := range r.months {
		if r.matches(fold(r.months[i].label), name) {
			r.addNumbered(year, i, day)
		}
	}
}

func (r *readings) readFestival(year int, name string) {
	for i := range r.months {
		m := &r.months[i]
		if m.Festival && r.matches(fold(m.label), name) {
			r.add(year, i, func(s *span) (int, error) {
				if s.size.days > 1 {
					return 0, fmt.Errorf("say which day of %s: it is %s long", m.label, count(s.size.days, "day"))
				}
				return 1, nil
			})
		}
		for j := range m.leapDays {
			if l := &m.leapDays[j]; l.Unnumbered && r.matches(fold(l.label), name) {
				r.add(year, i, func(s *span) (int, error) {
					if position, ok := s.findFestival(l); ok {
						return position, nil
					}
					return 0, fmt.Errorf("the year %d has no %s", year, l.label)
				})
			}
		}
	}
}

func (r *readings) addNumbered(year, month, day int) {
	r.add(year, month, func(s *span) (int, error) {
		if position, ok := s.findNumber(day - s.NumberOffset); ok {
			return position, nil
		}
		return 0, r.noSuchDay(s, day)
	})
}

func (r *readings) add(year, month int, find func(*span) (position int, err error)) {
	s, err := r.existingSpan(r.unbroken(year, r.era), month)
	if err != nil {
		r.problem = err
		return
	}
	position, err := find(&s)
	if err == nil && r.eraAt(&s, position) != r.era {
		err = fmt.Errorf("that day is outside the era %s: it is written %q", r.eras[r.era].Name, r.Format(s.day(position)))
	}
	if err != nil {
		r.problem = err
	} else if day := s.day(position); !slices.Contains(r.days, day) {
		r.days = append(r.days, day)
	}
}
