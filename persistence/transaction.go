package persistence

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"os"
)

// head is where the file's history stands. The revision is random, not a count,
// so that two copies that a sync tool has kept apart never look alike.
type head struct {
	lineage                         string
	revision, lastAction, lastEntry int64
}

// transaction runs statements on the file's one connection.
type transaction struct {
	file    *File
	head    head
	written []statement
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
	if f.written != nil {
		*f.written = append(*f.written, statement{query, args})
	}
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
	err = f.scan("SELECT lineage, revision, last_action, last_entry FROM head", nil, &h.lineage, &h.revision, &h.lastAction, &h.lastEntry)
	if errors.Is(err, sql.ErrNoRows) {
		err = damaged(errors.New("it has no head"))
	}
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
// Work must stop at its first error: SQLite may have rolled back by then, and
// would commit each later statement on its own.
func (f *File) write(work func(*transaction) error) error {
	if f.spare != nil {
		<-f.spare.copied // its lock would hold the write up in any case
	}
	if f.replaced() {
		return ErrChanged
	}
	if f.cutOff {
		f.reconnect()
	}
	tx := &transaction{file: f, head: f.head}
	tx.head.revision = rand.Int64()
	err := f.forget()
	if err == nil {
		err = f.within("BEGIN IMMEDIATE", func() error { return tx.run(work) })
	}
	if err == nil {
		if f.head = tx.head; f.spare != nil {
			f.spare.follow(tx.written)
		}
	}
	f.cutOff = errors.Is(err, ErrReadOnly) || errors.Is(err, ErrUnreachable)
	return err
}

func (tx *transaction) run(work func(*transaction) error) error {
	f, h := tx.file, &tx.head
	if f.spare != nil {
		f.written = &tx.written
		defer func() { f.written = nil }()
	}
	if err := f.compareHead(); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	if err := f.exec("INSERT INTO ancestor (revision) VALUES (?)", f.head.revision); err != nil {
		return err
	}
	if err := f.exec("DELETE FROM ancestor WHERE id <= last_insert_rowid() - ?", UndoDepth); err != nil {
		return err
	}
	if err := f.checkSize(); err != nil {
		return err
	}
	return f.exec("UPDATE head SET lineage = ?, revision = ?, last_action = ?, last_entry = ?", h.lineage, h.revision, h.lastAction, h.lastEntry)
}

// forget drops SQLite's cached pages. It trusts them while the file's count of
// writes is the same, which it can be after a sync tool has copied another
// machine's version over it; writing from that cache would corrupt the file.
func (f *File) forget() error {
	_, err := f.db.Exec("PRAGMA shrink_memory")
	return explain(err)
}

func (f *File) compareHead() error {
	current, err := f.readHead()
	if err == nil && current != f.head {
		return ErrChanged
	}
	return explain(err)
}

// unchanged checks that the file on our connection, which may no longer be the
// one at our path, is as it was left.
func (f *File) unchanged() error {
	if err := f.forget(); err != nil {
		return err
	}
	return f.compareHead()
}

// replaced reports whether the path now leads to another file, or to none.
func (f *File) replaced() bool {
	info, err := os.Stat(f.path)
	return err != nil || !os.SameFile(info, f.identity)
}

// Stale reports whether the file has changed since it was loaded or written here.
func (f *File) Stale() bool { return f.replaced() || isChange(f.unchanged()) }

// isChange reads what unchanged found. A lock says nothing either way.
func isChange(err error) bool { return err != nil && !errors.Is(err, ErrBusy) }
