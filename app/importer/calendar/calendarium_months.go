package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bivouac/model/calendar"
)

func (r *calendariumReader) addMonths() error {
	static := &r.file.Static
	if len(static.Months) > calendar.MaxMonths || len(static.LeapDays) > calendar.MaxLeapDays {
		return fmt.Errorf("a calendar has at most %d months and %d leap days", calendar.MaxMonths, calendar.MaxLeapDays)
	}
	months := make([]calendar.Month, len(static.Months))
	for i, m := range static.Months {
		months[i] = calendar.Month{Name: m.Name.nameOr("Month", i), Days: int(m.Days), Festival: m.Type == "intercalary"}
		if m.Interval > 1 {
			months[i].Years = calendar.LeapRule{{Every: int(m.Interval), Offset: r.leapOffset(m.Offset)}}
		}
	}
	for i, l := range static.LeapDays {
		name := l.Name.nameOr("Leap day", i)
		years, err := l.rule(r.leapOffset(l.Offset))
		switch {
		case err != nil:
			return fmt.Errorf("the leap day %q: %w", name, err)
		case l.Month < 0 || int(l.Month) >= len(months):
			r.skipBecause("leap day", name, errors.New("its month is not in the calendar"))
		case len(years) == 0:
			r.skipBecause("leap day", name, errors.New("no year has it"))
		default:
			r.addLeapDay(&months[l.Month], l, calendar.LeapDay{Name: name, Days: 1, Years: years})
		}
	}
	for i, m := range months {
		if m.Days == 0 && m.LeapDays == nil {
			r.skipBecause("month", m.Name, errors.New("it never has any days"))
			continue
		}
		r.def.Months, r.kept = append(r.def.Months, m), append(r.kept, i)
	}
	return nil
}

// leapOffset allows for the source dividing the year as written, where our rules
// see -1 as 0. The side of zero that today is on comes out right.
func (r *calendariumReader) leapOffset(offset whole) int {
	if r.file.Now.year() < 0 {
		offset++
	}
	return int(offset)
}

func (r *calendariumReader) addLeapDay(m *calendar.Month, l calendariumLeapDay, day calendar.LeapDay) {
	after, old := m.Days, r.file.isPredecessor()
	if l.After != nil && (*l.After > 0 || old && *l.After == 0) {
		after = int(*l.After)
	}
	switch {
	case m.Festival:
		day.MovesWeek = !bool(l.Intercalary)
	case bool(l.Intercalary):
		day.Festival, day.After, day.Unnumbered = true, after, old && !bool(l.Numbered)
	case after < m.Days:
		day.Name = "" // it would land on the month's last day
	}
	m.LeapDays = append(m.LeapDays, day)
}

// rule restates a leap day's terms as a rule in which the first match decides. Whether a
// year is picked depends only on which terms divide it, so it is enough to go through
// the divisors of their period, and put a new term in front wherever the rule so far is wrong.
func (l calendariumLeapDay) rule(offset int) (calendar.LeapRule, error) {
	terms := slices.DeleteFunc(slices.Clone(l.Terms), func(t calendariumTerm) bool { return t.Every < 1 })
	slices.SortStableFunc(terms, func(a, b calendariumTerm) int { return cmp.Compare(a.Every, b.Every) })
	period := 1
	for _, term := range terms {
		for step := period; period%int(term.Every) != 0 && period <= calendar.MaxLeapCycle; {
			period += step
		}
	}
	if period > calendar.MaxLeapCycle || len(terms) > calendar.MaxLeapTerms {
		return nil, fmt.Errorf("a leap rule has at most %d parts, and repeats within %d years", calendar.MaxLeapTerms, calendar.MaxLeapCycle)
	}
	var rule calendar.LeapRule
	for n := 1; n <= period; n++ {
		if period%n != 0 {
			continue
		}
		if leaps := admits(terms, whole(n)); leaps != (len(rule) > 0 && rule.Picks(n+offset)) {
			rule = slices.Insert(rule, 0, calendar.LeapTerm{Every: n, Offset: offset, Not: !leaps})
		}
	}
	return rule, nil
}

// admits is Calendarium's test of a year, against terms in ascending order.
func admits(terms []calendariumTerm, year whole) bool {
	for i, term := range terms {
		divides, excluded := year%term.Every == 0, i+1 < len(terms) && bool(terms[i+1].Exclusive) && year%terms[i+1].Every == 0
		if bool(term.Exclusive) && i == 0 && !divides || !bool(term.Exclusive) && divides && !excluded {
			return true
		}
	}
	return false
}
