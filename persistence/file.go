// Package persistence keeps a campaign in one SQLite file: its current state,
// its steps of undo and its journal. docs/format.md describes the format.
package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"bivouac/model"
)

// Extension ends the name of a campaign file.
const Extension = ".bivouac"

// MaxSize is the largest campaign file, in bytes.
const MaxSize int64 = 2 << 30

const (
	applicationID = 0x42495643
	smallestPage  = 512
)

// RuleLoader makes a rule set from its saved name and house rules.
type RuleLoader func(key, text string) (model.RuleSet, error)

// File is an open campaign file.
type File struct {
	path       string
	db         *sql.DB
	identity   fs.FileInfo
	quiet      fs.FileInfo // the file as Glance last found it unchanged, or nil
	version    int
	loadRules  RuleLoader
	lastMoment encodedMoment
	progress   func(float64) // of an upgrade
	head       head
	cutOff     bool // the last write found the file read-only or out of reach
	statements map[string]*sql.Stmt
	spare      *spare       // nil unless one is kept
	written    *[]statement // gathers the write in hand, for the spare
}

func attach(path string, info fs.FileInfo, loadRules RuleLoader) (*File, error) {
	db, err := connect(path, readWrite)
	return &File{path: path, db: db, identity: info, loadRules: loadRules, progress: func(float64) {}, statements: map[string]*sql.Stmt{}}, err
}

// admit opens a file of ours, of this format or an older one, without writing to it.
func admit(path string, loadRules RuleLoader) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrMissing
	case err != nil:
		return nil, err
	case !Ordinary(info.Mode()):
		return nil, ErrNotDatabase
	case info.Size() == 0:
		return nil, ErrEmpty
	case info.Size() < smallestPage: // SQLite would take a file of one byte for a new database
		return nil, ErrNotDatabase
	}
	if err := screen(path); err != nil {
		return nil, err
	}
	f, err := attach(path, info, loadRules)
	if err != nil {
		return nil, err
	}
	if f.version, err = formatOf(f.db); err == nil {
		err = f.within("BEGIN", func() (err error) {
			if f.head, err = f.readHead(); err == nil {
				err = f.checkSize()
			}
			return err
		})
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// Open opens a campaign file. An older format is brought up to date, once
// backUp has made it safe to.
func Open(path string, loadRules RuleLoader, backUp func(path string) error) (*File, *model.Campaign, error) {
	f, err := admit(path, loadRules)
	if err != nil {
		return nil, nil, err
	}
	err = f.update(backUp)
	var c *model.Campaign
	if err == nil {
		c, err = f.load()
	}
	if err != nil {
		return nil, nil, errors.Join(err, f.Close())
	}
	return f, c, nil
}

// Upgrade only brings a file up to date, and says how far along that is, from 0 to 1.
func Upgrade(path string, loadRules RuleLoader, backUp func(path string) error, progress func(float64)) error {
	f, err := admit(path, loadRules)
	if err != nil {
		return err
	}
	f.progress = progress
	return errors.Join(f.update(backUp), f.Close())
}

func (f *File) update(backUp func(path string) error) error {
	if f.version == latest.version {
		return nil
	}
	if err := backUp(f.path); err != nil {
		return fmt.Errorf("its format needs updating, and it can't be backed up first: %w", err)
	}
	return f.migrate()
}

// Path is where the file is.
func (f *File) Path() string { return f.path }

// Close lets go of the file. Everything is on disk already.
func (f *File) Close() error {
	var errs []error
	if f.spare != nil {
		errs, f.spare = append(errs, f.spare.close()), nil
	}
	for _, statement := range f.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, f.db.Close())...)
}

func (f *File) checkSize() error {
	var size int64
	err := f.scan("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", nil, &size)
	if size > sizeLimit {
		return ErrTooLarge
	}
	return err
}

// sizeLimit is a variable so that a test needn't write gigabytes.
var sizeLimit = MaxSize

// Check has SQLite look over the whole file, and reads every journal entry.
func (f *File) Check() error {
	var verdict string
	if err := f.db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return explain(err)
	}
	switch {
	case verdict != "ok":
		return fmt.Errorf("%w: %s", ErrDamaged, verdict)
	case f.version < latest.version: // its entries may have another shape
		return nil
	}
	return f.Walk(Query{}, func(Entry) error { return nil })
}
