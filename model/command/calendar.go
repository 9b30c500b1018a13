package command

import (
	"cmp"
	"errors"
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
	old, shift := campaign.Calendar, c.Today-campaign.Date(t.Party.Now)
	campaign.Calendar, campaign.FirstDay = c.Calendar, campaign.FirstDay+shift
	campaign.Events = slices.Clone(campaign.Events)
	for i := range campaign.Events {
		e := &campaign.Events[i]
		e.First += shift
		if err := cmp.Or(followMoon(&e.Repeat, old, c.Calendar), c.Calendar.Check(e.Repeat)); err != nil {
			t.Refuse("the event %s can't repeat in this calendar (%w); change or remove it first", e.Title, err)
		}
	}
	AddEvents(t, unknown(c.Events, campaign.Events)...)
	t.Arrange("Today is %s, in the calendar %s", c.Calendar.Format(c.Today), c.Calendar.Definition().Name)
}

// followMoon keeps a repeat on its moon and its phase, by their names. A moon
// with a new name in the old one's place is taken to be the same.
func followMoon(r *calendar.Repeat, from, to *calendar.Calendar) error {
	if r.Unit != calendar.Lunar {
		return nil
	}
	was, now := from.Moons(0), to.Moons(0)
	find := func(moons []calendar.Phase, name string) int {
		return slices.IndexFunc(moons, func(p calendar.Phase) bool { return p.Moon == name })
	}
	moon, phase := r.Moon, from.PhaseNames(r.Moon)[r.Phase]
	if moon >= len(now) || now[moon].Moon != was[moon].Moon && find(was, now[moon].Moon) >= 0 {
		if moon = find(now, was[moon].Moon); moon < 0 {
			return errors.New("its moon is gone")
		}
	}
	r.Moon = moon
	if names := to.PhaseNames(moon); slices.Contains(names, phase) && (r.Phase >= len(names) || names[r.Phase] != phase) {
		r.Phase = slices.Index(names, phase)
	}
	return nil
}

// unknown drops the events that a campaign has already, so that importing a file again doubles none.
func unknown(events, known []model.Event) []model.Event {
	type identity struct {
		title  string
		first  calendar.Day
		repeat calendar.Repeat
	}
	have := map[identity]bool{}
	for _, e := range known {
		have[identity{e.Title, e.First, e.Repeat}] = true
	}
	return slices.DeleteFunc(slices.Clone(events), func(e model.Event) bool { return have[identity{e.Title, e.First, e.Repeat}] })
}

// SetDate says what today's date is. Events keep their dates, since it is the
// campaign that is being placed in the calendar.
type SetDate struct{ Today form.Maybe[calendar.Day] }

// Fields are the date.
func (c *SetDate) Fields(s model.Scene) []form.Field {
	c.Today = form.Some(s.Campaign.Date(s.Party.Now))
	return []form.Field{{Key: "date", Label: "Today is", Value: form.Optional(&c.Today, DateValue(s)), Required: true}}
}

// Run renames the days.
func (c *SetDate) Run(t *model.Turn) {
	t.Label = "setting the date"
	if shift := c.Today.Value - t.Campaign.Date(t.Party.Now); shift != 0 {
		t.Campaign.FirstDay += shift
		t.Arrange("Today is %s", t.Campaign.Calendar.Format(c.Today.Value))
	}
}
