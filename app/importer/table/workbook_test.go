package table_test

import (
	"errors"
	"testing"

	"github.com/xuri/excelize/v2"

	"bivouac/app/importer/table"
)

func TestEachSheetOfAWorkbookGivesItsTables(t *testing.T) {
	f := excelize.NewFile()
	_, err := f.NewSheet("Fen")
	err = errors.Join(err, f.SetCellValue("Sheet1", "A1", "Nothing to roll here"),
		f.SetSheetCol("Fen", "A1", &[]any{"d6", "1-5", 6}), f.SetSheetCol("Fen", "B1", &[]string{"Result", "Eels, mostly", "A hag"}))
	file, errWrite := f.WriteToBuffer()
	found, errRead := table.ReadFile(file, "book")
	if err = errors.Join(err, errWrite, errRead); err != nil {
		t.Fatal(err)
	}
	if got := found[len(found)-1].Table.Text(); got != "Fen\nd6\n1-5\tEels, mostly\n6\tA hag\n" {
		t.Errorf("got %q", got)
	}
}
