package app

import (
	"io"
	"path/filepath"
	"strings"

	"bivouac/app/disk"
	"bivouac/app/importer/table"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/tables"
)

// ReadTables finds the roll tables in a file. One with no name takes the file's. It can be slow.
func ReadTables(path string) ([]table.Found, error) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return disk.Read(path, func(r io.Reader) ([]table.Found, error) { return table.ReadFile(r, name) })
}

// Rollable says of each table whether an import keeps it unless the GM chooses otherwise. A page's
// price lists are left out, but where nothing is clearly for rolling, the lists must be what was meant.
func Rollable(found []table.Found) []bool {
	keep, some := make([]bool, len(found)), false
	for _, f := range found {
		some = some || f.Likely
	}
	for i, f := range found {
		keep[i] = f.Likely || !some
	}
	return keep
}

// ImportTables is the command that keeps several roll tables, in place of any that have their names (N1).
type ImportTables struct {
	model.Bare
	Tables []tables.Table
}

// Run keeps them.
func (c *ImportTables) Run(t *model.Turn) {
	t.Label = "importing " + form.Plural(len(c.Tables), "table")
	if len(c.Tables) == 1 {
		t.Label = "the table " + c.Tables[0].Name
	}
	encounter.Keep(t, c.Tables...)
}
