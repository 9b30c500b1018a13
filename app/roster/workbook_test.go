package roster_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"bivouac/app"
)

// book is plainRoster as a workbook, on its second sheet, with a purse that is shown rounded.
func book(t *testing.T, change func(*excelize.File) error) string {
	t.Helper()
	f := excelize.NewFile()
	_, errSheet := f.NewSheet("Party")
	rounded, errStyle := f.NewStyle(&excelize.Style{NumFmt: 1})
	err := errors.Join(errSheet, errStyle,
		f.SetSheetCol("Sheet1", "A1", &[]string{"Name", "The Lanterns"}),
		f.SetSheetRow("Party", "B3", &[]string{"name", "str", "agi", "wit", "coins", "kind", "owner", "items"}),
		f.SetSheetRow("Party", "B4", &[]any{"Żuk", 9, 8, 7, nil, "animal", "Ada"}),
		f.SetSheetRow("Party", "B6", &[]any{"Ada", 10, 11, 12, 1.5, nil, nil, "2 rations\nrope"}),
		f.SetCellStyle("Party", "F6", "F6", rounded),
	)
	if change != nil {
		err = errors.Join(err, change(f))
	}
	out, errWrite := f.WriteToBuffer()
	if err = errors.Join(err, errWrite); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func zipped(t *testing.T, name string, size int) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	part, err := archive.Create(name)
	if err == nil {
		_, err = part.Write(make([]byte, size))
	}
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestABadWorkbookIsRefusedWithItsCause(t *testing.T) {
	table := rosterTable(t, app.Games[0])
	for want, file := range map[string]string{
		"unpacks to 8 MB":         zipped(t, "xl/worksheets/sheet1.xml", 9<<20),
		"32 MB with its pictures": zipped(t, "xl/media/image1.png", 33<<20),
		"isn't an .xlsx":          zipped(t, "content.xml", 10),
		"or is damaged":           book(t, nil)[:900],
		"an older .xls":           "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
		"row 6, column str":       book(t, func(f *excelize.File) error { return f.SetCellValue("Party", "C6", "ten") }),
		`"9-Jan" isn't`: book(t, func(f *excelize.File) error {
			date, err := f.NewStyle(&excelize.Style{NumFmt: 16})
			return errors.Join(err, f.SetCellStyle("Party", "C4", "C4", date))
		}),
		"500000 cells": book(t, func(f *excelize.File) error {
			return f.SetSheetCol("Party", "XFD1", new(strings.Fields(strings.Repeat("x ", 40))))
		}),
	} {
		if _, err := readRosterText(table, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
