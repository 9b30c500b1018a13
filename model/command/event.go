package command

import (
	"cmp"
	"slices"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// SetEvent puts an event on the calendar or, given its number, changes one.
// New events are secret unless they are said not to be.
type SetEvent struct {
	Number   int
	Settings []form.Setting
}

// Hides says that the event is the secret.
func (*SetEvent) Hides() string { return "They know nothing of this event." }

func (c *SetEvent) event(s model.Scene) (model.Event, int) {
	i := slices.IndexFunc(s.Campaign.Events, func(e model.Event) bool { return e.Number == c.Number })
	if i < 0 {
		return model.Event{Thing: model.Thing{Secret: true}, First: s.Campaign.Date(s.Party.Now) + 1}, -1
	}
	return s.Campaign.Events[i], i
}

// Fields are the event's.
func (c *SetEvent) Fields(s model.Scene) []form.Field {
	e, _ := c.event(s)
	number := form.Field{Key: "number", Label: "Event", Value: form.Amount(&c.Number, 1, form.MaxCount), Fixed: true}
	fields := form.Deferred(eventFields(s, &e, endOf(e)), &c.Settings)
	for i := range fields {
		fields[i].Required = false // Run knows whether this is a new event, which needs a title
	}
	return append([]form.Field{number}, fields...)
}

func eventFields(s model.Scene, e *model.Event, until *form.Maybe[calendar.Day]) []form.Field {
	c, watches := s.Campaign, s.Campaign.Watches()
	parties := []form.Option{{Label: "Every party"}}
	for _, p := range c.Parties {
		parties = append(parties, form.Option{Value: p.Name, Label: p.Name})
	}
	return slices.Concat([]form.Field{
		{Key: "title", Label: "Title", Value: form.Line(&e.Title), Required: true},
		{Key: "date", Label: "Date", Value: DateValue(s)(&e.First)},
		{Key: "days", Label: "Lasts for days", Hint: "One watch", Value: form.Amount(&e.Days, 1, model.MaxDays)},
		{Key: "watch", Label: "Watch", Options: form.Choices(watches...), Value: form.Func{
			Get: func() string { return watches.Name(e.Offset) },
			Put: func(name string) error {
				e.Offset = model.Time(max(0, slices.Index(watches, name))) * watches.Length()
				return nil
			},
		}},
	}, repeatFields(s, e, until), []form.Field{
		{Key: "cost", Label: "Costs the party's purse", Hint: "Nothing", Value: s.Campaign.Spec().Currency.Blank(&e.Cost, false)},
		{Key: "each_pays", Label: "Each party pays it", Value: form.Bool(&e.EachPays), More: len(c.Parties) == 1 && !e.EachPays},
		{Key: "for", Label: "Concerns", Options: parties, More: len(c.Parties) == 1, Value: form.Func{
			Get: func() string {
				if e.Party == (model.ID{}) {
					return ""
				}
				return c.Party(e.Party).Name
			},
			Put: func(name string) error {
				if e.Party = (model.ID{}); name != "" {
					p, _ := c.PartyNamed(name)
					e.Party = p.ID
				}
				return nil
			},
		}},
		secretField(form.Bool(&e.Secret)),
		{Key: "surprise", Label: "Not announced beforehand", Value: form.Bool(&e.Surprise), More: true},
		{Key: "stop", Label: "Stop an advance or a long rest here", Value: form.Bool(&e.Stops)},
		{Key: "text", Label: "Details", Value: form.Text(&e.Text)},
		{Key: "notes", Label: "Your notes", Hint: "The players never see these", Value: form.Text(&e.Notes), More: e.Notes == ""},
	})
}

// Run saves the event.
func (c *SetEvent) Run(t *model.Turn) {
	e, i := c.event(t.Scene(nil))
	was, until := e, endOf(e)
	if i < 0 && c.Number != 0 {
		t.Fail(form.Errorf("number", "there is no event %d", c.Number))
	}
	if t.Fail(form.Apply(eventFields(t.Scene(nil), &e, until), c.Settings)); e.Title == "" {
		t.Fail(form.Errorf("title", "this can't be empty"))
	}
	t.Fail(settleRepeat(&e, *until))
	if err := t.Campaign.Calendar.Check(e.Repeat); err != nil {
		t.Fail(form.Errorf("repeat", "%s", err))
	}
	if t.Failed() {
		return
	}
	t.Label = "event"
	t.HideAs(&e.Thing)
	if was.Cost == 0 && e.Cost > 0 {
		e.Payer = t.Party.ID
	}
	if e.First != was.First {
		e.Repeat.Day = 0
	}
	was.Repeat.Within = e.Repeat.Within // a new end leaves what has come as it is
	if i < 0 || e.First != was.First || e.Offset != was.Offset || e.Repeat != was.Repeat {
		reschedule(t, &e)
	}
	if i >= 0 {
		t.Campaign.Events = slices.Delete(slices.Clone(t.Campaign.Events), i, i+1)
	}
	e = AddEvents(t, e)
	t.Because(e.Thing)
	t.Arrange("Event %d, %s, is set for %s", e.Number, e.Title, Schedule(t.Campaign, e))
}

// reschedule starts an event afresh on the dates that it has been given.
func reschedule(t *model.Turn, e *model.Event) {
	c, p := t.Campaign, t.Campaign.Party(cmp.Or(e.Party, t.Party.ID))
	e.Since, e.Pinned = c.Outset(p), nil
	// After a change of watches, the party may be past the start of the one that it has yet to play.
	if e.First == c.Date(p.Met) && e.Offset == t.Watches.Start(p.Met)%model.Day {
		e.Offset = p.Met % model.Day
	}
}

// Schedule words when an event first comes, which for a phase or a weekday may be after its first day.
func Schedule(c *model.Campaign, e model.Event) string {
	first, comes := c.Calendar.Next(e.Repeat, e.First, e.First)
	if !comes {
		return "no day that this calendar has; " + c.Calendar.Describe(e.Repeat, e.First)
	}
	when := c.Calendar.Format(first) + ", " + c.Watches().Name(e.Offset)
	if e.Repeat.Unit != calendar.Once {
		when += "; " + c.Calendar.Describe(e.Repeat, e.First)
	}
	return when
}

// AddEvents numbers the events that are new, files them all, and returns the last.
func AddEvents(t *model.Turn, events ...model.Event) (last model.Event) {
	c := t.Campaign
	c.Events = slices.Clone(c.Events)
	for _, last = range events {
		if last.Number == 0 {
			last.ID = c.NewID("event", &c.Serials.Events)
			last.Number = c.Serials.Events
		}
		c.Events = append(c.Events, last)
	}
	if len(c.Events) > model.MaxEvents {
		t.Refuse("a campaign holds %d events at most", model.MaxEvents)
	}
	slices.SortFunc(c.Events, model.CompareEvents)
	return last
}

// RemoveEvent takes an event off the calendar.
type RemoveEvent struct{ Number int }

// Fields are the event's number.
func (c *RemoveEvent) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "number", Label: "Event", Value: form.Amount(&c.Number, 1, form.MaxCount), Required: true}}
}

// Run removes it.
func (c *RemoveEvent) Run(t *model.Turn) {
	t.Label = "removing an event"
	e, i := (&SetEvent{Number: c.Number}).event(t.Scene(nil))
	if i < 0 {
		t.Fail(form.Errorf("number", "there is no event %d", c.Number))
		return
	}
	t.Campaign.Events = slices.Delete(slices.Clone(t.Campaign.Events), i, i+1)
	t.Because(e.Thing)
	t.Arrange("The event %s is off the calendar", e.Title)
}
