package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"bivouac/model"
)

// The reasons for which a file isn't opened. It is left untouched.
var (
	ErrMissing     = errors.New("there is no such file")
	ErrEmpty       = errors.New("this file is empty; if it is being copied or synced, wait for that to finish")
	ErrNotDatabase = errors.New("this isn't a Bivouac campaign")
	ErrForeign     = errors.New("this is another program's database, not a Bivouac campaign")
	ErrTooNew      = errors.New("this campaign needs a newer Bivouac; update to open it")
	ErrDamaged     = errors.New("this campaign file is damaged")
	ErrTooLarge    = fmt.Errorf("a campaign file holds %d GB at most", MaxSize>>30)
)

// The reasons for which nothing was written.
var (
	ErrChanged     = errors.New("another program changed the campaign")
	ErrExists      = errors.New("a file of that name is already there, and Bivouac never overwrites one")
	ErrFull        = errors.New("the disk is full")
	ErrReadOnly    = errors.New("the file or its folder is read-only")
	ErrBusy        = errors.New("another program is holding the file")
	ErrUnreachable = errors.New("the file can't be read or written")
)

// damaged words a record that can't be read. One that is merely unknown here is no sign of damage.
func damaged(err error) error {
	if errors.Is(err, model.ErrUnknown) {
		return fmt.Errorf("%w (%w)", ErrTooNew, err)
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// explain words SQLite's and the system's failures for the person whose campaign it is.
func explain(err error) error {
	switch {
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ErrReadOnly
	case errors.Is(err, syscall.ENOSPC):
		return ErrFull
	}
	return explainSQLite(err)
}
