package calendar

import (
	"cmp"
	"slices"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/ui/desk"
)

// almanac looks days up as they come into sight, and keeps the answers until the
// campaign changes.
type almanac struct {
	desk.Desk
	events  []*upcoming
	pages   []*calendar.Page
	days    map[calendar.Day][]occurrence
	doings  map[calendar.Day][]app.Entry
	stories map[calendar.Day][]app.Entry
}

func (v *View) almanac() *almanac {
	return v.almanacs.Get(v.Desk, struct{}{}, func() (*almanac, error) {
		a := &almanac{
			Desk: v.Desk, days: map[calendar.Day][]occurrence{},
			doings: map[calendar.Day][]app.Entry{}, stories: map[calendar.Day][]app.Entry{},
		}
		for i := range v.Campaign().Events {
			a.events = append(a.events, &upcoming{Event: &v.Campaign().Events[i]})
		}
		return a, nil
	})
}

// page is the month that holds a day.
func (a *almanac) page(day calendar.Day) *calendar.Page {
	for _, page := range a.pages {
		if page.First <= day && day <= page.Last {
			return page
		}
	}
	page := a.Campaign().Calendar.Month(day)
	a.pages = append(a.pages, &page)
	return &page
}

// leaf is the month that holds a day, with the festivals that follow it in its year.
func (a *almanac) leaf(day calendar.Day) *calendar.Page {
	first, last := a.Campaign().Calendar.Year(day)
	leaf := *a.page(day)
	for isFestival(&leaf) && leaf.First > first {
		leaf = *a.page(leaf.First - 1)
	}
	for leaf.Last < last && isFestival(a.page(leaf.Last+1)) {
		next := a.page(leaf.Last + 1)
		leaf.Last, leaf.Rows = next.Last, slices.Concat(leaf.Rows, next.Rows)
	}
	return &leaf
}

func isFestival(page *calendar.Page) bool {
	return !slices.ContainsFunc(page.Rows, func(row calendar.Row) bool { return !row.Outside })
}

// occurrence is one coming of an event.
type occurrence struct {
	*model.Event
	start calendar.Day
}

func (o occurrence) end() calendar.Day { return o.start + calendar.Day(max(1, o.Days)-1) }

// upcoming remembers an event's last answer, which also holds for the days up to it.
type upcoming struct {
	*model.Event
	from, next   calendar.Day
	asked, comes bool
}

// on finds the occurrence that is under way on a day, or else the next.
func (u *upcoming) on(cal *calendar.Calendar, day calendar.Day) (occurrence, bool) {
	from := day - calendar.Day(max(1, u.Days)-1)
	if !u.asked || from < u.from || u.comes && from > u.next {
		u.next, u.comes = u.Next(cal, from)
		u.from, u.asked = from, true
	}
	if u.comes && u.next < day { // it may overlap its own next beginning
		if again, ok := u.Next(cal, day); ok && again == day {
			return occurrence{u.Event, day}, true
		}
	}
	return occurrence{u.Event, u.next}, u.comes
}

func compareOccurrences(a, b occurrence) int {
	return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.Offset, b.Offset))
}

// on lists the events under way on a day.
func (a *almanac) on(day calendar.Day) []occurrence {
	found, known := a.days[day]
	if !known {
		for _, u := range a.events {
			if o, ok := u.on(a.Campaign().Calendar, day); ok && o.start <= day {
				found = append(found, o)
			}
		}
		slices.SortStableFunc(found, compareOccurrences)
		a.days[day] = found
	}
	return found
}

// did is who did what in a day's watches.
func (a *almanac) did(day calendar.Day) []app.Entry {
	return a.read(a.doings, day, app.Query{Kinds: []model.FactKind{model.WatchBegan, model.Did}})
}

// story is what else happened on a day, routine and set-up aside.
func (a *almanac) story(day calendar.Day) []app.Entry {
	return a.read(a.stories, day, app.Query{Notable: true, Without: []model.FactKind{model.WatchBegan, model.Did, model.Arranged}})
}

func (a *almanac) read(known map[calendar.Day][]app.Entry, day calendar.Day, q app.Query) []app.Entry {
	entries, ok := known[day]
	if ok {
		return entries
	}
	c := a.Campaign()
	for _, period := range c.Periods(day) {
		if slices.ContainsFunc(c.Parties, func(p *model.Party) bool { return p.Now >= period.From }) {
			q.From, q.To = period.From, period.To
			found, err := a.Sight().Journal(q)
			a.Report(err)
			entries = append(entries, found...)
		}
	}
	known[day] = entries
	return entries
}
