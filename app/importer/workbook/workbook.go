// Package workbook reads the cells of an .xlsx file as text.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The limits of a workbook, all far above those of a roster or a file of tables.
const (
	MaxBytes    = 16 << 20
	MaxUnpacked = 32 << 20
	// MaxMarkup is for all but the pictures, since it is the markup that takes time to read.
	MaxMarkup = 8 << 20
	MaxParts  = 2000
	MaxSheets = 100
	// MaxCells counts the empty cells to the left of a full one too, and MaxText a shared text each time that it is used.
	MaxCells = 500_000
	MaxText  = 4 << 20
)

// Sheet is one of a workbook's tabs, without its empty rows.
type Sheet struct {
	Name string
	Rows []Row
}

// Row has the number that it has in the spreadsheet.
type Row struct {
	Number int
	Cells  []string
}

const saveAgain = "save it as an Excel workbook (.xlsx) or as CSV UTF-8"

var (
	errDamaged = errors.New("this isn't an .xlsx workbook, or is damaged; " + saveAgain)
	// An older .xls and a workbook with a password both start so.
	compoundFile = []byte("\xd0\xcf\x11\xe0")
)

// Is reports whether a file that starts so is a workbook of some kind, and not text.
func Is(start []byte) bool {
	return bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.HasPrefix(start, compoundFile)
}

// Read returns the sheets that aren't hidden. A formula gives the value that was saved with it.
func Read(data []byte) (sheets []Sheet, err error) {
	if err := checkSize(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library trusts a file's own indexes
			sheets, err = nil, errDamaged
		}
	}()
	// With both limits alike, nothing is unpacked to disk.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked})
	if err != nil {
		return nil, errDamaged
	}
	r := reader{file: file}
	names := file.GetSheetList()
	switch {
	case len(names) == 0:
		return nil, errDamaged
	case len(names) > MaxSheets:
		return nil, fmt.Errorf("a workbook has %d sheets at most", MaxSheets)
	}
	for _, name := range names {
		if visible, _ := file.GetSheetVisible(name); visible {
			rows, err := r.rows(name)
			if err != nil {
				return nil, err
			}
			sheets = append(sheets, Sheet{Name: name, Rows: rows})
		}
	}
	return sheets, file.Close()
}

// checkSize goes by the sizes that the archive declares, past which archive/zip reads nothing.
func checkSize(data []byte) error {
	if bytes.HasPrefix(data, compoundFile) {
		return errors.New("this is an older .xls workbook, or has a password; without one, " + saveAgain)
	}
	if len(data) > MaxBytes {
		return fmt.Errorf("a workbook can be %d MB at most", MaxBytes>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamaged
	}
	var unpacked, markup uint64
	for _, part := range archive.File {
		size := min(part.UncompressedSize64, MaxUnpacked+1)
		if unpacked += size; !strings.HasPrefix(part.Name, "xl/media/") {
			markup += size
		}
	}
	if unpacked > MaxUnpacked || markup > MaxMarkup || len(archive.File) > MaxParts {
		return fmt.Errorf("a workbook unpacks to %d MB at most, or %d MB with its pictures, in %d parts; copy the cells and paste them", MaxMarkup>>20, MaxUnpacked>>20, MaxParts)
	}
	return nil
}

type reader struct {
	file        *excelize.File
	cells, text int
}

// rows reads a sheet both as it is shown and as it is stored.
func (r *reader) rows(sheet string) (rows []Row, err error) {
	shown, errShown := r.file.Rows(sheet)
	stored, errStored := r.file.Rows(sheet)
	if errShown != nil || errStored != nil {
		return nil, errDamaged
	}
	for number := 1; shown.Next() && stored.Next(); number++ {
		cells, errStored := stored.Columns(excelize.Options{RawCellValue: true})
		for _, cell := range cells {
			r.cells, r.text = r.cells+1, r.text+len(cell)
		}
		if r.cells > MaxCells || r.text > MaxText {
			return nil, fmt.Errorf("a workbook has %d cells and %d MB of text at most; copy the cells and paste them", MaxCells, MaxText>>20)
		}
		texts, errShown := shown.Columns()
		if errShown != nil || errStored != nil {
			return nil, errDamaged
		}
		for i := range min(len(cells), len(texts)) {
			cells[i] = plain(cells[i], texts[i])
		}
		if len(cells) > 0 {
			rows = append(rows, Row{Number: number, Cells: cells})
		}
	}
	if errors.Join(shown.Close(), stored.Close()) != nil {
		return nil, errDamaged
	}
	return rows, nil
}

var notAnAmount = regexp.MustCompile(`(?i)^(?:true|false)$|\d[-/:]\d|\d[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^\pL{3,}[- ]\d`)

// plain writes a number without the rounding, separators and currency of its format.
// A plus sign is kept, and a date stays one, so that it isn't taken for an amount.
func plain(stored, shown string) string {
	number, err := strconv.ParseFloat(stored, 64)
	if err != nil || stored == shown && !strings.Contains(stored, ".") {
		return stored
	}
	if notAnAmount.MatchString(shown) {
		return shown
	}
	text := strconv.FormatFloat(number, 'g', 15, 64)
	if strings.Index(text, ".") == len(text)-4 && len(text) > 4 { // three decimals would be read as thousands
		text += "0"
	}
	if strings.HasPrefix(shown, "+") && number >= 0 {
		return "+" + text
	}
	return text
}
