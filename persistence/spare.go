package persistence

import (
	"database/sql"
	"errors"
)

// spare is a private twin of an open file, from which Rescue gets the journal and
// the steps of undo once the file's own bytes are gone. It is one of SQLite's
// temporary databases, which have no name and vanish even after a crash. It is
// copied, and kept in step, on a goroutine of its own, so play doesn't wait for it.
type spare struct {
	twin   *File
	jobs   chan func()
	copied chan struct{} // closed once the copying is over, for better or worse
	err    error         // why the twin is of no use; only jobs touch it
}

// statement is one part of a write, as it can be run again on the twin.
type statement struct {
	query string
	args  []any
}

// KeepSpare starts keeping a twin of the file, until it is closed.
func (f *File) KeepSpare() {
	if f.spare != nil {
		return
	}
	const backlog = 64
	s := &spare{jobs: make(chan func(), backlog), copied: make(chan struct{})}
	f.spare = s
	path, loadRules, at := f.path, f.loadRules, f.head
	go func() {
		s.err = s.copy(path, loadRules, at)
		close(s.copied)
		for job := range s.jobs {
			job()
		}
	}()
}

func (s *spare) copy(path string, loadRules RuleLoader, at head) (err error) {
	db, err := sql.Open(driverName, "file:?_journal_mode=OFF&_synchronous=OFF")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	s.twin = &File{db: db, head: at, version: latest.version, loadRules: loadRules, statements: map[string]*sql.Stmt{}}
	source, err := admit(path, nil)
	if err != nil {
		return err
	}
	source.head = at
	// The file is looked at again afterwards, since whatever overwrites it heeds no lock.
	return errors.Join(copyPages(source.db, db), s.twin.compareHead(), source.unchanged(), source.Close())
}

// follow has the twin repeat a write that is on disk.
func (s *spare) follow(write []statement) {
	s.jobs <- func() {
		if s.err != nil {
			return
		}
		s.err = s.twin.within("BEGIN", func() error {
			for _, st := range write {
				if err := s.twin.exec(st.query, st.args...); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

// use lends work the twin, once that has caught up.
func (s *spare) use(work func(twin *File) error) error {
	done := make(chan error)
	s.jobs <- func() {
		if s.err != nil {
			done <- s.err
			return
		}
		done <- work(s.twin)
	}
	return <-done
}

func (s *spare) close() error {
	done := make(chan error)
	s.jobs <- func() {
		if s.twin == nil {
			done <- nil
			return
		}
		done <- s.twin.Close()
	}
	close(s.jobs)
	return <-done
}
