package tables

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"bivouac/model/form"
)

// The limits of a table. Lengths are in characters.
const (
	MaxRows = 2000
	MaxText = 4000
	MaxName = form.MaxLine
)

// Row is what the faces From to To give.
type Row struct {
	From int    `json:"from"`
	To   int    `json:"to"`
	Text string `json:"text"`
}

// Table is a die and rows over its faces. Rows may overlap, and leave gaps.
type Table struct {
	Name string `json:"name"`
	Die  Die    `json:"die"`
	Rows []Row  `json:"rows"`
}

// Faces writes the row's faces: "5" or "1-4".
func (r Row) Faces() string {
	if r.From == r.To {
		return strconv.Itoa(r.From)
	}
	return fmt.Sprintf("%d-%d", r.From, r.To)
}

// Check says why the table can't be kept, if it can't.
func (t Table) Check() error {
	if err := checkLine(t.Name, MaxName); err != nil {
		return fmt.Errorf("the table's name: %w", err)
	}
	switch {
	case strings.ContainsAny(t.Name, "[]"):
		return errors.New("a table's name can't hold square brackets, since rows put those round it")
	case t.Die.IsZero():
		return errors.New("a table needs a die, such as d6")
	case len(t.Rows) == 0:
		return errors.New("a table needs at least one row")
	case len(t.Rows) > MaxRows:
		return fmt.Errorf("this table has %d rows, and the limit is %d", len(t.Rows), MaxRows)
	}
	for _, row := range t.Rows {
		if err := row.check(t.Die); err != nil {
			return fmt.Errorf("the row for %s: %w", row.Faces(), err)
		}
	}
	return nil
}

func (r Row) check(die Die) error {
	switch {
	case r.From > r.To:
		return errors.New("put the lower face first")
	case r.From < die.Low() || r.To > die.High():
		return fmt.Errorf("%s only gives %d to %d", die, die.Low(), die.High())
	case die == D66 && (!die.Has(r.From) || !die.Has(r.To)):
		return errors.New("both digits of a d66 are from 1 to 6")
	}
	return checkLine(r.Text, MaxText)
}

// checkLine allows only what a line of Text can hold and give back unchanged.
func checkLine(text string, limit int) error {
	if n := utf8.RuneCountInString(text); n > limit {
		return fmt.Errorf("this is %d characters long, and the limit is %d", n, limit)
	}
	if text == "" {
		return errors.New("this is empty")
	}
	if text != strings.Join(strings.Fields(text), " ") {
		return errors.New("write this on one line, with single spaces")
	}
	_, err := form.ParseProse(text)
	return err
}

// Text writes the form that a GM edits: the name, the die, then a line for each
// row. A tab follows the faces, so that no row is taken for a wrapped line.
func (t Table) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", t.Name, t.Die)
	for _, row := range t.Rows {
		fmt.Fprintf(&text, "%s\t%s\n", row.Faces(), row.Text)
	}
	return text.String()
}
