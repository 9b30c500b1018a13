package table

import (
	"regexp"
	"slices"

	"bivouac/model/tables"
)

// Such a column says more about the one before it, and is no table of its own.
var detailLabel = regexp.MustCompile(`(?i)^(?:descriptions?|details?|effects?|notes?|comments?|remarks?|meaning|number|no\.?|#|qty|quantity|` +
	`(?:no\.?|number|#) appearing|cost|price|value|weight|page|source)$`)

// drafts gives a table for each column of results, named by its heading alone.
func (g grid) drafts() (drafts []*draft) {
	if len(g.body) == 0 {
		return nil
	}
	blocks := g.blocks()
	if len(blocks) == 0 {
		return []*draft{g.unnumbered()}
	}
	first := 0 // of the drafts that a folded block adds to
	for _, b := range blocks {
		if !b.folded {
			first = len(drafts)
		}
		heading := g.header[b.from]
		_, die := splitDie(heading.text)
		for i, columns := range g.results(b) {
			if first+i == len(drafts) {
				likely := !die.IsZero() || heading.text == "" || headsDice(heading)
				drafts = append(drafts, &draft{name: g.label(b, columns[0]), die: die, likely: likely})
			}
			g.addRows(drafts[first+i], b, columns)
		}
	}
	return drafts
}

// results groups a block's columns by the table that they make.
func (g grid) results(b block) (groups [][]int) {
	isDetail := func(column int) bool { return detailLabel.MatchString(g.header[column].text) }
	for _, column := range b.results {
		// A count may come before what it counts.
		n := len(groups)
		if n > 0 && (isDetail(column) || len(groups[n-1]) == 1 && isDetail(groups[n-1][0])) {
			groups[n-1] = append(groups[n-1], column)
		} else {
			groups = append(groups, []int{column})
		}
	}
	return groups
}

func (g grid) addRows(d *draft, b block, columns []int) {
	// Bold on some rows only can carry a rule, such as which weather is poor.
	somePlain := slices.ContainsFunc(g.body, func(row []cell) bool { return row[columns[0]].text != "" && !row[columns[0]].bold })
	for _, cells := range g.body {
		text := cells[columns[0]].text
		if cells[columns[0]].bold && somePlain {
			text = "**" + text + "**"
			d.note("Bold may carry a rule, so rows that were bold are kept between ** and **.")
		}
		for _, column := range columns[1:] {
			text = within(text, cells[column].text)
		}
		faces := cells[b.from].text
		row, ok := parseFaces(faces)
		if to, hasTo := parseFaces(cells[b.to].text); hasTo {
			row.To = max(row.To, to.To)
		}
		switch {
		case ok:
			d.rows = append(d.rows, tables.Row{From: row.From, To: row.To, Text: text})
		case faces == "" && text != "" && len(d.rows) > 0 && len(d.rows[len(d.rows)-1].Text) < 4*tables.MaxText:
			d.rows[len(d.rows)-1].Text += " " + text
			d.note("%q had no face, and was joined to the row above.", cut(text, 40))
		case faces != "" || text != "":
			d.note("%q was left out, since it starts with no face.", cut(tidy(faces+" "+text), 40))
		}
	}
}
