package persistence

import (
	"os"
	"time"
)

// coarsestClock is more than the step of any file system's times, which on FAT is
// two seconds. Until a file is that old, it can change without its time changing.
const coarsestClock = 3 * time.Second

// Glance is Stale, except that it never waits for a lock, and reads nothing of a
// file whose size and time are as they were. What it misses, a write still finds.
func (f *File) Glance() (stale bool) {
	info, err := os.Stat(f.path)
	if err != nil || !os.SameFile(info, f.identity) {
		return true
	}
	if f.quiet != nil && info.Size() == f.quiet.Size() && info.ModTime().Equal(f.quiet.ModTime()) {
		return false
	}
	err = f.impatiently(f.unchanged)
	if f.quiet = nil; err == nil && time.Since(info.ModTime()) > coarsestClock {
		f.quiet = info
	}
	return isChange(err)
}

// impatiently runs work so that it fails at once with ErrBusy where it would have waited.
func (f *File) impatiently(work func() error) error {
	if _, err := f.db.Exec("PRAGMA busy_timeout = 0"); err != nil {
		return explain(err)
	}
	failure := work()
	if _, err := f.db.Exec("PRAGMA busy_timeout = " + patience); err != nil {
		return explain(err)
	}
	return failure
}
