package calendar

import (
	"slices"
	"strings"

	"bivouac/model/calendar"
	"bivouac/model/form"
)

// fantasyBounds is what an event's comparisons say of its months, its day numbers and its time.
type fantasyBounds struct {
	window
	months, days numbers
}

// bounds reads the tests that compare a year, month, day, date or epoch, and returns the rest.
func (r *fantasyReader) bounds(tests allOf) (b fantasyBounds, rest allOf, err error) {
	for _, test := range tests {
		subject, operator, _ := strings.Cut(test.kind, " ")
		if !slices.Contains([]string{"Year", "Month", "Day", "Date", "Epoch"}, subject) || !slices.Contains([]string{"0", "2", "3", "4", "5"}, operator) {
			rest = append(rest, test)
			continue
		}
		first, last, err := r.extent(subject, allOf{test})
		if err != nil {
			return b, nil, err
		}
		from, to := compare(operator, first, last)
		switch subject {
		case "Month":
			b.months.narrow(from, to)
		case "Day":
			b.days.narrow(from, to)
		default:
			if from.Given {
				b.notBefore(calendar.Day(from.Value))
			}
			if to.Given {
				b.notAfter(calendar.Day(to.Value))
			}
		}
	}
	return b, rest, nil
}

// extent is the value of one test: a month or a day number, or else the first and last days of a time.
func (r *fantasyReader) extent(subject string, test allOf) (first, last int, err error) {
	value := func(i int) int { return test.number(test[0].kind, i) }
	switch n := value(0); {
	case n == notANumber:
		return 0, 0, errConditions
	case subject == "Year":
		from, to, err := r.yearEnds(n)
		return int(from), int(to), err
	case subject == "Date":
		day, err := r.cal.DayOf(n, value(1), value(2))
		return int(day), int(day), err
	case subject == "Epoch":
		return int(r.epoch) + n, int(r.epoch) + n, nil
	default:
		return n, n, nil
	}
}

// compare gives the ends of what passes a comparison with the values from first to last.
func compare(operator string, first, last int) (from, to form.Maybe[int]) {
	switch operator {
	case "2": // is, or is later than
		return form.Some(first), to
	case "3": // is, or is earlier than
		return from, form.Some(last)
	case "4": // is later than
		return form.Some(last + 1), to
	case "5": // is earlier than
		return from, form.Some(first - 1)
	}
	return form.Some(first), form.Some(last)
}

func (n *numbers) narrow(from, to form.Maybe[int]) {
	if from.Given {
		n.from = form.Some(max(from.Value, n.from.Or(from.Value)))
	}
	if to.Given {
		n.to = form.Some(min(to.Value, n.to.Or(to.Value)))
	}
}

// take parts the tests of some kinds from the rest.
func (tests allOf) take(kinds ...string) (taken, rest allOf) {
	for _, test := range tests {
		if slices.Contains(kinds, test.kind) {
			taken = append(taken, test)
		} else {
			rest = append(rest, test)
		}
	}
	return taken, rest
}
