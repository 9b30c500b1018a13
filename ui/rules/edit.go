package rules

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bivouac/app/houserules"
	"bivouac/model/form"
)

// edit is one thing that the GM did in the editor. Rules that are half typed aren't
// valid TOML, so their draft is a list of these, which are done again.
type edit struct {
	Key    string `json:"key"` // of a field, or of a table
	Text   string `json:"text,omitempty"`
	Add    bool   `json:"add,omitempty"`
	Remove int    `json:"remove,omitempty"` // a row, from 1
}

func (e *Editor) do(change edit) {
	if n := len(e.edits); n > 0 && e.edits[n-1].Key == change.Key && !change.Add && change.Remove == 0 {
		e.edits = e.edits[:n-1] // only the last of a run of keystrokes counts
	}
	e.edits = append(slices.Clip(e.edits), change)
	for _, section := range e.Sections() {
		for _, f := range section.Fields() {
			if f.Key == change.Key {
				e.typed[f.Key] = typed{change.Text, f.Set(change.Text)}
			}
		}
		for _, t := range section.Tables {
			if t.Key == change.Key {
				e.reshape(t, change)
			}
		}
	}
	e.current = byKey(e.config)
}

func (e *Editor) reshape(t houserules.Table, change edit) {
	if change.Add {
		t.AddRow()
	}
	if change.Remove < 1 || change.Remove > len(t.Rows) {
		return
	}
	// What is typed in the later rows moves up with them.
	for i := change.Remove - 1; i < len(t.Rows); i++ {
		for column, cell := range t.Rows[i] {
			if delete(e.typed, cell.Key); i+1 == len(t.Rows) {
				continue
			}
			if below, touched := e.typed[t.Rows[i+1][column].Key]; touched {
				e.typed[cell.Key] = below
			}
		}
	}
	t.RemoveRow(change.Remove - 1)
}

// addRow adds a row to a table, and gives the cursor to its first field.
func (e *Editor) addRow(t houserules.Table) {
	e.do(edit{Key: t.Key, Add: true})
	for _, column := range t.Columns {
		if _, toggle := column.Value.(form.Toggle); !toggle && len(column.Options) == 0 {
			e.win.Focus(fmt.Sprintf("%s.%d%s", t.Key, len(t.Rows)+1, strings.TrimPrefix(column.Key, t.Key)))
			return
		}
	}
}

// problem is the first thing that is wrong with the rules, and where it is.
func (e *Editor) problem() error {
	for _, key := range slices.Sorted(maps.Keys(e.typed)) {
		if err := e.typed[key].problem; err != nil {
			return e.worded(key, err)
		}
	}
	err := houserules.Check(e.config)
	if bad, ok := errors.AsType[*form.Error](err); ok {
		return e.worded(bad.Key, bad)
	}
	return err
}

// worded puts the screen's names for a place where a file's key would be.
func (e *Editor) worded(key string, err error) error {
	cause := err.Error()
	if bad, ok := errors.AsType[*form.Error](err); ok {
		cause = bad.Cause
	}
	if where := houserules.Where(e.config, key); where != "" {
		cause = where + ": " + cause
	}
	return errors.New(cause)
}
