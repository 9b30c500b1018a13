package roster

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/form"
)

// conditionsKey heads the exported column that can't be imported, since its
// words don't say enough to make a condition or a wound again.
const conditionsKey = "conditions"

// headings gives the key of the field for each way of heading a column.
type headings map[string]string

// squeeze makes "Max HP" and "max_hp" alike.
func squeeze(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func headingsOf(s model.Scene) headings {
	known, fields := headings{conditionsKey: conditionsKey}, fieldsOf(s, &recruit{})
	for _, f := range fields {
		known[squeeze(f.Label)] = f.Key
		for word := range strings.SplitSeq(f.Label, " or ") { // "Calling or species" answers to both
			known[squeeze(word)] = f.Key
		}
	}
	for _, f := range fields {
		known[squeeze(f.Key)] = f.Key
	}
	return known
}

// score is how much a row looks like the header.
func (known headings) score(cells []string) int {
	keys := map[string]bool{}
	for _, cell := range cells {
		if key := known[squeeze(cell)]; key != "" {
			keys[key] = true
		}
	}
	if !keys["name"] {
		return 0
	}
	return len(keys)
}

// column is one that is read: its place in the file, its heading there and its field.
type column struct {
	index        int
	heading, key string
}

type columns []column

func (c column) of(row Row) string {
	if c.index >= len(row.Cells) {
		return ""
	}
	return row.Cells[c.index]
}

// columns sorts a header's columns, and names each in the roster's lists.
func (known headings) columns(header Row, rows []Row, roster *Roster) (read columns, err error) {
	for i, heading := range header.Cells {
		c := column{index: i, heading: fmt.Sprintf("%.60s", heading), key: known[squeeze(heading)]}
		filled := slices.ContainsFunc(rows, func(row Row) bool { return c.of(row) != "" })
		switch {
		case (heading == "" || c.key == conditionsKey) && !filled:
		case heading == "":
			roster.Unknown = append(roster.Unknown, fmt.Sprintf("column %d (no heading)", i+1))
		case c.key == "":
			roster.Unknown = append(roster.Unknown, c.heading)
		case c.key == conditionsKey:
			roster.Skipped = append(roster.Skipped, c.heading)
		case slices.ContainsFunc(read, func(other column) bool { return other.key == c.key }):
			return nil, &CellError{Row: header.Number, Column: c.heading, Cause: "two columns give " + c.key + "; remove one"}
		default:
			read, roster.Columns = append(read, c), append(roster.Columns, c.heading)
		}
	}
	return read, nil
}

func (cs columns) pick(row Row) Row {
	picked := Row{Number: row.Number}
	for _, c := range cs {
		picked.Cells = append(picked.Cells, c.of(row))
	}
	return picked
}

// shielded matches the apostrophe that keeps a spreadsheet from running a cell as a formula.
var shielded = regexp.MustCompile(`^'([=+\-@＝＋－＠])`)

func (cs columns) recruit(s model.Scene, row Row, width int) (one recruit, err error) {
	if len(row.Cells) > width {
		return one, fmt.Errorf("%.40q has no heading above it; add one, or put quotes round a cell that holds a comma", row.Cells[len(row.Cells)-1])
	}
	fields := fieldsOf(s, &one)
	for _, c := range cs {
		f, _ := form.Find(fields, c.key)
		if err := setCell(f, shielded.ReplaceAllString(c.of(row), "$1")); err != nil {
			return one, err
		}
	}
	return one, nil
}

// setCell lets a list have an entry on each line of its cell, or be JSON as in an action.
func setCell(f form.Field, cell string) error {
	switch form.Kind(f.Value).(type) {
	case *form.List, *form.Counts:
		if strings.IndexAny(cell, "[{") == 0 && json.Valid([]byte(cell)) {
			return script.Fill([]form.Field{f}, script.Object{{Key: f.Key, Value: json.RawMessage(cell)}})
		}
		cell = strings.ReplaceAll(cell, "\n", ",")
	}
	return f.Set(cell)
}

// fault places a refusal in the file.
func (cs columns) fault(row Row, err error) *CellError {
	if bad, ok := errors.AsType[*form.Error](err); ok {
		if i := slices.IndexFunc(cs, func(c column) bool { return c.key == bad.Key }); i >= 0 {
			return &CellError{Row: row.Number, Column: cs[i].heading, Cause: bad.Cause}
		}
	}
	return &CellError{Row: row.Number, Cause: err.Error()}
}
