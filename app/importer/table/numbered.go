package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"bivouac/model/tables"
)

// readNumbered reads rows that start with their faces, up to the next table.
func readNumbered(lines []line) (d *draft, rest []line) {
	start := slices.IndexFunc(lines, func(l line) bool { return l.numbered })
	// "100 things in a sack" is a title, if the rows start again below it.
	if ahead := numberedAhead(lines); start == 0 && len(ahead) > 1 && !lines[0].firm && !strings.HasPrefix(lines[0].text, "00") &&
		lines[0].row.From == lines[0].row.To && ahead[1].row.From < lines[0].row.From {
		start = 1 + slices.IndexFunc(lines[1:], func(l line) bool { return l.numbered })
	}
	if start < 0 {
		return nil, nil
	}
	d = &draft{likely: true}
	d.readTitle(lines[:start])
	starts, end := []int{start}, len(lines)
	for i := start + 1; i < end; i++ {
		last := starts[len(starts)-1]
		if title, ok := nextTitle(lines, last, i); ok && (len(starts) > 1 || title < i && lines[title].spaced) {
			end = title
		} else if lines[i].startsRow(lines[start], lines[last], lines[i+1:], d.die) {
			starts = append(starts, i)
		}
	}
	for i, from := range starts {
		to := end
		if i+1 < len(starts) {
			to = starts[i+1]
		}
		d.joinRow(lines[from:to])
	}
	// A stray number or two doesn't make a list numbered.
	if first := d.rows[0]; first.From == first.To && first.From > max(d.die.Low(), 2) && 2*len(starts) <= end-start && !lines[start].firm ||
		len(starts) == 1 && first.From == first.To && start > 2 {
		return nil, nil
	}
	d.unfold()
	return d, lines[end:]
}

// unfold splits a table printed in two columns, whose lines arrive as "1 Cap 4 Hood".
func (d *draft) unfold() {
	n := len(d.rows)
	if n < 3 || !d.die.IsZero() && d.die.High() != 2*n {
		return
	}
	rows := make([]tables.Row, 2*n)
	for i, row := range d.rows {
		left, right, ok := strings.Cut(tidy(row.Text), fmt.Sprintf(" %d ", n+i+1))
		if !ok || row.From != i+1 || row.To != i+1 {
			return
		}
		rows[i] = tables.Row{From: i + 1, To: i + 1, Text: left}
		rows[n+i] = tables.Row{From: n + i + 1, To: n + i + 1, Text: right}
	}
	d.rows = rows
}

// nextTitle reports whether the faces start again at a line, under a title of their own
// or after an empty line, and if so where that table begins. last began the row above.
func nextTitle(lines []line, last, at int) (title int, ok bool) {
	l := lines[at]
	if !l.numbered || l.row.From > lines[last].row.From || follows(l.row, lines[last].row) {
		return 0, false
	}
	ahead := numberedAhead(lines[at+1:])
	if len(ahead) == 0 || !follows(ahead[0].row, l.row) || l.row.From == lines[last].row.From && l.row.From > 2 {
		return 0, false
	}
	for title = last + 1; title <= at; title++ {
		if lines[title].spaced {
			return title, title < at || l.row.From == 1
		}
	}
	if title = at - 1; title > last+1 && startsWithDie(lines[title].text) && startsWith(lines[title-1].text, unicode.IsUpper) &&
		(lines[last].row.Text != "" || title > last+2) {
		title--
	}
	return title, title > last && (lines[last].row.Text != "" || title > last+1)
}

func startsWithDie(text string) bool {
	at := anyDie.FindStringIndex(text)
	return at != nil && at[0] == 0
}

// joinRow adds the row of a line, with the lines that it wrapped on to.
func (d *draft) joinRow(lines []line) {
	row := lines[0].row
	parts := []string{row.Text}
	for i, l := range lines[1:] {
		if l.numbered && (i > 0 || row.Text != "") {
			d.note("%q doesn't start with the next face, so it was joined to the row above.", cut(l.text, 40))
		} else if l.spaced && (i > 0 || row.Text != "") {
			d.note("%q had no face, and was joined to the row above.", cut(l.text, 40))
		}
		parts = append(parts, l.text)
	}
	row.Text = strings.Join(parts, " ")
	d.rows = append(d.rows, row)
}
