package app

import (
	"errors"
	"fmt"

	"bivouac/persistence"
)

// The failures that callers tell apart, with errors.Is.
var (
	ErrMissing = persistence.ErrMissing
	ErrDamaged = persistence.ErrDamaged
	ErrTooNew  = persistence.ErrTooNew
	ErrExists  = persistence.ErrExists
	// ErrChanged is a write refused because another program's came first. The
	// table has picked that one up, so the action can be tried again.
	ErrChanged = persistence.ErrChanged
	ErrNoStep  = persistence.ErrNoStep
)

// Restorable reports whether a backup is the cure for an error. Damage to the
// start of a file makes it look like junk, and a failed sync leaves it empty.
func Restorable(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, ErrMissing) ||
		errors.Is(err, persistence.ErrEmpty) || errors.Is(err, persistence.ErrNotDatabase)
}

// SaveCopy writes the campaign as this table has it to a new file, even if its
// own is unwritable, damaged or gone. It never overwrites. Unless it reports the
// copy whole, that has no steps of undo, and only what could be read of the journal.
func (t *Table) SaveCopy(path string) (whole bool, err error) {
	if whole, err = t.file.Rescue(t.state, path); err != nil {
		err = fmt.Errorf("can't save a copy as %s: %w", path, err)
	}
	return whole, err
}

// OnReplaced asks for a backup of the campaign in play whenever its file turns
// out to have been swapped for a version that lacks the latest
// actions. Tell is called once the table has moved on to that version. From now
// on the table keeps a spare of its file, so that such a backup, or a copy, is whole.
func (t *Table) OnReplaced(tell func(kept Backup, err error)) {
	t.onReplaced = tell
	t.file.KeepSpare()
}
