package persistence

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"bivouac/model"
)

// UndoDepth is how many actions can be undone.
const UndoDepth = 2000

// Action is one step of undo, ready to be saved.
type Action struct {
	Label         string
	Party         model.ID
	Before, After *model.Campaign
	Entries       []Entry
	Amendments    []model.Amendment
	Attachment    []byte // the bytes of a model.Attached record that it adds
}

// Commit saves an action in one transaction, and numbers its entries. Whatever
// had been undone can no longer be redone.
func (f *File) Commit(a Action) error {
	changes, err := diff(a.Before, a.After)
	if err != nil {
		return err
	}
	// One value that can be written but not read would lock the GM out for good.
	if _, err := restore(a.Before, sides(changes, false), f.loadRules); err != nil {
		return fmt.Errorf("the campaign couldn't be opened again after this: %w", err)
	}
	for _, amendment := range a.Amendments {
		amended, err := amendmentChange(amendment)
		if err != nil {
			return err
		}
		changes = append(changes, amended)
	}
	images, err := json.Marshal(changes)
	if err != nil {
		return err
	}
	return f.write(func(tx *transaction) error {
		h, before := &tx.head, tx.head.lastEntry
		if err := f.exec("DELETE FROM action WHERE id > ? OR id <= ?", h.lastAction, h.lastAction+1-UndoDepth); err != nil {
			return err
		}
		if err := f.exec("DELETE FROM journal WHERE id > ?", h.lastEntry); err != nil {
			return err
		}
		if err := tx.keepMoments(a.Before, a.After); err != nil {
			return err
		}
		if err := tx.apply(changes, false); err != nil {
			return err
		}
		for i := range a.Entries {
			h.lastEntry++
			a.Entries[i].ID = h.lastEntry
			if err := f.insert(&a.Entries[i]); err != nil {
				return err
			}
		}
		h.lastAction++
		if err := f.exec("INSERT INTO action VALUES (?, ?, ?, ?, ?, ?)", h.lastAction, a.Label, a.Party.String(), before, h.lastEntry, string(images)); err != nil {
			return err
		}
		return tx.keepAttachment(a.Attachment)
	})
}

// Step is what an undo or a redo did.
type Step struct {
	Campaign *model.Campaign
	Label    string
	Party    model.ID
}

// ErrNoStep means that there is nothing to undo, or nothing to redo.
var ErrNoStep = errors.New("there is nothing")

// Undo takes back the last action, given the campaign as it stands.
func (f *File) Undo(c *model.Campaign) (Step, error) { return f.step(c, true) }

// Redo does the last undone action again.
func (f *File) Redo(c *model.Campaign) (Step, error) { return f.step(c, false) }

func (f *File) step(c *model.Campaign, back bool) (step Step, err error) {
	err = f.write(func(tx *transaction) error {
		id, verb := tx.head.lastAction+1, "redo"
		if back {
			id, verb = id-1, "undo"
		}
		var before, after int64
		var images []byte
		err := f.scan("SELECT label, party, entry_before, entry_after, changes FROM action WHERE id = ?", []any{id},
			&step.Label, &step.Party, &before, &after, &images)
		if errors.Is(err, sql.ErrNoRows) {
			return fmt.Errorf("%w to %s", ErrNoStep, verb)
		}
		if err != nil {
			return err
		}
		var changes []change
		if err := json.Unmarshal(images, &changes); err != nil {
			return damaged(err)
		}
		if tx.head.lastAction, tx.head.lastEntry = id, after; back {
			tx.head.lastAction, tx.head.lastEntry = id-1, before
		}
		if step.Campaign, err = restore(c, sides(changes, back), f.loadRules); err != nil {
			return damaged(err)
		}
		return tx.apply(changes, back)
	})
	return step, err
}

// StepsBack counts the steps of undo that would take an entry back, its own action's included. It is 0 if that is too long ago.
func (f *File) StepsBack(entry int64) (steps int, err error) {
	err = f.scan("SELECT coalesce(?1 + 1 - max(id), 0) FROM action WHERE id <= ?1 AND entry_before < ?2", []any{f.head.lastAction, entry}, &steps)
	return steps, explain(err)
}

// Labels names what Undo and Redo would do; each is empty if there is nothing.
func (f *File) Labels() (undo, redo string, err error) {
	err = f.scan("SELECT coalesce((SELECT label FROM action WHERE id = ?1), ''), coalesce((SELECT label FROM action WHERE id = ?1 + 1), '')",
		[]any{f.head.lastAction}, &undo, &redo)
	return undo, redo, explain(err)
}

// apply writes each change's after image or, going back, its before image.
func (tx *transaction) apply(changes []change, back bool) error {
	for _, change := range changes {
		var err error
		switch r := change.record(back); {
		case r.kind == entryKind:
			err = tx.file.amend(r)
		case r.data == nil:
			err = tx.file.exec("DELETE FROM record WHERE kind = ? AND id = ?", r.kind, r.id)
		default:
			err = tx.file.exec("INSERT INTO record VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data", r.kind, r.id, string(r.data))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// load reads the current state, and nothing of the history.
func (f *File) load() (*model.Campaign, error) {
	var records []record
	err := f.within("BEGIN", func() (err error) {
		if f.head, err = f.readHead(); err == nil {
			records, err = readRecords(f.db)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	c, err := restore(&model.Campaign{}, records, f.loadRules)
	if err != nil {
		return nil, damaged(err)
	}
	return c, nil
}

// readAll runs a query, and scans each of its rows into a value.
func readAll[T any](db database, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Err(), rows.Close()) }()
	for rows.Next() {
		all = append(all, *new(T))
		if err := scan(rows, &all[len(all)-1]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func readRecords(db database) ([]record, error) {
	return readAll(db, func(rows *sql.Rows, r *record) error { return rows.Scan(&r.kind, &r.id, &r.data) }, "SELECT kind, id, data FROM record")
}
