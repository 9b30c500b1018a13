package calendar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const (
	cellGap     = 3
	leastCell   = 52
	leastHeight = 48
	lineRoom    = 17 // for a lane or an event in a cell
)

// columns is the most days that fit side by side.
func (v *View) columns() int { return max(1, int(v.gridWidth()/(leastCell+cellGap))) }

// grid is a month's measurements.
type grid struct {
	columns       int
	folded        bool // the week is too long for a line, so each day names its weekday
	width, height float32
}

// folded breaks a month's rows into lines of so many days.
func folded(rows []calendar.Row, columns int) (lines []calendar.Row) {
	for _, row := range rows {
		for cells := range slices.Chunk(row.Cells, columns) {
			lines = append(lines, calendar.Row{Outside: row.Outside, Cells: cells})
		}
	}
	return lines
}

func (v *View) month(page *calendar.Page) w.Node {
	g := grid{columns: min(len(page.Weekdays), v.columns()), folded: len(page.Weekdays) > v.columns()}
	lines := folded(page.Rows, g.columns)
	around := float32(176) // the header, the toolbar and the weekdays
	if v.panelWidth() == 0 {
		around = 146
	}
	if len(v.Campaign().Parties) > 1 {
		around += 32
	}
	weeks := float32(len(lines))
	for _, row := range lines {
		if row.Outside {
			weeks, around = weeks-1, around+leastHeight+cellGap
		}
	}
	g.width, g.height = v.gridWidth()/float32(g.columns)-cellGap, max(leastHeight, min(150, (v.Win.Room().Height-around)/max(1, weeks)-cellGap))
	heads := w.Row(w.Each(page.Weekdays, func(name string) w.Node { return w.Row(w.Heading(name)).Pad(0, 5).Grow() })...).Gap(cellGap)
	at := slices.IndexFunc(lines, func(row calendar.Row) bool { return row.Cells[len(row.Cells)-1].Day >= v.selected })
	days := w.Column(w.If(!g.folded && !isFestival(page), heads), w.List{
		Count: len(lines), Gap: cellGap, Of: fmt.Sprint(page.First), Reveal: at + 1, Row: func(i int) w.Node { return v.line(lines[i], g) },
	}).Gap(4).Grow()
	var panel w.Node
	if v.panelWidth() > 0 {
		panel = v.day().Pad(10, 12).Size(v.panelWidth(), 0).Round(8).Fill(theme.Panel)
	}
	return w.Column(w.Row(days, panel).Gap(panelGap).Across(w.Stretch).Grow(), v.legend()).Gap(8).Grow()
}

// line is a week or, for days outside the week, a band across the grid.
func (v *View) line(row calendar.Row, g grid) w.Node {
	cells := make([]w.Node, g.columns)
	if row.Outside {
		cells, g.width = cells[:len(row.Cells)], v.gridWidth()/float32(len(row.Cells))-cellGap
	}
	for i := range cells {
		cells[i] = w.Spacer()
	}
	for i, cell := range row.Cells {
		if !row.Outside && !g.folded {
			i = cell.Column
		}
		cells[i] = v.cell(cell, row.Outside, g)
	}
	return w.Row(cells...).Gap(cellGap).Across(w.Stretch)
}

func (v *View) cell(cell calendar.Cell, outside bool, g grid) w.Node {
	a, day, inner := v.almanac(), cell.Day, g.width-10
	if outside {
		cell.Label = cmp.Or(cell.Name, v.cal().Short(day))
	}
	parts := []w.Node{v.dayHead(day, cell.Label, inner)}
	note := func(text string, ink theme.Colour) { parts = append(parts, w.Small(text).Size(11).In(ink)) }
	if g.folded && !outside {
		note(v.cal().Date(day).Weekday, theme.Muted)
	}
	if cell.Name != "" && !outside {
		note(cell.Name, theme.AccentInk)
	}
	if season := v.cal().Season(day); season != v.cal().Season(day-1) {
		note(season, theme.Good)
	}
	parts = append(parts, v.weatherLine(day)...)
	lanes := v.nearest(a.lanes(day), 4)
	for _, l := range lanes {
		parts = append(parts, v.drawLane(l, inner, g.height >= float32(26+2*lineRoom*len(lanes)))...)
	}
	parts = append(parts, v.chips(day, int((g.height-26)/lineRoom)-len(parts)+1, inner)...)
	box := w.Column(parts...).Gap(1).Pad(3, 5).Size(0, g.height).Grow().Round(6).Fill(theme.Panel)
	if outside {
		box.Size(0, leastHeight).Fill(theme.Ask)
	}
	if day == v.selected {
		box.Stroke(theme.AccentInk)
	}
	return box.Named(v.cal().Short(day)).Tap(func() { v.choose(day) })
}

// dayHead is a day's label, in a pill if it is today, and as many moons as fit.
func (v *View) dayHead(day calendar.Day, label string, width float32) w.Node {
	number := w.Row(w.Text(label).Size(13).Bold()).Yields()
	if day == v.today {
		number = w.Row(w.Text(label).Size(13).Bold().In(theme.OnAccent)).Pad(0, 5).Round(9).Fill(theme.Accent).Yields()
	}
	head, phases := w.Row(w.Row(number).Grow()).Gap(2), v.cal().Moons(day)
	for _, phase := range phases[:min(len(phases), 4, max(0, int(width-28)/13))] {
		head.Add(w.Moon(phase.Turn, 11))
	}
	return head
}

// wraps reports whether a title is likely to fit three lines of a cell without breaking a word.
func wraps(o occurrence, width float32) bool {
	letters := int(width-6) / 6
	if o.Secret || o.Days > 1 {
		letters -= 3
	}
	return len(o.Title) < 5*letters/2 && !slices.ContainsFunc(strings.Fields(o.Title), func(word string) bool { return len(word) > letters })
}

// chips are a day's events, in so many lines, but at least one.
func (v *View) chips(day calendar.Day, lines int, width float32) []w.Node {
	events := v.almanac().on(day)
	chip := func(o occurrence) w.Node {
		title := w.Small(o.Title).Size(11).In(theme.CoolInk)
		if lines >= 3*len(events) && wraps(o, width) {
			title = title.Wrap()
		}
		return w.Row(
			w.If(o.start < day, w.Icon("chevron-left", 9, theme.CoolInk)), w.If(o.Secret, w.Icon("eye-off", 10, theme.CoolInk)),
			w.Row(title).Grow(), w.If(o.end() > day && (width > 70 || o.start == day), w.Icon("chevron-right", 9, theme.CoolInk)),
		).Gap(2).Pad(0, 3).Round(4).Fill(theme.Cool)
	}
	switch {
	case len(events) <= max(1, lines):
		return w.Each(events, chip)
	case lines <= 1:
		return []w.Node{w.Row(w.Small(form.Plural(len(events), "event")).Size(11).In(theme.CoolInk)).Pad(0, 3).Round(4).Fill(theme.Cool)}
	}
	return append(w.Each(events[:lines-1], chip), w.Small(fmt.Sprintf("+%d more", len(events)-lines+1)).Size(11))
}
