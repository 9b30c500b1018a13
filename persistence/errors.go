package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

// The reasons for which a file isn't opened. It is left untouched.
var (
	ErrMissing     = errors.New("there is no such file")
	ErrEmpty       = errors.New("this file is empty; if it is being copied or synced, wait for that to finish")
	ErrNotDatabase = errors.New("this isn't a Bivouac campaign")
	ErrForeign     = errors.New("this is another program's database, not a Bivouac campaign")
	ErrTooNew      = errors.New("this campaign was saved by a newer Bivouac; update to open it")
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

func damaged(err error) error { return fmt.Errorf("%w: %w", ErrDamaged, err) }

// explain words SQLite's and the system's failures for the person whose campaign it is.
func explain(err error) error {
	switch {
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ErrReadOnly
	case errors.Is(err, syscall.ENOSPC):
		return ErrFull
	}
	failure, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return err
	}
	if failure.ExtendedCode == sqlite3.ErrReadonlyDbMoved {
		return ErrChanged
	}
	switch failure.Code {
	case sqlite3.ErrNotADB:
		return ErrNotDatabase
	case sqlite3.ErrCorrupt:
		return ErrDamaged
	case sqlite3.ErrError: // our statements are sound, so a table or a column is missing
		return fmt.Errorf("%w: %s", ErrDamaged, failure.Error())
	case sqlite3.ErrFull:
		return ErrFull
	case sqlite3.ErrReadonly, sqlite3.ErrPerm:
		return ErrReadOnly
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return ErrBusy
	case sqlite3.ErrIoErr, sqlite3.ErrCantOpen:
		return fmt.Errorf("%w (%s)", ErrUnreachable, failure.Error())
	}
	return err
}
