package command

import (
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// Wait passes minutes within a watch (S1).
type Wait struct {
	model.Unseen
	Minutes int
}

// Fields are the minutes.
func (c *Wait) Fields(model.Scene) []form.Field {
	if c.Minutes == 0 {
		c.Minutes = 10
	}
	return []form.Field{{Key: "minutes", Label: "Minutes", Value: form.Int(&c.Minutes, 1, int(model.Day)), Required: true}}
}

// Run passes them.
func (c *Wait) Run(t *model.Turn) {
	t.Label = "passing " + model.Time(c.Minutes).Length()
	t.Wait("S1", "", model.Time(c.Minutes))
}

// DateValue is a field's value for a date of the campaign's calendar. One without
// a year is the next such day, from the party's today.
func DateValue(s model.Scene) func(*calendar.Day) form.Value {
	cal, today := s.Campaign.Calendar, s.Campaign.Date(s.Party.Now)
	return func(to *calendar.Day) form.Value {
		return form.Func{Get: func() string { return cal.Format(*to) }, Put: func(text string) error {
			day, err := cal.ParseNear(text, today)
			_, yearEnd := cal.Year(today)
			for _, in := range [...]calendar.Day{today, yearEnd, yearEnd + 1} { // an era may begin within the year
				if guess, bad := cal.Parse(text + " " + cal.YearName(in)); err != nil && bad == nil && guess >= today {
					day, err = guess, nil
				}
			}
			if err == nil {
				*to = day
			}
			return err
		}}
	}
}

// Advance plays days by standing orders. It stops at an event that is marked to
// stop, and before a death.
type Advance struct {
	model.Unseen
	Days, Weeks int
	To          form.Maybe[calendar.Day]
	Free        bool // it is downtime (S11)
	ChipIn      bool
}

// Fields are how far.
func (c *Advance) Fields(s model.Scene) []form.Field {
	cal := s.Campaign.Calendar
	return []form.Field{
		{Key: "days", Label: "Days", Value: form.Amount(&c.Days, 1, model.MaxDays)},
		{Key: "weeks", Label: "Weeks", Hint: "Of " + form.Plural(cal.WeekLength(), "day"), Value: form.Amount(&c.Weeks, 1, model.MaxDays)},
		{Key: "to", Label: "Or to the morning of", Hint: cal.Format(s.Campaign.Date(s.Party.Now) + 1), Value: form.Optional(&c.To, DateValue(s))},
		{Key: "free", Label: "Free downtime: no meals, costs, harm or healing", Value: form.Bool(&c.Free), Fixed: c.Free},
		{Key: "chip_in", Label: "The others chip in", Value: form.Bool(&c.ChipIn), Fixed: true}, // the window asks when it matters
	}
}

// Run plays them.
func (c *Advance) Run(t *model.Turn) {
	start := t.Watches.Start(t.Party.Now)
	length := model.Time(c.Days+c.Weeks*t.Campaign.Calendar.WeekLength()) * model.Day
	switch {
	case c.To.Given && length > 0:
		t.Fail(form.Errorf("to", "give a length or a date, not both"))
	case c.To.Given:
		if length = t.Campaign.NextTimeOf(c.To.Value, t.Party.Now) - start; length <= 0 {
			t.Fail(form.Errorf("to", "that day has already begun"))
		}
	case length == 0:
		t.Fail(form.Errorf("days", "say how far to advance"))
	}
	if c.ChipIn {
		t.LetChipIn(true)
	}
	pass := catchUp
	if c.Free {
		pass = idle
	}
	if end := start + length; !pass(t, end) && t.Party.Now < end {
		t.Arrange("The advance had %s still to go, to %s", t.Watches.Left(t.Party.Now, end), t.Campaign.Calendar.Format(t.Campaign.Date(end)))
	}
	if t.Label = "stopping for an event"; t.Watches.Start(t.Party.Now) > start {
		t.Label = "advancing " + t.Watches.Left(start, t.Party.Now)
	}
}

// idle is catchUp for free downtime.
func idle(t *model.Turn, to model.Time) bool {
	if checkLength(t, to); t.Failed() {
		return false
	}
	from := t.Party.Now
	reached := t.Downtime(to)
	if t.Party.Now > from {
		t.Emit(model.Fact{Kind: model.Waited, Rule: "S11", What: "downtime", N: int64(t.Party.Now - t.Watches.Start(from))})
	}
	return reached
}

func checkLength(t *model.Turn, to model.Time) model.Time {
	length := t.Watches.Start(to) - t.Watches.Start(t.Party.Now)
	if length > model.MaxDays*model.Day {
		t.Refuse("one advance covers %d days at most", model.MaxDays)
	}
	return length
}

// catchUp plays by standing orders until a time, and reports whether it got there.
func catchUp(t *model.Turn, to model.Time) bool {
	return t.PlaySpan(model.Stretch{Watches: int(checkLength(t, to) / t.Watches.Length()), Orders: model.StandingOrders, Hurried: true, Careful: true})
}
