package app

import (
	"regexp"
	"slices"
	"strings"

	"bivouac/app/importer/table"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
)

// PastedTable is the command that keeps one roll table, read from text as it was pasted (N1).
type PastedTable struct {
	Name, Text string
	Renames    string // the table that it takes the place of, wherever that is used
}

// Fields are its name and its text.
func (c *PastedTable) Fields(model.Scene) []form.Field {
	return []form.Field{
		{Key: "name", Label: "Name", Value: form.Line(&c.Name), Required: true},
		{Key: "text", Label: "Rows", Hint: "d6, then: 1-4 Boar", Required: true, Value: form.Func{Get: func() string { return c.Text }, Put: func(text string) error {
			c.Text = text
			return nil
		}}},
		{Key: "renames", Label: "In place of", Value: form.Line(&c.Renames), Fixed: true},
	}
}

// Run reads it and keeps it, noting whatever had to be mended.
func (c *PastedTable) Run(t *model.Turn) {
	t.Label = "the table " + c.Name
	found, err := table.Read(strings.NewReader(c.Text), c.Name)
	switch {
	case err != nil:
		t.Fail(form.Errorf("text", "%s", err))
	case len(found) != 1:
		t.Fail(form.Errorf("text", "this has %s; give just one", form.Plural(len(found), "table")))
	}
	if c.Renames != "" {
		if _, known := encounter.Find(t.Campaign, c.Renames); !known {
			t.Fail(form.Errorf("renames", "no table is called %.60q", c.Renames))
		} else if _, taken := encounter.Find(t.Campaign, c.Name); taken && !strings.EqualFold(c.Name, c.Renames) {
			t.Fail(form.Errorf("name", "there is already a table called %s", c.Name))
		}
		encounter.Rename(t, c.Renames, c.Name)
	}
	if t.Failed() {
		return
	}
	found[0].Table.Name = c.Name
	encounter.Keep(t, found[0].Table)
	if c.Renames != "" && !strings.EqualFold(c.Name, c.Renames) {
		relink(t, c.Renames, c.Name)
	}
	for _, mended := range found[0].Mended {
		t.Arrange("%s", strings.TrimSuffix(mended, "."))
	}
}

// relink has the rows that draw from a renamed table go on doing so.
func relink(t *model.Turn, from, to string) {
	link := regexp.MustCompile(`(?i)\[ ?` + regexp.QuoteMeta(from) + ` ?\]`)
	for _, other := range encounter.Tables(t.Campaign) {
		rows := slices.Clone(other.Rows)
		for i := range rows {
			rows[i].Text = link.ReplaceAllLiteralString(rows[i].Text, "["+to+"]")
		}
		if !slices.Equal(rows, other.Rows) {
			other.Rows = rows
			encounter.Keep(t, other)
		}
	}
}
