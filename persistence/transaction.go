package persistence

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"os"
)

// ErrChanged means that another program wrote to the file, or replaced it, since
// it was loaded. Nothing was written.
var ErrChanged = errors.New("another program changed the campaign")

// head is where the file's history stands. The revision is random, not a count,
// so that two copies that a sync tool has kept apart never look alike.
type head struct {
	revision, lastAction, lastEntry int64
}

// transaction runs statements on the file's one connection.
type transaction struct {
	file *File
	head head
}

// prepared keeps each statement compiled: compiling costs more than running.
func (f *File) prepared(query string) (*sql.Stmt, error) {
	if statement, ok := f.statements[query]; ok {
		return statement, nil
	}
	statement, err := f.db.Prepare(query)
	if err == nil {
		f.statements[query] = statement
	}
	return statement, err
}

func (f *File) exec(query string, args ...any) error {
	statement, err := f.prepared(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

func (f *File) scan(query string, args []any, into ...any) error {
	statement, err := f.prepared(query)
	if err != nil {
		return err
	}
	return statement.QueryRow(args...).Scan(into...)
}

func (f *File) readHead() (h head, err error) {
	err = f.scan("SELECT revision, last_action, last_entry FROM head", nil, &h.revision, &h.lastAction, &h.lastEntry)
	return h, err
}

// within runs work in one transaction, which begin starts.
func (f *File) within(begin string, work func() error) error {
	err := f.exec(begin)
	if err != nil {
		return explain(err)
	}
	if err = work(); err == nil {
		err = f.exec("COMMIT")
	}
	if err != nil {
		_ = f.exec("ROLLBACK") // SQLite may have rolled back already; err is the cause either way
	}
	return explain(err)
}

// write is one durable transaction, refused if the file isn't as it was loaded.
func (f *File) write(work func(*transaction) error) error {
	if f.replaced() {
		return ErrChanged
	}
	tx := &transaction{file: f, head: f.head}
	tx.head.revision = rand.Int64()
	err := f.within("BEGIN IMMEDIATE", func() error {
		current, err := f.readHead()
		if err != nil {
			return err
		}
		if current != f.head {
			return ErrChanged
		}
		if err := work(tx); err != nil {
			return err
		}
		return f.exec("UPDATE head SET revision = ?, last_action = ?, last_entry = ?", tx.head.revision, tx.head.lastAction, tx.head.lastEntry)
	})
	if err == nil {
		f.head = tx.head
	}
	return err
}

func (f *File) replaced() bool {
	info, err := os.Stat(f.path)
	return err != nil || !os.SameFile(info, f.identity)
}

// Stale reports whether the file has changed since it was loaded or written here.
func (f *File) Stale() bool {
	if f.replaced() {
		return true
	}
	current, err := f.readHead()
	return err == nil && current != f.head
}
