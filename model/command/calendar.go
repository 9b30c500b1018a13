package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// SetCalendar changes the calendar, and names the acting party's day in it.
// Parties, the journal and events all keep their place in game time.
type SetCalendar struct {
	model.Bare
	Calendar *calendar.Calendar
	Today    calendar.Day
	Events   []model.Event // to add, dated in the new calendar
}

// Run changes it.
func (c *SetCalendar) Run(t *model.Turn) {
	t.Label = "change of calendar"
	campaign := t.Campaign
	shift := c.Today - campaign.Date(t.Party.Now)
	campaign.Calendar, campaign.FirstDay = c.Calendar, campaign.FirstDay+shift
	campaign.Events = slices.Clone(campaign.Events)
	for i := range campaign.Events {
		e := &campaign.Events[i]
		e.First += shift
		if err := c.Calendar.Check(e.Repeat); err != nil {
			t.Refuse("the event %s can't repeat in this calendar (%w); change or remove it first", e.Title, err)
		}
	}
	AddEvents(t, c.Events...)
	t.Arrange("Today is %s, in the calendar %s", c.Calendar.Format(c.Today), c.Calendar.Definition().Name)
}

// SetDate says what today's date is. Events keep their dates, since it is the
// campaign that is being placed in the calendar.
type SetDate struct{ Today form.Maybe[calendar.Day] }

// Fields are the date.
func (c *SetDate) Fields(s model.Scene) []form.Field {
	c.Today = form.Some(s.Campaign.Date(s.Party.Now))
	return []form.Field{{Key: "date", Label: "Today is", Value: form.Optional(&c.Today, DateValue(s.Campaign.Calendar)), Required: true}}
}

// Run renames the days.
func (c *SetDate) Run(t *model.Turn) {
	t.Label = "setting the date"
	if shift := c.Today.Value - t.Campaign.Date(t.Party.Now); shift != 0 {
		t.Campaign.FirstDay += shift
		t.Arrange("Today is %s", t.Campaign.Calendar.Format(c.Today.Value))
	}
}
