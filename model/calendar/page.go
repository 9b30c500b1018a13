package calendar

import (
	"slices"
	"strconv"
)

// Page is one month laid out for a grid.
type Page struct {
	Title       string
	First, Last Day
	Weekdays    []string
	Rows        []Row
}

// Row is a week, or part of one. If Outside, it is a band of days outside the
// week instead, no wider than the grid.
type Row struct {
	Outside bool
	Cells   []Cell
}

// Cell is one day of a Page.
type Cell struct {
	Day Day
	// Label is the day's number, or its name if it has no number.
	Label string
	// Name is set on a leap day that has one.
	Name string
	// Column indexes Page.Weekdays. In a band it counts from the left.
	Column int
}

// Month lays out the month that holds day.
func (c *Calendar) Month(day Day) Page {
	s := c.spanOf(inRange(day))
	page := Page{
		Title: s.label + " " + c.YearName(s.last()),
		First: s.first(), Last: s.last(), Weekdays: slices.Clone(s.week),
	}
	for position := 1; position <= s.size.days; position++ {
		date := c.dateIn(&s, position)
		cell := Cell{Day: s.day(position), Label: date.Name, Name: date.Name, Column: date.Column}
		if s.slot(position).numbered() {
			cell.Label = strconv.Itoa(date.Number)
		}
		page.add(cell)
	}
	return page
}

func (p *Page) add(cell Cell) {
	outside := cell.Column < 0
	if n := len(p.Rows); n == 0 || cell.Column == 0 ||
		p.Rows[n-1].Outside != outside || len(p.Rows[n-1].Cells) == len(p.Weekdays) {
		p.Rows = append(p.Rows, Row{Outside: outside})
	}
	row := &p.Rows[len(p.Rows)-1]
	if outside {
		cell.Column = len(row.Cells)
	}
	row.Cells = append(row.Cells, cell)
}
