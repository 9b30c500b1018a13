// Package table reads roll tables as GMs have them: exported from Foundry, kept
// in Markdown or a spreadsheet, or pasted from a book.
package table

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"bivouac/model/tables"
)

// The limits of one file or paste. JSON may have any number of lines.
const (
	MaxBytes   = 4 << 20
	MaxLines   = 20_000
	MaxColumns = 100
	MaxTables  = 500
	// MaxMarkdownLine is in characters. The parser is slow on long lines full of markup.
	MaxMarkdownLine = 10_000
)

// Found is a table that was read.
type Found struct {
	Table  tables.Table
	Mended []string // what was mended or left out, in words for the GM
	Likely bool     // it is clearly for rolling
}

var (
	errNoTable = errors.New(`no table was found; write a die and then a row on each line, such as "d6", "1-4 Boar", "5-6 Wolves"`)
	errColumns = fmt.Errorf("a table has %d columns at most", MaxColumns)
	errTables  = fmt.Errorf("a file holds %d tables at most; split it", MaxTables)

	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// Read finds the tables in UTF-8 text, telling the format from the content. Each
// passes Check and has a name of its own; name is for those that come with none.
func Read(r io.Reader, name string) ([]Found, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	drafts, err := readDrafts(text)
	if err != nil {
		return nil, err
	}
	return finishAll(drafts, name)
}

func finishAll(drafts []*draft, name string) ([]Found, error) {
	if len(drafts) > MaxTables {
		return nil, errTables
	}
	giveNames(drafts, name)
	linkBlocks(drafts)
	var found []Found
	for _, d := range drafts {
		one, err := d.finish()
		switch {
		case err == nil:
			found = append(found, one)
		case len(drafts) == 1 || d.likely && len(d.rows) > 0: // a price list mustn't spoil its page
			return nil, fmt.Errorf("%s: %w", d.name, err)
		}
	}
	if len(found) == 0 {
		return nil, errNoTable
	}
	return found, nil
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", fmt.Errorf("a file of tables can be %d MB at most", MaxBytes>>20)
	}
	text, number := lineEnds.Replace(string(data)), 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return "", fmt.Errorf("line %d isn't Unicode text; save the file as UTF-8, or copy the table and paste it", number)
		}
	}
	return text, nil
}

// readDrafts tries the formats, from the easiest to recognise to the loosest.
func readDrafts(text string) ([]*draft, error) {
	if d, ok := readWritten(text); ok {
		return []*draft{d}, nil
	}
	if startsJSON.MatchString(text) {
		return readFoundry(text)
	}
	if strings.Count(text, "\n") > MaxLines {
		return nil, fmt.Errorf("a file of tables has %d lines at most; split it", MaxLines)
	}
	for _, read := range []func(string) ([]*draft, error){readMarkdown, readSheet} {
		if drafts, err := read(text); len(drafts) > 0 || err != nil {
			return drafts, err
		}
	}
	return readPlain(oneColumn(text)), nil
}

// readWritten reads exactly what Table.Text writes. It guesses nothing, so a table
// comes back the same even if it is called "d6" or its rows look like CSV.
func readWritten(text string) (*draft, bool) {
	name, rest, _ := strings.Cut(text, "\n")
	dieText, rest, _ := strings.Cut(rest, "\n")
	die, err := tables.ParseDie(dieText)
	if err != nil {
		return nil, false
	}
	t := tables.Table{Name: name, Die: die}
	for line := range strings.Lines(rest) {
		faces, result, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		row, ok := parseFaces(faces)
		if row.Text = result; !ok || row.Faces() != faces || len(t.Rows) > tables.MaxRows {
			return nil, false
		}
		t.Rows = append(t.Rows, row)
	}
	return &draft{name: name, die: die, rows: t.Rows, likely: true, exact: true}, t.Check() == nil
}
