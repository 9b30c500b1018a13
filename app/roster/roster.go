// Package roster reads a party's characters from a spreadsheet, and writes them to one.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
)

// maxFaults is how many rows' faults are reported at once.
const maxFaults = 10

// Roster is what a plan makes of its sheet.
type Roster struct {
	// Command adds them all, as one step of undo. It is nil if there is a Problem.
	Command model.Command
	Entries []Entry
	// Problem is a fault of the whole, or joins a *CellError for each of the first bad rows.
	Problem error
}

// Entry is one row: a character as they will join, a fault, or neither if it is left out.
type Entry struct {
	Row int
	// Settings are the text that each field was given.
	Settings  []form.Setting
	Character *model.Character
	Fault     *CellError
	// Key is the field at fault, and Column the index of the plan's column, or -1.
	Key    string
	Column int
}

// Characters are those who will join.
func (r Roster) Characters() (all []*model.Character) {
	for _, e := range r.Entries {
		if e.Character != nil {
			all = append(all, e.Character)
		}
	}
	return all
}

// Read reads the rows for a scene's party. It changes nothing.
func (p *Plan) Read(s model.Scene) (roster Roster) {
	var all enlist
	var joining []*Entry
	trial := s.Campaign
	roster.Entries = make([]Entry, len(p.Rows))
	for i, row := range p.Rows {
		e := &roster.Entries[i]
		if e.Row, e.Column, e.Settings = row.Number, -1, p.settings(row); p.LeftOut[row.Number] {
			continue
		}
		one, err := p.recruit(s, row, e.Settings)
		if err == nil {
			// Trying each alone, without its owner, ties a refusal to its row.
			var o model.Outcome
			if o, err = model.Run(trial, model.Request{Party: s.Party.ID, Command: &enlist{recruits: []recruit{{add: one.add, status: one.status}}}}); err == nil {
				trial = o.After
				members := trial.Party(s.Party.ID).Members
				e.Character, all.recruits, joining = members[len(members)-1], append(all.recruits, one), append(joining, e)
			}
		}
		p.blame(e, err)
	}
	for i := range joining {
		_, err := all.recruits[i].findOwner(trial, trial.Character(joining[i].Character.ID))
		p.blame(joining[i], err)
	}
	if roster.Problem = cmp.Or(p.problem(s), faults(roster.Entries)); roster.Problem == nil && len(joining) == 0 {
		roster.Problem = errors.New("every row is left out")
	}
	if roster.Problem == nil {
		roster.Command = &all
	}
	return roster
}

// problem is what is wrong with the columns.
func (p *Plan) problem(s model.Scene) error {
	for i, c := range p.Columns {
		if !c.shared() && p.column(c.Key) != i {
			return &CellError{Row: p.Header.Number, Column: c.Heading, Cause: "two columns give " + c.Key + "; remove one"}
		}
	}
	var missing []string
	for _, f := range p.Missing() {
		text, _ := form.Lookup(p.Fill, f.Key)
		if text == "" && slices.ContainsFunc(p.Rows, func(row Row) bool {
			_, typed := form.Lookup(p.Edits[row.Number], f.Key)
			return !typed && !p.LeftOut[row.Number]
		}) {
			missing = append(missing, f.Key)
		}
	}
	switch {
	case len(missing) == 0:
		return nil
	case p.score == 0 && missing[0] == "name":
		return errNoHeader
	}
	return &CellError{Row: p.Header.Number, Cause: fmt.Sprintf("%s needs a column or a value for each of these: %s", app.GameOf(s.Campaign).Name, strings.Join(missing, ", "))}
}

func faults(entries []Entry) error {
	var faults []error
	for _, e := range entries {
		if e.Fault != nil && len(faults) < maxFaults {
			faults = append(faults, e.Fault)
		}
	}
	return errors.Join(faults...)
}

// blame places a refusal in the file.
func (p *Plan) blame(e *Entry, err error) {
	if err == nil {
		return
	}
	e.Character, e.Fault = nil, &CellError{Row: e.Row, Cause: err.Error()}
	if bad, ok := errors.AsType[*columnError](err); ok {
		e.Key, e.Fault.Column, e.Column = bad.Key, bad.Heading, slices.Index(p.Columns, bad.Column)
		e.Fault.Cause = strings.TrimPrefix(e.Fault.Cause, ": ")
	} else if bad, ok := errors.AsType[*form.Error](err); ok {
		now, _, _ := pair(p.fields, bad.Key)
		e.Key, e.Fault.Cause = bad.Key, cmp.Or(p.field(bad.Key).Label, bad.Key)+": "+bad.Cause
		for _, key := range []string{now, bad.Key} {
			if i := p.column(key); i >= 0 {
				e.Column, e.Fault.Column, e.Fault.Cause = i, p.Columns[i].Heading, bad.Cause
			}
		}
	}
}
