package roster

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model/form"
)

// Target is what a column becomes. The zero value leaves it out.
type Target struct {
	// Key is a field's.
	Key string
	// Of is the item that a column of "items" counts, or the coin that one of "coins" is in.
	Of string
}

var (
	toName  = Target{Key: "name"}
	toNotes = Target{Key: "notes"}
)

// shared reports whether several columns can go to the field together.
func (t Target) shared() bool {
	return slices.Contains([]string{"", "role", "notes", "items", "coins"}, t.Key)
}

// Column is one of a sheet's, with what it becomes.
type Column struct {
	Heading string
	Target
	// Scores says that it holds ability scores, to be converted to modifiers.
	Scores bool
	index  int
	// prefix goes before a cell that becomes a note, unless the column is headed as notes.
	prefix string
	// unfit names the field that its heading stands for, if its cells don't suit that.
	unfit string
}

// Plan is how a sheet is to be read. Guess makes one, and the GM may change it.
type Plan struct {
	Sheet
	Columns []Column
	// Fill is for every character who lacks the field.
	Fill []form.Setting
	// Edits are fields that the GM has typed for one character, and LeftOut are the rows to pass over. Both go by row number.
	Edits   map[int][]form.Setting
	LeftOut map[int]bool
	fields  []form.Field
	known   headings
}

// Fields are those that a column can become.
func (p *Plan) Fields() []form.Field { return p.fields }

func (p *Plan) field(key string) form.Field {
	f, _ := form.Find(p.fields, key)
	return f
}

func (p *Plan) column(key string) int {
	return slices.IndexFunc(p.Columns, func(c Column) bool { return c.Key == key })
}

// Cells are those of a column that aren't empty.
func (p *Plan) Cells(c Column) (cells []string) {
	for _, row := range p.Rows {
		if cell := cellOf(row, c.index); !isBlank(cell) && !p.LeftOut[row.Number] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Cell is the text in one of the rows and one of the columns.
func (p *Plan) Cell(row, column int) string { return cellOf(p.Rows[row], p.Columns[column].index) }

// Mend changes that text.
func (p *Plan) Mend(row, column int, text string) {
	index := p.Columns[column].index
	cells := make([]string, max(len(p.Rows[row].Cells), index+1))
	copy(cells, p.Rows[row].Cells)
	cells[index], p.Rows = text, slices.Clone(p.Rows)
	p.Rows[row].Cells = cells
	if c := &p.Columns[column]; p.field(c.Key).Modifier {
		c.Scores = c.Scores || areScores(p.Cells(*c))
	}
}

// Assign gives a column its target. One that had that field to itself becomes notes.
func (p *Plan) Assign(column int, target Target) {
	for i := range p.Columns {
		if c := &p.Columns[i]; c.Key == target.Key && !target.shared() {
			c.Target, c.Scores = toNotes, false
		}
	}
	// What was typed for want of this column gives way to it.
	keys := []string{target.Key}
	if _, most, paired := pair(p.fields, target.Key); paired {
		keys = append(keys, most)
	}
	for _, key := range keys {
		p.Fill = form.Without(p.Fill, key)
		for row := range p.Edits {
			p.Edits[row] = form.Without(p.Edits[row], key)
		}
	}
	c := &p.Columns[column]
	c.Target, c.unfit = target, ""
	c.Scores = p.field(target.Key).Modifier && areScores(p.Cells(*c))
}

// Set is Assign in words: a column's heading, and a field, a coin or an item as a heading would name it, or nothing.
func (p *Plan) Set(heading, target string) error {
	column := slices.IndexFunc(p.Columns, func(c Column) bool { return strings.EqualFold(c.Heading, strings.TrimSpace(heading)) })
	m, found := p.known.of(target)
	switch {
	case column < 0:
		return fmt.Errorf("no column is headed %q", heading)
	case !found && target != "":
		_, err := form.Find(p.fields, target)
		return err
	}
	p.Assign(column, m.Target)
	return nil
}

// Missing are the fields that every character needs, and that no column gives.
func (p *Plan) Missing() (missing []form.Field) {
	for _, f := range p.fields {
		now, _, paired := pair(p.fields, f.Key)
		if f.Required && p.column(f.Key) < 0 && (!paired || p.column(now) < 0) {
			missing = append(missing, f)
		}
	}
	return missing
}

// Label words a target.
func (p *Plan) Label(t Target) string {
	switch {
	case t.Key == "":
		return "Left out"
	case t.Of == "":
		return p.field(t.Key).Label
	case t.Key == "coins":
		return p.field(t.Key).Label + ", in " + t.Of
	}
	return "Count of " + t.Of
}

// Remark says what is done to a column beyond that, if anything.
func (p *Plan) Remark(c Column) string {
	now, most, paired := pair(p.fields, c.Key)
	switch {
	case c.Scores:
		return "these are scores, and are converted: 14 is +2"
	case c.unfit != "":
		return "its cells don't suit " + c.unfit
	case paired && c.Key == now && p.field(most).Required && p.column(most) < 0:
		return "it gives " + p.field(most).Label + " too"
	case c.Key == "" && squeeze(c.Heading) == conditionsKey:
		return "add these to each character afterwards"
	}
	return ""
}
