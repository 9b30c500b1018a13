// Package persistence keeps a campaign in one SQLite file: its current state,
// its steps of undo and its journal. docs/files.md describes the format.
package persistence

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/mattn/go-sqlite3"
	"github.com/pressly/goose/v3"

	"bivouac/model"
)

// Extension ends the name of a campaign file.
const Extension = ".bivouac"

// Version is the format that this program writes.
const Version = 1

const applicationID = 0x42495643

//go:embed migrations/*.sql
var migrations embed.FS

// The reasons for which a file isn't opened. It is left untouched.
var (
	ErrNotDatabase = errors.New("this isn't a Bivouac campaign")
	ErrForeign     = errors.New("this is another program's database, not a Bivouac campaign")
	ErrTooNew      = errors.New("this campaign was saved by a newer Bivouac; update to open it")
	ErrDamaged     = errors.New("this campaign file is damaged")
)

// RuleLoader makes a rule set from its saved name and house rules.
type RuleLoader func(key, text string) (model.RuleSet, error)

// File is an open campaign file.
type File struct {
	path       string
	db         *sql.DB
	identity   fs.FileInfo
	loadRules  RuleLoader
	head       head
	statements map[string]*sql.Stmt
}

// connect opens one connection, since pragmas belong to a connection. The
// rollback journal keeps the whole campaign in the one file that people copy.
func connect(path string) (*sql.DB, error) {
	slashed := filepath.ToSlash(path)
	if !strings.HasPrefix(slashed, "/") {
		slashed = "/" + slashed
	}
	uri := url.URL{Scheme: "file", Path: slashed, RawQuery: "mode=rw&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_txlock=immediate"}
	db, err := sql.Open(driverName, uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

const driverName = "bivouac-sqlite"

func init() {
	sql.Register(driverName, &sqlite3.SQLiteDriver{ConnectHook: func(conn *sqlite3.SQLiteConn) error {
		_, err := conn.Exec("PRAGMA fullfsync = ON", nil)
		return err
	}})
}

func attach(path string, loadRules RuleLoader) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, ErrNotDatabase
	}
	db, err := connect(path)
	return &File{path: path, db: db, identity: info, loadRules: loadRules, statements: map[string]*sql.Stmt{}}, err
}

// Create makes a new file holding the campaign and the start of its journal.
// It never overwrites.
func Create(path string, c *model.Campaign, loadRules RuleLoader) (*File, error) {
	empty, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, errors.New("a file of that name is already there, and Bivouac never overwrites one")
	}
	if err != nil {
		return nil, err
	}
	if err := empty.Close(); err != nil {
		return nil, err
	}
	f, err := attach(path, loadRules)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	if err = f.migrate(); err == nil {
		err = f.write(func(tx *transaction) error {
			changes, err := diff(&model.Campaign{}, c)
			return errors.Join(err, tx.apply(changes, false))
		})
	}
	if err != nil {
		return nil, errors.Join(err, f.Close(), os.Remove(path))
	}
	return f, nil
}

// Open opens a campaign file, bringing an older format up to date.
func Open(path string, loadRules RuleLoader) (*File, *model.Campaign, error) {
	f, err := attach(path, loadRules)
	if err != nil {
		return nil, nil, err
	}
	var c *model.Campaign
	if err = f.admit(); err == nil {
		c, err = f.Load()
	}
	if err != nil {
		return nil, nil, errors.Join(err, f.Close())
	}
	return f, c, nil
}

// admit checks whose file this is, and of which version, before any write.
func (f *File) admit() error {
	var id, version int
	err := f.db.QueryRow("SELECT application_id, user_version FROM pragma_application_id, pragma_user_version").Scan(&id, &version)
	switch {
	case err != nil:
		return explain(err)
	case f.identity.Size() == 0:
		return ErrNotDatabase
	case id != applicationID:
		return ErrForeign
	case version > Version:
		return ErrTooNew
	case version < Version:
		return f.migrate()
	}
	return nil
}

func (f *File) migrate() error {
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, f.db, scripts)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return explain(err)
}

// Path is where the file is.
func (f *File) Path() string { return f.path }

// Close lets go of the file. Everything is on disk already.
func (f *File) Close() error {
	var errs []error
	for _, statement := range f.statements {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, f.db.Close())...)
}

// explain words SQLite's failures for the person whose campaign it is.
func explain(err error) error {
	failure, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return err
	}
	switch failure.Code {
	case sqlite3.ErrNotADB:
		return ErrNotDatabase
	case sqlite3.ErrCorrupt:
		return ErrDamaged
	case sqlite3.ErrFull:
		return errors.New("the disk is full")
	case sqlite3.ErrReadonly, sqlite3.ErrPerm:
		return errors.New("the file or its folder is read-only")
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return errors.New("another program is holding the file")
	case sqlite3.ErrIoErr, sqlite3.ErrCantOpen:
		return fmt.Errorf("the file can't be reached (%w)", err)
	}
	return err
}

// Check has SQLite look over the whole file.
func (f *File) Check() error {
	var verdict string
	if err := f.db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return explain(err)
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, verdict)
	}
	return nil
}
