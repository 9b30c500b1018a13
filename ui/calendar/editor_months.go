package calendar

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model/calendar"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

func (e *editor) months() section {
	return section{
		head:  w.Small(`A festival's days are outside the week. Leap years are written "4", "400, not 100, 4" or "8 from 3".`).Wrap(),
		count: len(e.Months), row: e.month, noun: "a month", add: func() { e.insertMonth(len(e.Months)) },
	}
}

func (e *editor) month(i int) w.Node {
	m, key := &e.Months[i], fmt.Sprintf("Month %d's ", i+1)
	rows := w.Column(w.Row(
		e.input(key+"name", "Name", form.Line(&m.Name)).Share(4),
		e.input(key+"days", "Days", form.Int(&m.Days, 0, calendar.MaxYearDays)).Size(60, 0), w.Small("days"),
		e.input(key+"years", "Every year", yearsValue(&m.Years)).Share(3),
		e.toggle("Festival", &m.Festival).Size(92, 26).Named(key+"festival"),
		w.Glyph("ellipsis", key+"menu", func() { e.monthMenu(i) }),
	).Gap(6)).Gap(4)
	for n := range m.LeapDays {
		rows.Add(e.leapDay(m, n, fmt.Sprintf("%sleap day %d: ", key, n+1)))
	}
	if len(m.Weekdays) > 0 || m.StartsOn > 0 || m.NumberOffset != 0 {
		e.unfolded[key] = true
	}
	return rows.Add(w.If(e.unfolded[key], detail(w.Flow(
		w.Small("Its own week"), e.input(key+"week", "The usual; or names, with commas", weekValue(&m.Weekdays)).Size(230, 0),
		w.Row(w.Small("starts on weekday"), e.input(key+"first weekday", "Any", form.Amount(&m.StartsOn, 1, calendar.MaxWeekdays)).Size(52, 0)),
		w.Row(w.Small("add to day numbers"), e.input(key+"offset", "0", form.Amount(&m.NumberOffset, -calendar.MaxYearDays, calendar.MaxYearDays)).Size(52, 0)),
	).Grow())))
}

// weekValue is a list of weekdays in which, unlike a form's list, a name may come twice.
func weekValue(week *[]string) form.Value {
	return form.Func{Get: func() string { return strings.Join(*week, ", ") }, Put: func(text string) error {
		*week = nil
		for name := range strings.SplitSeq(text, ",") {
			if name = strings.TrimSpace(name); name != "" {
				*week = append(*week, name)
			}
		}
		return nil
	}}
}

func (e *editor) monthMenu(i int) {
	m := &e.Months[i]
	items := []w.Item{
		{Label: "Add a leap day", Icon: "plus", Do: e.changing(func() {
			m.LeapDays = append(m.LeapDays, calendar.LeapDay{Days: 1, Years: calendar.LeapRule{{Every: 4}}})
		})},
		{Label: "Its own week or numbers", Icon: "calendar-days", Do: func() { e.unfolded[fmt.Sprintf("Month %d's ", i+1)] = true }},
		{Label: "Insert a month after it", Icon: "plus", Do: e.changing(func() { e.insertMonth(i + 1) })},
	}
	if i > 0 {
		items = append(items, w.Item{Label: "Move up", Icon: "chevron-up", Do: e.changing(func() { e.raiseMonth(i) })})
	}
	if i+1 < len(e.Months) {
		items = append(items, w.Item{Label: "Move down", Icon: "chevron-down", Do: e.changing(func() { e.raiseMonth(i + 1) })})
	}
	if len(e.Months) > 1 {
		items = append(items, w.Item{Label: "Remove", Icon: "trash-2", Do: e.changing(func() { e.removeMonth(i) })})
	}
	e.Win.Menu(240, items...)
}

func (e *editor) leapDay(m *calendar.Month, n int, key string) w.Node {
	l := &m.LeapDays[n]
	outside := w.Switch("Outside the week", l.Festival, e.changing(func() {
		l.Festival, l.Unnumbered, l.After = !l.Festival, false, 0
		if l.Festival {
			l.After = m.Days
		}
	}))
	return detail(
		w.Flow(
			w.Small("Leap days"), e.input(key+"days", "", form.Int(&l.Days, -calendar.MaxYearDays, calendar.MaxYearDays)).Size(48, 0),
			w.Small("in years"), e.input(key+"years", "Every year", yearsValue(&l.Years)).Size(130, 0),
			e.input(key+"name", "No name", form.Line(&l.Name)).Size(130, 0), outside,
			w.If(l.Festival, w.Row(w.Small("after day"), e.input(key+"after", "", form.Int(&l.After, 0, calendar.MaxYearDays)).Size(52, 0))),
			w.If(l.Festival, e.toggle("Has no number", &l.Unnumbered)),
			w.If(m.Festival && !l.Festival, e.toggle("The week runs on through it", &l.MovesWeek)),
		).Grow(),
		w.Glyph("x", key+"remove", e.changing(func() { m.LeapDays = slices.Delete(m.LeapDays, n, n+1) })),
	)
}

func (e *editor) week() section {
	shift := func(by int) func() {
		return e.changing(func() { e.FirstWeekday = (e.FirstWeekday + by + len(e.Weekdays)) % len(e.Weekdays) })
	}
	return section{
		head: w.Flow(
			e.toggle("Every month begins a new week", &e.WeekRestarts),
			w.If(!e.WeekRestarts, w.Quiet("chevron-left", "Today is a weekday earlier", shift(-1))),
			w.If(!e.WeekRestarts, w.Quiet("chevron-right", "A weekday later", shift(1))),
		),
		count: len(e.Weekdays), noun: "a weekday", add: func() { e.Weekdays = append(e.Weekdays, fmt.Sprint("Weekday ", len(e.Weekdays)+1)) },
		row: func(i int) w.Node {
			key := fmt.Sprint("Weekday ", i+1)
			return w.Row(e.input(key, "Name", form.Line(&e.Weekdays[i])).Grow(), w.If(len(e.Weekdays) > 1, w.Glyph("x", "Remove "+key, e.changing(func() {
				e.Weekdays = slices.Delete(e.Weekdays, i, i+1)
				e.FirstWeekday %= len(e.Weekdays)
			}))))
		},
	}
}
