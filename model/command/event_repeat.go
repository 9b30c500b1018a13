package command

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

func endOf(e model.Event) *form.Maybe[calendar.Day] {
	last, ends := e.Repeat.Until(e.First)
	return &form.Maybe[calendar.Day]{Value: last, Given: ends}
}

func byMonth(r calendar.Repeat) bool { return r.Unit == calendar.Monthly || r.Unit == calendar.Yearly }

// repeatFields say all that a repeat can. Its end is kept apart as a date until the first day is settled.
func repeatFields(s model.Scene, e *model.Event, until *form.Maybe[calendar.Day]) []form.Field {
	cal, r := s.Campaign.Calendar, &e.Repeat
	return []form.Field{
		{Key: "repeat", Label: "Repeats", Options: repeats(cal), Value: repeatValue(r, until)},
		{Key: "every", Label: "If it repeats, every", Hint: "1", Value: form.Amount(&r.Every, 1, calendar.MaxEveryDays)},
		{Key: "until", Label: "Until", Hint: "For ever, or a last date", Value: form.Optional(until, DateValue(s)), More: !until.Given},
		{Key: "nth", Label: "If monthly or yearly, on", Options: nths(cal, r.Nth), Value: form.Amount(&r.Nth, -calendar.MaxYearDays, calendar.MaxYearDays)},
		{Key: "weekday", Label: "Weekday", Options: weekdays(cal), Value: form.Func{
			Get: func() string { return "" },
			Put: func(name string) error { return moveToWeekday(cal, e, name) },
		}},
		{Key: "by_week", Label: "Count the month's weeks, not its weekdays", Value: form.Bool(&r.ByWeek), More: !r.ByWeek},
		{Key: "exact", Label: "Only where that very day exists, festivals included", Value: form.Bool(&r.Exact), More: !r.Exact},
	}
}

// settleRepeat gives a repeat its end, and refuses what its unit can't use.
func settleRepeat(e *model.Event, until form.Maybe[calendar.Day]) error {
	r := &e.Repeat
	if r.Within = 0; until.Given {
		r.Within = int(until.Value-e.First) + 1
	}
	r.ByWeek = r.ByWeek && r.Nth != 0
	const needsUnit = "say what it repeats by: days, weeks, months or years"
	switch {
	case r.Unit == calendar.Once && r.Every > 0:
		return form.Errorf("every", needsUnit)
	case r.Unit == calendar.Once && until.Given:
		return form.Errorf("until", needsUnit)
	case until.Given && r.Within < 1:
		return form.Errorf("until", "this is before the event's first day")
	case r.Nth != 0 && !byMonth(*r):
		return form.Errorf("nth", "this is for an event that repeats by months or years")
	}
	return nil
}

// nths offers as many weekdays as the longest month has, within reason, and the event's own.
func nths(cal *calendar.Calendar, own int) []form.Option {
	const most = 60
	longest := slices.MaxFunc(cal.Definition().Months, func(a, b calendar.Month) int { return cmp.Compare(a.Days, b.Days) })
	var counts []int
	for nth := range min(longest.Days/cal.WeekLength()+1, most) {
		counts = append(counts, nth+1)
	}
	if counts = append(counts, calendar.Last, calendar.Last-1); own != 0 && !slices.Contains(counts, own) {
		counts = append(counts, own)
	}
	options := []form.Option{{Label: "Its date"}}
	for _, nth := range counts {
		options = append(options, form.Option{Value: strconv.Itoa(nth), Label: form.Capital(calendar.NthName(nth))})
	}
	return options
}

func weekdays(cal *calendar.Calendar) []form.Option {
	options := []form.Option{{Label: "That of its date"}}
	for _, name := range cal.WeekdayNames() {
		options = append(options, form.Option{Value: name, Label: name})
	}
	return options
}

// moveToWeekday moves an event's first day on to a weekday or, to keep a yearly one in its month, back.
func moveToWeekday(cal *calendar.Calendar, e *model.Event, name string) error {
	if name == "" {
		return nil
	}
	if byMonth(e.Repeat) && e.Repeat.Nth == 0 {
		return fmt.Errorf("say which %s of the month, such as the 4th or the last", name)
	}
	for _, step := range [...]calendar.Day{1, -1} {
		for day := e.First; cal.SameMonth(e.First, day) || e.Repeat.Unit != calendar.Yearly && step > 0 && day < e.First+2*calendar.MaxWeekdays; day += step {
			if cal.Date(day).Weekday == name {
				e.First = day
				return nil
			}
		}
	}
	return fmt.Errorf("%s has no %s", cal.Month(e.First).Title, name)
}

// phaseName names a moon's phase for the repeat field. The number tells apart
// phases that share a name.
func phaseName(moon, phase int) string { return fmt.Sprintf("moon %d phase %d", moon+1, phase+1) }

func repeats(cal *calendar.Calendar) []form.Option {
	options := []form.Option{
		{Label: "Never"},
		{Value: string(calendar.Daily), Label: "Daily"},
		{Value: string(calendar.Weekly), Label: "Weekly"},
		{Value: string(calendar.Monthly), Label: "Monthly"},
		{Value: string(calendar.Yearly), Label: "Yearly"},
	}
	for _, moon := range cal.Moons(0) {
		for p, phase := range cal.PhaseNames(moon.Index) {
			options = append(options, form.Option{Value: phaseName(moon.Index, p), Label: moon.Moon + ": " + phase})
		}
	}
	return options
}

// repeatValue drops what the new unit has no use for.
func repeatValue(r *calendar.Repeat, until *form.Maybe[calendar.Day]) form.Value {
	get := func() string {
		if r.Unit == calendar.Lunar {
			return phaseName(r.Moon, r.Phase)
		}
		return string(r.Unit)
	}
	return form.Func{Get: get, Put: func(text string) error {
		if text == get() {
			return nil
		}
		was := *r
		switch *r = (calendar.Repeat{Unit: calendar.Unit(text), Every: r.Every}); {
		case r.Unit == calendar.Once:
			r.Every, until.Given = 0, false
		case byMonth(*r):
			r.Nth, r.ByWeek, r.Exact = was.Nth, was.ByWeek, was.Exact
		}
		if part := strings.Fields(text); len(part) == 4 {
			moon, _ := strconv.Atoi(part[1])
			phase, _ := strconv.Atoi(part[3])
			*r = calendar.Repeat{Unit: calendar.Lunar, Moon: moon - 1, Phase: phase - 1}
		}
		return nil
	}}
}
