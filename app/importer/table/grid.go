package table

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"bivouac/model/tables"
)

type cell struct {
	text string
	bold bool // all of it
}

// grid is a table of Markdown or a spreadsheet. Its rows are all as wide as its header.
type grid struct {
	header []cell // blank if it has none
	body   [][]cell
}

var (
	rollLabel = regexp.MustCompile(`(?i)^(?:roll|rolled|dic?e|dice roll|die roll|range|faces?|#|no\.?|from|min|low|%)$`)
	toLabel   = regexp.MustCompile(`(?i)^(?:to|max|high)$`)
)

// newGrid squares some rows off, and finds their header. Without faces to go by,
// headed says whether the first row is one.
func newGrid(rows [][]cell, headed bool) grid {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	for i, row := range rows {
		rows[i] = append(row, make([]cell, width-len(row))...)
	}
	rows = slices.DeleteFunc(transpose(slices.DeleteFunc(transpose(rows), blank)), blank)
	if len(rows) == 0 {
		return grid{}
	}
	if sideways(rows) {
		rows, headed = transpose(rows), true
	}
	first := rows[0]
	if isFaces(first[0]) || !headed && (len(rows) == 1 || !isFaces(rows[1][0])) && !slices.ContainsFunc(first, headsDice) {
		return grid{header: make([]cell, len(first)), body: rows}
	}
	// Joined files and long printed tables repeat their header.
	return grid{header: first, body: slices.DeleteFunc(rows[1:], func(row []cell) bool { return slices.Equal(row, first) })}
}

func blank(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.text != "" })
}

func isFaces(c cell) bool {
	_, ok := parseFaces(c.text)
	return ok
}

func headsDice(c cell) bool {
	rest, die := splitDie(c.text)
	return !die.IsZero() && rest == "" || rollLabel.MatchString(rest)
}

// sideways reports whether the faces run along the top, and not down the side.
func sideways(rows [][]cell) bool {
	top := rows[0]
	return len(rows) > 1 && len(top) > 1 && (len(top) > 2 || isFaces(top[0])) && !isFaces(rows[1][0]) &&
		!slices.ContainsFunc(top[1:], func(c cell) bool { return !isFaces(c) })
}

func transpose(rows [][]cell) [][]cell {
	if len(rows) == 0 {
		return nil
	}
	columns := make([][]cell, len(rows[0]))
	for _, row := range rows {
		for i, c := range row {
			columns[i] = append(columns[i], c)
		}
	}
	return columns
}

// faces gives a column's faces, if most of what it holds is faces.
func (g grid) faces(column int) (rows []tables.Row) {
	filled := 0
	for _, cells := range g.body {
		if cells[column].text != "" {
			filled++
		}
		if row, ok := parseFaces(cells[column].text); ok {
			rows = append(rows, row)
		}
	}
	if 2*len(rows) <= filled {
		return nil
	}
	return rows
}

// block is a column of faces, and the columns of results that go with it.
type block struct {
	from, to int // the columns of the faces: the same one, unless they are "min" and "max"
	results  []int
	folded   bool // it carries on from the block before
}

// blocks finds the columns of faces. Numbers elsewhere, such as prices, are results.
func (g grid) blocks() (blocks []block) {
	var before []int
	var last tables.Row
	for column, heading := range g.header {
		faces, n := g.faces(column), len(blocks)
		_, die := splitDie(heading.text)
		switch {
		case faces != nil && n > 0 && blocks[n-1].results == nil && toLabel.MatchString(heading.text):
			blocks[n-1].to = column
		case faces != nil && n > 0 && blocks[n-1].results != nil && column+1 < len(g.header) && follows(faces[0], last):
			blocks = append(blocks, block{from: column, to: column, folded: true})
		case faces != nil && (!die.IsZero() || n == 0 && (headsDice(heading) || column == 0 && startsLow(faces))):
			blocks = append(blocks, block{from: column, to: column})
		case n > 0:
			blocks[n-1].results = append(blocks[n-1].results, column)
			continue
		default:
			before = append(before, column)
			continue
		}
		last = faces[len(faces)-1]
	}
	if len(blocks) > 0 && blocks[0].results == nil {
		blocks[0].results = before
	}
	return slices.DeleteFunc(blocks, func(b block) bool { return b.results == nil })
}

// startsLow tells faces from years or prices.
func startsLow(faces []tables.Row) bool {
	s := spanOf(faces)
	return s.low <= 4 || s.openLow || s.twoDigits && s.low == 11
}

// unnumbered makes one table of a grid that has no faces.
func (g grid) unnumbered() *draft {
	label, die := splitDie(g.header[0].text)
	d := &draft{name: label, die: die, likely: strings.HasPrefix(strings.ToLower(g.header[0].text), "dice:")}
	var texts []string
	for _, row := range g.body {
		var parts []string
		for _, c := range row {
			if c.text != "" {
				parts = append(parts, c.text)
			}
		}
		texts = append(texts, strings.Join(parts, "; "))
	}
	d.numberRows(texts)
	return d
}

// label is a column's heading, or failing that what stands beside the die.
func (g grid) label(b block, column int) string {
	beside, die := splitDie(g.header[b.from].text)
	if die.IsZero() {
		beside = ""
	}
	return cmp.Or(g.header[column].text, beside)
}
