package persistence

import (
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
)

const driverName = "bivouac-sqlite"

// patience is how long to wait for another program's lock, in milliseconds.
const patience = "5000"

// The ways to connect. The rollback journal keeps the whole campaign in the one
// file that people copy. A commit is the deletion of that journal, which only
// EXTRA makes durable.
const (
	readWrite = "mode=rw&_synchronous=EXTRA&_foreign_keys=on&_txlock=immediate&_busy_timeout=" + patience
	lookOnly  = "mode=ro&immutable=1"
)

// Connect opens any database with a campaign's settings, as a baseline for benchmarks.
func Connect(path string) (*sql.DB, error) { return connect(path, readWrite) }

// connect opens one connection, since pragmas belong to a connection.
func connect(path, how string) (*sql.DB, error) {
	slashed := filepath.ToSlash(path)
	if !strings.HasPrefix(slashed, "/") {
		slashed = "/" + slashed
	}
	uri := url.URL{Scheme: "file", Path: slashed, RawQuery: how}
	db, err := sql.Open(driverName, uri.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// reconnect has the next statement open the file afresh. A connection stays
// read-only, or cut off from its drive, after the cause has been mended.
func (f *File) reconnect() {
	f.db.SetMaxIdleConns(0)
	f.db.SetMaxIdleConns(1)
}

// formatOf reads the version of a campaign file, and refuses one that isn't ours to open.
func formatOf(db *sql.DB) (version int, err error) {
	var id int
	err = db.QueryRow("SELECT application_id, user_version FROM pragma_application_id, pragma_user_version").Scan(&id, &version)
	switch {
	case err != nil:
		return 0, explain(err)
	case id != applicationID:
		return 0, ErrForeign
	case version > latest.version:
		return 0, ErrTooNew
	case version < 1:
		return 0, damaged(errors.New("it has no version"))
	}
	return version, nil
}

// screen turns away another program's database, or a newer Bivouac's, before an
// ordinary connection can recover its journal or checkpoint it. Any other fault
// may be a crash of our own, which that connection will mend. It reads through
// SQLite because closing a file by other means drops the whole process's locks.
func screen(path string) error {
	db, err := connect(path, lookOnly)
	if err != nil {
		return err
	}
	if _, err = formatOf(db); !errors.Is(err, ErrForeign) && !errors.Is(err, ErrTooNew) {
		err = nil
	}
	return errors.Join(err, db.Close())
}
