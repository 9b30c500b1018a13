package calendar

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/model/calendar"
)

func (r *fantasyReader) addMonth(m fantasyMonth, index int) error {
	month := calendar.Month{Name: m.Name.nameOr("Month", index), Days: int(m.Days), Festival: m.Type == "intercalary"}
	if m.Interval > 1 {
		month.Years = calendar.LeapRule{{Every: int(m.Interval), Offset: int(m.Offset)}}
	}
	if week := weekdayNames(m.Week); len(week) > 0 && !month.Festival && !slices.Equal(week, r.def.Weekdays) {
		if !r.def.WeekRestarts {
			return wouldShiftDates("month", month.Name, "has a week of its own while weeks run on from month to month")
		}
		month.Weekdays = week
	}
	r.def.Months = append(r.def.Months, month)
	return nil
}

func (r *fantasyReader) addLeapDay(l fantasyLeapDay, index int) error {
	name := l.Name.nameOr("Leap day", index)
	if l.Month < 0 || int(l.Month) >= len(r.def.Months) {
		r.skipBecause("leap day", name, errors.New("its month is not in the calendar"))
		return nil
	}
	month := &r.def.Months[l.Month]
	festival := bool(l.Intercalary) && !month.Festival
	switch {
	case bool(l.AddsWeekday) && !festival && !month.Festival:
		return wouldShiftDates("leap day", name, "adds a day to its month's week")
	case bool(l.RemovesDay || l.RemovesWeekday):
		return wouldShiftDates("leap day", name, "removes a day")
	}
	years, err := l.rule()
	if err != nil {
		return fmt.Errorf("the leap day %q: %w", name, err)
	}
	if len(month.Years) > 0 {
		r.countByOccurrence(years, month.Years[0])
	}
	day := calendar.LeapDay{Name: name, Days: 1, Years: years, Festival: festival}
	if festival {
		day.After, day.Unnumbered = max(int(l.After), 0), bool(l.Unnumbered)
	}
	month.LeapDays = append(month.LeapDays, day)
	return nil
}

// rule reads an interval such as "400,!100,4".
func (l fantasyLeapDay) rule() (calendar.LeapRule, error) {
	var rule calendar.LeapRule
	for part := range strings.SplitSeq(string(l.Interval), ",") {
		digits := strings.TrimLeft(part, "!+ ")
		marks := part[:len(part)-len(digits)]
		n, ok := scalar(digits).whole()
		if !ok || len(rule) > calendar.MaxLeapTerms {
			return nil, fmt.Errorf("its interval %q can't be read", l.Interval.name())
		}
		term := calendar.LeapTerm{Every: n, Offset: int(l.Offset), Not: strings.Contains(marks, "!")}
		if l.Cyclic {
			term.Every, term.Offset = int(l.Offset), n
		} else if strings.Contains(marks, "+") {
			term.Offset = 0
		}
		rule = append(rule, term)
	}
	return rule, nil
}

// countByOccurrence restates in years a rule that counts the occurrences of a
// leap month. The month's first occurrence has the number of the first year.
func (r *fantasyReader) countByOccurrence(rule calendar.LeapRule, month calendar.LeapTerm) {
	first := r.firstYear() + wrap(month.Offset-r.firstYear(), month.Every)
	for i := range rule {
		rule[i].Offset = first + (rule[i].Offset-r.firstYear())*month.Every
		rule[i].Every *= month.Every
	}
}
