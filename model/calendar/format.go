package calendar

import (
	"fmt"
	"strconv"
	"strings"
)

// Format writes a date in full, as "Thirdday, 14 Harvest 1204". Parse reads it back.
func (c *Calendar) Format(day Day) string {
	date := c.Date(day)
	text := c.Short(day) + " " + c.YearName(day)
	if date.Weekday == "" {
		return text
	}
	return date.Weekday + ", " + text
}

// Short writes the day and month, as "14 Harvest". A one-day festival goes by
// its name alone.
func (c *Calendar) Short(day Day) string {
	day = inRange(day)
	s := c.spanOf(day)
	at := s.slot(s.position(day))
	switch {
	case !at.numbered():
		return at.festival.label
	case s.Festival && s.size.days == 1:
		return s.label
	}
	return strconv.Itoa(at.number+s.NumberOffset) + " " + s.label
}

// labelMonths numbers the months and unnumbered days that share a name, since
// their dates could not otherwise be told apart.
func (c *Calendar) labelMonths() {
	var labels []*string
	for i := range c.months {
		m := &c.months[i]
		m.label = strings.TrimSpace(m.Name)
		labels = append(labels, &m.label)
		for j := range m.leapDays {
			if l := &m.leapDays[j]; l.Unnumbered {
				l.label = strings.TrimSpace(l.Name)
				labels = append(labels, &l.label)
			}
		}
	}
	uses := map[string]int{}
	for _, label := range labels {
		uses[fold(*label)]++
	}
	for _, label := range labels {
		name := *label
		for n := 1; uses[fold(*label)] > 1 || n > 1 && uses[fold(*label)] > 0; n++ {
			*label = fmt.Sprintf("%s (%d)", name, n)
		}
		uses[fold(*label)] = 1
	}
}

// fold drops the differences that a typist shouldn't have to care about.
func fold(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " ")), " ")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
