package calendar

import (
	"cmp"
	"strconv"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const nameWidth = 120

// stretch is the week that holds a day or, if that is too long, the part of it that fits.
func (v *View) stretch(day calendar.Day) (first, last calendar.Day) {
	first, last = v.cal().Week(day)
	fits := calendar.Day(max(1, int(v.Width()-nameWidth)/(leastCell+cellGap)))
	first += (day - first) / fits * fits
	return first, min(last, first+fits-1)
}

// week shows what each character did in each watch, party by party.
func (v *View) week(first, last calendar.Day) w.Node {
	width := (v.Width()-nameWidth)/float32(last-first+1) - cellGap - 10
	line := func(name w.Node, cell func(calendar.Day) *w.Box) w.Node {
		row := w.Row(w.Row(name).Size(nameWidth, 0)).Gap(cellGap).Across(w.Stretch)
		for day := first; day <= last; day++ {
			row.Add(cell(day).Grow().Round(6))
		}
		return row
	}
	var rows []func() w.Node
	for _, p := range v.Campaign().Parties {
		if len(v.Campaign().Parties) > 1 {
			rows = append(rows, func() w.Node { return w.Row(w.Heading(p.Name)).Inset(6, 0, 0, 0) })
		}
		for _, ch := range p.Members {
			rows = append(rows, func() w.Node {
				return line(w.Title(ch.Name, 16).Wrap(), func(day calendar.Day) *w.Box { return v.watchesOf(ch, p, day, width) })
			})
		}
	}
	return w.Column(
		line(nil, func(day calendar.Day) *w.Box { return v.weekHead(day, width) }),
		w.List{Count: len(rows), Gap: cellGap, Row: func(i int) w.Node { return rows[i]() }},
		v.key(),
	).Gap(cellGap).Grow()
}

func (v *View) weekHead(day calendar.Day, width float32) *w.Box {
	date := v.cal().Date(day)
	label := cmp.Or(date.Name, v.cal().Short(day))
	if date.Number != 0 && width < 100 {
		label = strconv.Itoa(date.Number)
	}
	head := w.Column(w.Heading(cmp.Or(date.Weekday, date.Name, date.MonthName)), v.dayHead(day, label, width)).
		Add(v.weatherLine(day)...).Add(v.chips(day, 2, width)...).Fill(theme.Card)
	if date.Column < 0 {
		head.Fill(theme.Ask)
	}
	if day == v.selected {
		head.Stroke(theme.AccentInk)
	}
	return head.Gap(1).Pad(4, 5).Named(v.cal().Short(day)).Tap(func() { v.choose(day) })
}

func (v *View) watchesOf(ch *model.Character, p *model.Party, day calendar.Day, width float32) *w.Box {
	c, watches := v.Campaign(), v.Campaign().Watches()
	did, said := make([]model.Activity, len(watches)), []string{}
	for _, e := range v.almanac().did(day) {
		if e.Who.ID == ch.ID {
			did[watches.Index(e.At)], said = model.Activity(e.What), append(said, e.What)
		}
	}
	size := markSize(width, len(watches))
	row := w.Row().Gap(max(1, min(8, width/float32(len(watches))-size))).Along(w.Centre)
	for i, activity := range did {
		row.Add(v.mark(activity, ch.Active() && c.Date(p.Now) == day && watches.Index(p.Now) == i, size))
	}
	return row.Size(0, 34).Fill(theme.Panel).Named(ch.Name + ", " + v.cal().Short(day) + ": " + form.And(said)).Tap(func() { v.choose(day) })
}

// key explains the icons.
func (v *View) key() w.Node {
	entry := func(icon w.Node, label string) w.Node { return w.Row(icon, w.Small(label)).Gap(4) }
	return w.Flow(w.Each(v.Campaign().Spec().Activities, func(a model.ActivitySpec) w.Node {
		return entry(v.mark(a.Key, false, 14), form.Capital(string(a.Key)))
	})...).Add(entry(v.mark("", true, 14), "Now")).Gap(14).Inset(4, 0, 0, 0)
}
