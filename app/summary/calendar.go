package summary

import (
	"errors"
	"slices"
	"strings"

	"bivouac/app/audience"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
)

// A square of the printed calendar has this many events and moons at most.
const mostEvents, mostMoons = 6, 6

// Calendar is the month that holds a day or, if wholeYear, its year, with the moons and the events that a party knows of.
func Calendar(v *audience.View, party model.ID, day calendar.Day, wholeYear bool) (view.Calendar, error) {
	if party != (model.ID{}) && !v.Follows(party) {
		return view.Calendar{}, errors.New("that party is secret from the players, so has no calendar")
	}
	c, cal := v.Campaign, v.Campaign.Calendar
	page := cal.Month(day)
	printed, first, last := view.Calendar{Title: page.Title, Subtitle: c.Name}, page.First, page.Last
	if wholeYear {
		first, last = cal.Year(day)
		printed.Title = "The year " + cal.YearName(day)
	}
	events := map[calendar.Day][]string{}
	for i := range c.Events {
		if e := &c.Events[i]; e.Concerns(c.Party(party).ID) {
			lasts, done := calendar.Day(max(1, e.Days)), first
			for start := range e.Starts(cal, first-lasts+1, last) {
				for done = max(done, start); done < start+lasts && done <= last; done++ {
					events[done] = append(events[done], e.Title)
				}
			}
		}
	}
	for day := first; day <= last; day = page.Last + 1 {
		page = cal.Month(day)
		printed.Months = append(printed.Months, month(cal, page, events))
	}
	return printed, nil
}

func month(cal *calendar.Calendar, page calendar.Page, events map[calendar.Day][]string) view.Month {
	m := view.Month{Title: page.Title, Weekdays: page.Weekdays}
	for _, row := range page.Rows {
		week := make([]view.Day, max(len(page.Weekdays), row.Cells[len(row.Cells)-1].Column+1))
		for _, cell := range row.Cells {
			titles := events[cell.Day]
			if len(titles) > mostEvents {
				titles = append(titles[:mostEvents-1], "and "+form.Plural(len(titles)-mostEvents+1, "other"))
			}
			week[cell.Column] = view.Day{Label: dotted(slices.Compact([]string{cell.Label, cell.Name})...), Outside: row.Outside, Moons: moons(cal, cell.Day), Events: titles}
		}
		m.Weeks = append(m.Weeks, week)
	}
	var names []string
	for _, moon := range moons(cal, page.First) {
		names = append(names, moon.Name)
	}
	if len(names) > 1 {
		m.Key = "The moons, from the left: " + strings.Join(names, ", ") + "."
	}
	return m
}

func moons(cal *calendar.Calendar, day calendar.Day) (all []view.Moon) {
	for _, phase := range cal.Moons(day) {
		all = append(all, view.Moon{Name: phase.Moon, Phase: phase.Name, Turn: phase.Turn})
	}
	return all[:min(len(all), mostMoons)]
}
