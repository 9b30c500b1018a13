// Package roster reads a party's characters from a spreadsheet, and writes them to one.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/model"
	"bivouac/model/form"
)

// maxFaults is how many rows' faults are reported at once.
const maxFaults = 10

// Roster is a table of characters that is ready to be added.
type Roster struct {
	// Command adds them all, as one step of undo.
	Command model.Command
	// Columns and Rows are what was read, for a preview: a cell for each column.
	Columns []string
	Rows    []Row
	// Characters are the rows as they will join.
	Characters []*model.Character
	// Unknown names the columns that are left out because they mean nothing
	// here, and Skipped those of our own export that are only for reading.
	Unknown, Skipped []string
}

// Read reads a CSV file, or cells pasted from a spreadsheet, for a party.
// It changes nothing. Its error joins a *CellError for each of the first bad rows.
func Read(c *model.Campaign, party model.ID, r io.Reader) (Roster, error) {
	scene := model.Scene{Campaign: c, Party: c.Party(party)}
	known := headingsOf(scene)
	header, rows, err := readRows(disk.Decoded(r), known.score)
	if err != nil {
		return Roster{}, err
	}
	if len(rows) == 0 {
		return Roster{}, errors.New("there are no characters below the headings")
	}
	var roster Roster
	columns, err := known.columns(header, rows, &roster)
	if err != nil {
		return Roster{}, err
	}
	if err := columns.checkRequired(scene, header.Number); err != nil {
		return Roster{}, err
	}
	var all enlist
	var faults []error
	for _, row := range rows {
		one, err := columns.recruit(scene, row, len(header.Cells))
		if err == nil {
			// Trying each alone, without its owner, ties a refusal to its row.
			var o model.Outcome
			o, err = model.Run(scene.Campaign, model.Request{Party: party, Command: &enlist{recruits: []recruit{{add: one.add, status: one.status}}}})
			scene.Campaign = cmp.Or(o.After, scene.Campaign)
		}
		if err != nil {
			if faults = append(faults, columns.fault(row, err)); len(faults) == maxFaults {
				break
			}
		}
		all.recruits, roster.Rows = append(all.recruits, one), append(roster.Rows, columns.pick(row))
	}
	if len(faults) == 0 {
		faults = columns.checkOwners(scene.Campaign, all.recruits, rows)
	}
	if len(faults) > 0 {
		return Roster{}, errors.Join(faults...)
	}
	o, err := model.Run(c, model.Request{Party: party, Command: &all})
	if err != nil {
		return Roster{}, err
	}
	roster.Command, roster.Characters = &all, o.After.Party(party).Members[len(scene.Party.Members):]
	return roster, nil
}

// ReadFile is Read for a file.
func ReadFile(c *model.Campaign, party model.ID, path string) (Roster, error) {
	return disk.Read(path, func(r io.Reader) (Roster, error) { return Read(c, party, r) })
}

func (cs columns) checkRequired(s model.Scene, row int) error {
	var missing []string
	for _, f := range fieldsOf(s, &recruit{}) {
		if f.Required && !slices.ContainsFunc(cs, func(c column) bool { return c.key == f.Key }) {
			missing = append(missing, f.Key)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return &CellError{Row: row, Cause: fmt.Sprintf("%s needs a column for each of these: %s", app.GameOf(s.Campaign).Name, strings.Join(missing, ", "))}
}

func (cs columns) checkOwners(c *model.Campaign, recruits []recruit, rows []Row) (faults []error) {
	for i, one := range recruits {
		name, _ := form.Lookup(one.add.Settings, "name")
		name, _ = form.ParseLine(name)
		ch, _ := c.Named(name)
		if _, err := one.findOwner(c, ch); err != nil && len(faults) < maxFaults {
			faults = append(faults, cs.fault(rows[i], err))
		}
	}
	return faults
}
