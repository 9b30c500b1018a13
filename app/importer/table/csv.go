package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// sheet is text split at one separator, without its empty rows.
type sheet struct {
	rows      [][]cell
	separator rune
	faced     int // the rows with both faces and a result
	err       error
}

// split forgives quotes only once it has met one inside a cell, since forgiving
// an unclosed one would swallow the rows below.
func split(text string, separator rune, forgiving bool) (s sheet) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, forgiving
	reader.TrimLeadingSpace = separator != '\t'
	s.separator = separator
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return s
		}
		if errors.Is(err, csv.ErrBareQuote) {
			return split(text, separator, true)
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			s.err = fmt.Errorf(`line %d: a cell starts with " but doesn't end with one; close the quotes, or remove them`, bad.StartLine)
			continue
		}
		var row []cell
		for i, field := range record {
			if field = tidy(field); field != "" {
				row = append(append(row, make([]cell, i-len(row))...), cell{text: field})
			}
		}
		if len(row) > MaxColumns {
			row, s.err = row[:MaxColumns], errColumns
		}
		if filled(row) > 1 && hasFaces(row) {
			s.faced++
		}
		if len(row) > 0 {
			s.rows = append(s.rows, row)
		}
	}
}

// hasFaces looks in a row's first and last cells, since the die may come after the result.
func hasFaces(row []cell) bool {
	first := row[slices.IndexFunc(row, func(c cell) bool { return c.text != "" })]
	return isFaces(first) || spoiltRange.MatchString(first.text) || isFaces(row[len(row)-1]) && !leadingFaces.MatchString(first.text)
}

// rejoin puts back together a text whose separators weren't quoted, and which so
// runs past the header in a few rows.
func rejoin(rows [][]cell, separator rune) [][]cell {
	width, longer := len(rows[0]), 0
	for _, row := range rows {
		if len(row) > width {
			longer++
		}
	}
	if width < 2 || longer == len(rows)-1 || separator == '\t' {
		return rows
	}
	for i, row := range rows {
		for _, extra := range row[min(width, len(row)):] {
			row[width-1].text += strings.Replace(string(separator), "|", " |", 1) + " " + extra.text
		}
		rows[i] = row[:min(width, len(row))]
	}
	return rows
}

// oneColumn takes the quotes and the empty cells off a list saved from a spreadsheet.
// Any other text comes back as it was.
func oneColumn(text string) string {
	for _, separator := range ",;" {
		if !strings.Contains(text, string(separator)) {
			continue
		}
		s := split(text, separator, false)
		if s.err == nil && len(s.rows) > 1 && !slices.ContainsFunc(s.rows, func(row []cell) bool { return filled(row) > 1 }) &&
			(strings.Contains(text, "\n\"") || strings.Count(text, string(separator)+"\n") >= len(s.rows)-1) {
			var lines []string
			for _, row := range s.rows {
				lines = append(lines, row[len(row)-1].text)
			}
			return strings.Join(lines, "\n")
		}
	}
	return text
}
