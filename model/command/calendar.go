package command

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// SetCalendar changes the calendar, and names the acting party's day in it. No
// party moves in game time.
type SetCalendar struct {
	model.Bare
	Calendar *calendar.Calendar
	Today    calendar.Day
	Events   []model.Event // to add, dated in the new calendar
	// Imported says that Today is only where a file left off, which a campaign
	// that has this calendar already may be far beyond.
	Imported bool
}

// Run changes it.
func (c *SetCalendar) Run(t *model.Turn) {
	t.Label = "change of calendar"
	campaign := t.Campaign
	old, today := campaign.Calendar, c.Today
	edited := c.isEdit(t)
	if edited && c.Imported {
		today, _ = calendar.Translate(old, c.Calendar).Day(campaign.Date(t.Party.Now))
	}
	t.Arrange("Today is %s, in the calendar %s", c.Calendar.Format(today), c.Calendar.Definition().Name)
	campaign.Events = slices.Clone(campaign.Events)
	for i := range campaign.Events {
		e := &campaign.Events[i]
		if err := cmp.Or(followMoon(&e.Repeat, old, c.Calendar), c.Calendar.Check(e.Repeat)); err != nil {
			t.Refuse("the event %s can't repeat in this calendar (%w); change or remove it first", e.Title, err)
		}
	}
	if edited {
		editCalendar(t, c.Calendar)
	} else {
		replaceCalendar(t, c.Calendar, today)
	}
	jumpTo(t, today)
	fresh := c.unknown(campaign.Events)
	for i := range fresh {
		fresh[i].Since = campaign.Outset(t.Party)
	}
	if known := len(c.Events) - len(fresh); known > 0 {
		t.Arrange("The calendar had %d of the file's %s already", known, form.Plural(len(c.Events), "event"))
	}
	AddEvents(t, fresh...)
}

// isEdit reports whether the new calendar is a version of the campaign's own. For a
// file the months aren't enough to go by, since many worlds use the same ones.
func (c *SetCalendar) isEdit(t *model.Turn) bool {
	campaign := t.Campaign
	old := campaign.Calendar
	akin := calendar.Translate(old, c.Calendar).Akin()
	if !c.Imported {
		return akin || old.Date(campaign.Date(t.Party.Now)).Year == c.Calendar.Date(c.Today).Year
	}
	was, now := old.Definition(), c.Calendar.Definition()
	return akin && (was.Equal(now) || was.Name == now.Name && campaign.Leader().Met > 0 || len(c.unknown(campaign.Events)) < len(c.Events))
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

// unknown are the new events that a campaign doesn't have already, so that importing a file again doubles none.
func (c *SetCalendar) unknown(known []model.Event) (fresh []model.Event) {
	have := map[uint64]bool{}
	for i := range known {
		have[known[i].Imported], have[fingerprint(c.Calendar, &known[i])] = true, true
	}
	for _, e := range c.Events {
		if e.Imported = fingerprint(c.Calendar, &e); !have[e.Imported] {
			fresh = append(fresh, e)
		}
	}
	return fresh
}

// fingerprint tells one entry of a file from another. It is saved, so it must never change.
func fingerprint(cal *calendar.Calendar, e *model.Event) uint64 {
	date, r, hash := cal.Date(e.First), e.Repeat, fnv.New64a()
	_, _ = fmt.Fprintln(hash, e.Title, date.Year, date.MonthName, date.Day, r.Unit, r.Every, r.Nth, r.Moon, r.Phase)
	return hash.Sum64()
}
