package export

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"

	"bivouac/app/view"
)

var (
	formula = regexp.MustCompile(`^(\s*[=+\-@＝＋－＠]|[\t\r])`)
	number  = regexp.MustCompile(`^-\d+(\.\d+)?$`)
)

// CSV writes a table for a spreadsheet. A cell that would run as a formula gets
// an apostrophe in front; a negative number stays a number.
func CSV(w io.Writer, t view.Table) error {
	// Excel reads UTF-8 only after a byte-order mark.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	rows := slices.Concat([][]string{t.Columns}, t.Rows)
	for i, row := range rows {
		rows[i] = slices.Clone(row)
		for j, cell := range row {
			if formula.MatchString(cell) && !number.MatchString(cell) {
				rows[i][j] = "'" + cell
			}
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
