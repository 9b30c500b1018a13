package roster

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"bivouac/app/disk"
	"bivouac/app/importer/workbook"
	"bivouac/model"
)

// Sheet is a table of characters as a file has it.
type Sheet struct {
	// Name is that of a workbook's tab.
	Name   string
	Header Row
	Rows   []Row
	// Sideways says that the file has a character in each column, which Rows then number.
	Sideways bool
	// loose says that a cell past the header may come of a separator that wasn't quoted.
	loose bool
	score int
	err   error
}

var errNoHeader = errors.New(`no row of headings was found; put one above the characters, with a column called "name"`)

// Open reads a CSV or .xlsx file, or cells pasted from a spreadsheet. It returns
// at least one sheet, and first the one that looks most like a roster.
func Open(s model.Scene, r io.Reader) ([]Sheet, error) {
	data, err := io.ReadAll(io.LimitReader(r, workbook.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	read := readSeparated
	if workbook.Is(data) {
		read = readWorkbook
	}
	sheets, err := read(data, headingsOf(s))
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(sheets, func(a, b Sheet) int { return b.score - a.score })
	switch {
	case len(sheets) == 0 || sheets[0].score == 0 && len(sheets[0].Rows) == 0:
		return nil, errNoHeader
	case sheets[0].err != nil:
		return nil, sheets[0].err
	case len(sheets[0].Rows) == 0:
		return nil, errors.New("there are no characters below the headings")
	}
	return slices.DeleteFunc(sheets, func(s Sheet) bool { return s.err != nil || len(s.Rows) == 0 }), nil
}

// OpenFile is Open for a file.
func OpenFile(s model.Scene, path string) ([]Sheet, error) {
	return disk.Read(path, func(r io.Reader) ([]Sheet, error) { return Open(s, r) })
}

// readSeparated takes the separator under which the header scores highest, or else is widest.
func readSeparated(data []byte, known headings) ([]Sheet, error) {
	text, err := readText(disk.Decoded(bytes.NewReader(data)))
	if err != nil {
		return nil, err
	}
	var best Sheet
	for _, separator := range ",;\t|" {
		rows, err := split(text, separator, false)
		sheet := known.find(rows)
		sheet.err, sheet.loose = err, separator != '\t'
		if cmp.Or(sheet.score-best.score, len(sheet.Header.Cells)-len(best.Header.Cells)) > 0 {
			best = sheet
		}
	}
	return []Sheet{best}, nil
}

func readWorkbook(data []byte, known headings) (sheets []Sheet, err error) {
	tabs, err := workbook.Read(data)
	for _, tab := range tabs {
		var rows []Row
		var err error
		for i := 0; i < len(tab.Rows) && err == nil; i++ {
			rows, err = appendRow(rows, tab.Rows[i])
		}
		sheet := known.find(rows)
		if sheet.Name, sheet.err = tab.Name, err; len(sheet.Rows) > 0 || len(tabs) == 1 {
			sheets = append(sheets, sheet)
		}
	}
	return sheets, err
}

// find looks for the header among the first rows and, failing a better, among the first columns.
func (known headings) find(rows []Row) Sheet {
	sheet := known.below(rows)
	if sideways := known.below(turned(rows)); sideways.score > sheet.score && len(sideways.Rows) > 0 {
		sideways.Sideways = true
		return sideways
	}
	return sheet
}

func (known headings) below(rows []Row) (sheet Sheet) {
	for i, row := range rows[:min(len(rows), maxTitleRows)] {
		if score := known.score(row.Cells); i == 0 || score > sheet.score || sheet.score == 0 && filled(sheet.Header) < 2 && filled(row) > 1 {
			sheet = Sheet{Header: row, Rows: rows[i+1:], score: score}
		}
	}
	// Joined files repeat their header.
	sheet.Rows = slices.DeleteFunc(slices.Clone(sheet.Rows), func(row Row) bool { return slices.Equal(row.Cells, sheet.Header.Cells) })
	return sheet
}

func filled(row Row) (n int) {
	for _, cell := range row.Cells {
		n += min(len(cell), 1)
	}
	return n
}

// turned makes rows of the columns.
func turned(rows []Row) (columns []Row) {
	if len(rows) > MaxColumns {
		return nil
	}
	for column := range widest(rows) {
		cells := make([]string, len(rows))
		for i, row := range rows {
			cells[i] = cellOf(row, column)
		}
		if row := (Row{Number: column + 1, Cells: cells}); filled(row) > 0 {
			columns = append(columns, row)
		}
	}
	return columns
}

func widest(rows []Row) (width int) {
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}
