package table

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strings"

	"bivouac/app/disk"
	"bivouac/app/importer/workbook"
)

var unnamedSheet = regexp.MustCompile(`^\pL+ ?\d+$`)

// ReadFile is Read for a file, which may be a workbook or start with a byte-order mark.
func ReadFile(r io.Reader, name string) ([]Found, error) {
	data, err := io.ReadAll(io.LimitReader(r, workbook.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if !workbook.Is(data) {
		return Read(disk.Decoded(bytes.NewReader(data)), name)
	}
	sheets, err := workbook.Read(data)
	if err != nil {
		return nil, err
	}
	var drafts []*draft
	for _, sheet := range sheets {
		found, err := readTab(sheet)
		if err != nil {
			return nil, fmt.Errorf("the sheet %q: %w", sheet.Name, err)
		}
		if len(found) == 1 && found[0].name == "" && !unnamedSheet.MatchString(sheet.Name) && len(sheets) > 1 {
			found[0].name = sheet.Name
		}
		drafts = append(drafts, found...)
	}
	return finishAll(drafts, name)
}

// readTab reads a sheet as the CSV file that it would be saved as.
func readTab(sheet workbook.Sheet) ([]*draft, error) {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	for _, row := range sheet.Rows {
		if err := writer.Write(row.Cells); err != nil {
			return nil, err
		}
	}
	writer.Flush()
	return readDrafts(lineEnds.Replace(text.String()))
}
