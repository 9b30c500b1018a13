package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bivouac/app/importer/workbook"
	"bivouac/model"
)

// The limits of a roster file, all far above real use.
const (
	MaxBytes     = 4 << 20
	MaxColumns   = 1000
	maxRows      = model.MaxCharacters + maxTitleRows // those that aren't empty, with any title
	maxTitleRows = 50
)

// Row is a row of a spreadsheet, with the number that it has there.
type Row = workbook.Row

func cellOf(row Row, column int) string {
	if column >= len(row.Cells) {
		return ""
	}
	return row.Cells[column]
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

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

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
		row := Row{Number: line - folded, Cells: cells}
		for _, cell := range cells {
			if forgiving && strings.Contains(cell, "\n") && strings.ContainsRune(cell, separator) {
				return rows, &CellError{Row: row.Number, Cause: errQuote}
			}
			folded += strings.Count(cell, "\n")
		}
		if rows, err = appendRow(rows, row); err != nil {
			return rows, err
		}
	}
}

// shielded matches the apostrophe that keeps a spreadsheet from running a cell as a formula.
var shielded = regexp.MustCompile(`^'([=+\-@＝＋－＠])`)

// appendRow tidies a row's cells, and leaves it out if they are empty or only draw a line.
func appendRow(rows []Row, row Row) ([]Row, error) {
	width := 0
	for i, cell := range row.Cells {
		row.Cells[i] = shielded.ReplaceAllString(strings.TrimFunc(lineEnds.Replace(cell), invisible), "$1")
		if strings.Trim(row.Cells[i], "-=:") != "" && !strings.HasPrefix(row.Cells[i], "```") {
			width = i + 1
		}
	}
	switch row.Cells = row.Cells[:min(len(row.Cells), MaxColumns)]; {
	case width > MaxColumns:
		return rows, &CellError{Row: row.Number, Cause: fmt.Sprintf("a roster has %d columns at most", MaxColumns)}
	case width == 0:
		return rows, nil
	case len(rows) == maxRows:
		return rows, &CellError{Row: row.Number, Cause: "there are more rows than a campaign holds characters"}
	}
	return append(rows, row), nil
}

func invisible(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

const errQuote = `a cell starts with " but doesn't end with one; close the quotes, or remove them`
