package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits of a roster file, all far above real use.
const (
	MaxBytes     = 4 << 20
	MaxColumns   = 1000
	maxRows      = 2000 // those that aren't empty, with any title
	maxTitleRows = 50
)

// Row is a row of a spreadsheet, with the number that it has there.
type Row struct {
	Number int
	Cells  []string
}

// CellError is a fault in a roster. Column is empty if it is the whole row's.
type CellError struct {
	Row           int
	Column, Cause string
}

func (e *CellError) Error() string {
	if e.Column == "" {
		return fmt.Sprintf("row %d: %s", e.Row, e.Cause)
	}
	return fmt.Sprintf("row %d, column %s: %s", e.Row, e.Column, e.Cause)
}

var (
	errNoHeader = errors.New(`no row of headings was found; put one above the characters, with a column called "name"`)
	lineEnds    = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// readRows splits UTF-8 text into a header and the rows below it, leaving out
// empty ones. The header, and with it the separator, is the row that scores highest.
func readRows(r io.Reader, score func(headings []string) int) (header Row, rows []Row, err error) {
	text, err := readText(r)
	if err != nil {
		return Row{}, nil, err
	}
	best, err := 0, errNoHeader
	for _, separator := range ",;\t" {
		all, splitErr := split(text, separator, false)
		for i, row := range all[:min(len(all), maxTitleRows)] {
			if points := score(row.Cells); points > best {
				best, header, rows, err = points, row, all[i+1:], splitErr
			}
		}
	}
	// Joined files repeat their header.
	return header, slices.DeleteFunc(rows, func(row Row) bool { return slices.Equal(row.Cells, header.Cells) }), err
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", fmt.Errorf("a roster can be %d MB at most", MaxBytes>>20)
	}
	text, number := lineEnds.Replace(string(data)), 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) || strings.ContainsAny(line, "\x00\uFFFD") {
			return "", &CellError{Row: number, Cause: `this isn't Unicode text; in the spreadsheet, save it as "CSV UTF-8"`}
		}
	}
	return text, nil
}

// split returns the rows up to the first that can't be read. It forgives quotes
// only once it has met one inside a cell, as in pasted text, since forgiving an
// unclosed one would swallow the rows below.
func split(text string, separator rune, forgiving bool) (rows []Row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, forgiving
	reader.TrimLeadingSpace = separator != '\t'
	folded := 0 // line ends inside cells, which start no row
	for {
		cells, err := reader.Read()
		if errors.Is(err, csv.ErrBareQuote) {
			return split(text, separator, true)
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return rows, &CellError{Row: bad.StartLine - folded, Cause: errQuote}
		}
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		line, _ := reader.FieldPos(0)
		row := Row{Number: line - folded}
		for i, cell := range cells {
			if forgiving && strings.Contains(cell, "\n") && strings.ContainsRune(cell, separator) {
				return rows, &CellError{Row: row.Number, Cause: errQuote}
			}
			folded += strings.Count(cell, "\n")
			if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
				row.Cells = cells[:i+1]
			}
		}
		switch {
		case len(row.Cells) > MaxColumns:
			return rows, &CellError{Row: row.Number, Cause: fmt.Sprintf("a roster has %d columns at most", MaxColumns)}
		case len(rows) == maxRows:
			return rows, &CellError{Row: row.Number, Cause: "there are more rows than a campaign holds characters"}
		case len(row.Cells) > 0:
			rows = append(rows, row)
		}
	}
}

const errQuote = `a cell starts with " but doesn't end with one; close the quotes, or remove them`
