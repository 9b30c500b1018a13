package calendar

import (
	"fmt"
	"slices"
	"strconv"

	"bivouac/model/calendar"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

func (e *editor) eras() section {
	return section{
		head: w.Column(
			w.Small("An era numbers the years afresh. Its own start is given in the unbroken count, in which this year is "+strconv.Itoa(e.date.Year)+".").Wrap(),
			w.If(len(e.Eras) > 0, w.Row(w.Small("The years before any era are"), e.input("The years before any era", calendar.OldCount, form.Line(&e.BeforeEras)).Grow())),
		).Gap(6),
		count: len(e.Eras), row: e.era, noun: "an era",
		add: func() {
			e.Eras = append(e.Eras, calendar.Era{Name: fmt.Sprint("Era ", len(e.Eras)+1), Year: e.date.Year, Day: 1, First: 1})
		},
	}
}

func (e *editor) era(i int) w.Node {
	era, key := &e.Eras[i], fmt.Sprintf("Era %d's ", i+1)
	return w.Row(
		e.input(key+"name", "Name", form.Line(&era.Name)).Grow(),
		w.Small("begins"), e.input(key+"day", "", form.Int(&era.Day, 1, calendar.MaxYearDays)).Size(48, 0), e.monthPicker(key+"month", &era.Month),
		e.input(key+"year", "Year", form.Int(&era.Year, -calendar.MaxYear, calendar.MaxYear)).Size(72, 0),
		w.Small("as year"), e.input(key+"first year", "", form.Int(&era.First, 0, calendar.MaxYear)).Size(56, 0),
		w.Glyph("x", fmt.Sprint("Remove era ", i+1), e.changing(func() { e.Eras = slices.Delete(e.Eras, i, i+1) })),
	).Gap(6)
}
