package calendar

import (
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// window is the days on which a repeat may begin. Either end may be open.
type window struct{ from, to form.Maybe[calendar.Day] }

func (w *window) notBefore(day calendar.Day) { w.from = form.Some(max(day, w.from.Or(day))) }
func (w *window) notAfter(day calendar.Day)  { w.to = form.Some(min(day, w.to.Or(day))) }

// yearEnds are the first and last days of a year. A year 0 that the calendar lacks lies, empty, before year 1.
func (d *draft) yearEnds(year int) (first, last calendar.Day, err error) {
	if year == 0 && !d.def.YearZero {
		return 0, -1, nil
	}
	first, err = d.countTo(year, 0, 1)
	_, last = d.cal.Year(first)
	return first, last, err
}

// startAt makes the searches for a first day begin no later than a window does, until the next call.
func (d *draft) startAt(w window) {
	d.earliest = w.from
	if w.to.Given && !w.from.Given {
		d.earliest = form.Some(min(w.to.Value, d.today))
	}
}

// confine keeps an event to a window. One that falls there just once no longer repeats.
func (d *draft) confine(e Event, w window) (Event, error) {
	if !w.from.Given && !w.to.Given {
		return e, nil
	}
	first, comes := d.cal.Next(e.Repeat, e.First, w.from.Or(e.First))
	if !comes || first > w.to.Or(first) {
		return e, errNeverFalls
	}
	if e.First = first; w.to.Given && e.Repeat.Unit != calendar.Once {
		e.Repeat.Within = int(w.to.Value-first) + 1
		if _, again := d.cal.Next(e.Repeat, first, first+1); !again {
			e.Repeat = calendar.Repeat{}
		}
	}
	return e, nil
}

// numbers is a run of months or days. Either end may be open.
type numbers struct{ from, to form.Maybe[int] }

func (n numbers) given() bool { return n.from.Given || n.to.Given }

// each lists a run of months, or just anyMonth if it is open.
func (n numbers) each(months int) (each []int) {
	if !n.given() {
		return []int{anyMonth}
	}
	for month := max(n.from.Value, 0); month <= min(n.to.Or(months), months-1); month++ {
		each = append(each, month)
	}
	return each
}
