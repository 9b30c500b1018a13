package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// What a spreadsheet makes of 1-2 unless it is told that the column is text.
	spoiltRange = regexp.MustCompile(`(?i)^(?:\d\d?[-. ]+` + month + `|` + month + `[- ]\d\d?|\d{1,4}[-/.]\d\d?[-/.]\d{2,4})$`)
	// "1,2 Boar" is faces and text, not two cells.
	pairedFaces = regexp.MustCompile(`^\s*(\d+, ?\d+)\s`)
)

const month = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`

// readSheet reads CSV. It gives nothing for text that only has commas or tabs in it.
func readSheet(text string) ([]*draft, error) {
	var best sheet
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		if s := split(text, separator, false); s.faced > best.faced && s.isGrid(text, separator) {
			best = s
		}
	}
	if best.faced == 0 || best.err != nil {
		return nil, best.err
	}
	var drafts []*draft
	for rows := best.rows; len(rows) > 0 && len(drafts) <= MaxTables; {
		title, body, rest := nextTable(rows)
		for _, row := range body {
			if spoiltRange.MatchString(row[0].text) {
				return nil, fmt.Errorf("%q is a date where faces should be; in the spreadsheet, format that column as text and type the range again", row[0].text)
			}
		}
		title, die := splitDie(title)
		found := newGrid(rejoin(body, best.separator), false).drafts()
		for _, d := range found {
			d.longer = []string{within(title, d.name)}
			if len(found) == 1 {
				d.name = cmp.Or(ownName(d.name), title)
			}
			d.die, d.likely = cmp.Or(d.die, die), true
		}
		drafts, rows = append(drafts, found...), rest
	}
	return drafts, nil
}

func (s sheet) isGrid(text string, separator rune) bool {
	wide, paired := 0, 0
	for _, row := range s.rows {
		if filled(row) > 2 || filled(row) == 2 && !isFaces(row[0]) {
			wide++
		}
	}
	for line := range strings.Lines(text) {
		if part := pairedFaces.FindStringSubmatch(line); part != nil {
			if row, _ := parseFaces(part[1]); row.To == row.From+1 {
				paired++
			}
		}
	}
	if separator == ',' && paired == s.faced {
		return false
	}
	titles := slices.IndexFunc(s.rows, func(row []cell) bool { return filled(row) > 1 })
	mostly := 2*s.faced >= len(s.rows)-titles-1 && (s.faced > 1 || len(s.rows) <= 3 || s.err != nil)
	if separator == '\t' || separator == '|' {
		// Two bare columns may be a paste with wrapped lines, which plain text reads better.
		headed := filled(s.rows[titles]) > 1 && !isFaces(s.rows[titles][0]) && s.faced == len(s.rows)-titles-1
		return mostly && (headed || wide > s.faced/2+1 || wide >= s.faced || s.err == nil && strings.Contains(text, "\t\""))
	}
	return mostly
}

func filled(row []cell) (n int) {
	for _, c := range row {
		if c.text != "" {
			n++
		}
	}
	return n
}

// nextTable takes one table off the top of a sheet, with the title above it. A new
// header over a die ends it, unless that only repeats its own in mid-table.
func nextTable(rows [][]cell) (title string, body, rest [][]cell) {
	start := slices.IndexFunc(rows, func(row []cell) bool { return filled(row) > 1 && slices.ContainsFunc(row, isFaces) })
	if start < 0 {
		return "", nil, nil
	}
	first := rows[start]
	// A header over a die is still the header when the first rows below it are faulty.
	if at := slices.IndexFunc(rows[:start], func(row []cell) bool { return filled(row) > 1 && headsDice(row[0]) }); at >= 0 {
		start = at
	} else if start > 0 && filled(rows[start-1]) > 1 {
		start--
	}
	for _, row := range slices.Backward(rows[:start]) {
		if text := row[len(row)-1].text; filled(row) == 1 && !strings.HasPrefix(text, "sep=") && !strings.HasPrefix(text, "```") {
			title = text + " " + title
			if rest, _ := splitDie(text); rest != "" {
				break
			}
		}
	}
	title = strings.Trim(title, "# ")
	for end := start + 2; end+1 < len(rows); end++ {
		again, _ := parseFaces(rows[end+1][0].text)
		opening, _ := parseFaces(first[0].text)
		if headsDice(rows[end][0]) && (again.From <= opening.From || !slices.Equal(rows[end], rows[start])) {
			if filled(rows[end-1]) == 1 && !isFaces(rows[end-1][0]) {
				end--
			}
			return title, rows[start:end], rows[end:]
		}
	}
	return title, rows[start:], nil
}
