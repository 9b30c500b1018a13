package calendar

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// year shows every month in small.
func (v *View) year() w.Node {
	first, last := v.cal().Year(v.selected)
	var pages []*calendar.Page
	for day := first; day <= last; day = pages[len(pages)-1].Last + 1 {
		pages = append(pages, v.almanac().page(day))
	}
	across := max(1, min(len(pages), int(v.Width()/205)))
	at := slices.IndexFunc(pages, func(page *calendar.Page) bool { return page.Last >= v.selected })
	return w.Column(w.List{Count: (len(pages) + across - 1) / across, Gap: 6, Of: fmt.Sprint(first), Reveal: at/across + 1, Row: func(i int) w.Node {
		row := w.Row().Gap(6).Across(w.Stretch)
		for n := i * across; n < (i+1)*across; n++ {
			if n < len(pages) {
				row.Add(v.monthCard(pages[n], v.Width()/float32(across)-26))
			} else {
				row.Add(w.Spacer())
			}
		}
		return row
	}}, w.Small("Days with events are boxed. A flag marks where another party stands.")).Gap(6).Grow()
}

func (v *View) monthCard(page *calendar.Page, width float32) w.Node {
	c := v.Campaign()
	card := w.Column(
		w.Row(w.Row(w.Title(c.Calendar.Date(page.First).MonthName, 17)).Grow(), w.Row(w.Small(seasons(c.Calendar, page))).Widest(width/2)),
		miniature(page, width, v.today, func(cell calendar.Cell) *w.Box {
			if slices.ContainsFunc(c.Parties, func(p *model.Party) bool { return c.Date(p.Now) == cell.Day }) {
				return w.Row(w.Icon("flag", 12, theme.AccentInk))
			}
			if len(v.almanac().on(cell.Day)) > 0 {
				return w.Row(figure(cell).In(theme.CoolInk).Bold()).Fill(theme.Cool)
			}
			return w.Row(figure(cell))
		}),
	).Gap(3).Pad(6, 10).Grow().Round(8).Fill(theme.Panel)
	if page.First <= v.selected && v.selected <= page.Last {
		card.Stroke(theme.AccentInk)
	}
	return card.Tap(func() {
		if v.tab = monthTab; v.selected < page.First || v.selected > page.Last {
			v.selected = page.First
		}
	})
}

// seasons names those that a month begins and ends in.
func seasons(cal *calendar.Calendar, page *calendar.Page) string {
	return strings.Join(slices.Compact([]string{cal.Season(page.First), cal.Season(page.Last)}), "–")
}

func figure(cell calendar.Cell) w.Label { return w.Small(cell.Label).Size(11) }

// miniature is a month's days in small. Draw draws each but today.
func miniature(page *calendar.Page, width float32, today calendar.Day, draw func(calendar.Cell) *w.Box) w.Node {
	const mostDays = 400 // beyond this, a picture costs more than it tells
	fits := max(1, int(width/16))
	columns, lines := min(len(page.Weekdays), fits), w.Column().Gap(1)
	for _, row := range folded(page.Rows, columns) {
		if row.Cells[0].Day-page.First >= mostDays {
			return lines.Add(w.Small("… and " + form.Plural(int(page.Last-row.Cells[0].Day)+1, "more day")))
		}
		line := w.Row().Gap(1)
		before := row.Cells[0].Column
		if row.Outside || len(page.Weekdays) > fits {
			before = 0
		}
		for range before {
			line.Add(w.Spacer())
		}
		for _, cell := range row.Cells {
			box := draw(cell)
			if cell.Day == today {
				box = w.Row(figure(cell).In(theme.OnAccent).Bold()).Fill(theme.Accent)
			}
			line.Add(box.Along(w.Centre).Size(0, 17).Round(4).Grow())
		}
		if row.Outside {
			line.Round(4).Fill(theme.Ask)
		}
		for n := before + len(row.Cells); n < columns && !row.Outside; n++ {
			line.Add(w.Spacer())
		}
		lines.Add(line)
	}
	return lines
}
