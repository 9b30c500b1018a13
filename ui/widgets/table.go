package widgets

import "bivouac/ui/theme"

// Col is a column of a table.
type Col struct {
	Title string
	Share float32 // of the table's width
	Right bool    // it holds figures
}

// Cols are a table's columns.
type Cols []Col

// Line lays out one cell for each column.
func (cols Cols) Line(cells ...Node) *Box {
	line := Row().Gap(10).Pad(6, 12)
	for i, col := range cols {
		cell := Row(cells[i]).Share(col.Share)
		if col.Right {
			cell.Along(End)
		}
		line.Add(cell)
	}
	return line
}

// Table is a list under the columns' titles.
func (cols Cols) Table(rows List) Node {
	cells := rows.Row
	rows.Gap, rows.Row = 3, func(i int) Node { return Column(cells(i)).Round(6).Fill(theme.Panel) }
	return Column(cols.Line(Each(cols, func(col Col) Node { return Heading(col.Title) })...).Pad(0, 12), rows).Gap(4).Grow()
}

// Figure is a labelled number, with a quieter remark beside it.
func Figure(label, value, remark string, ink theme.Colour) *Box {
	return Column(Small(label), Flow(Text(value).Size(20).Bold().In(ink), If(remark != "", Row(Text("· "+remark).In(theme.Muted)).Inset(3, 0, 0, 0))).Gaps(4, 0))
}

// Tabs picks one of a view's pages.
func Tabs(current *int, labels ...string) *Box {
	tabs := Flow().Gap(5).Group()
	for i, label := range labels {
		tabs.Add(Pick("", label, *current == i, func() { *current = i }).Size(0, 32))
	}
	return tabs
}
