package persistence

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"bivouac/model"
)

// journalSuffix names SQLite's rollback journal, which a crash leaves beside the file.
const journalSuffix = "-journal"

// DraftPrefix starts the name of a file that is still being made.
const DraftPrefix = ".bivouac-"

// Create makes a new file holding the campaign. It never overwrites.
func Create(path string, c *model.Campaign) error {
	return create(path, func(tx *transaction) error { return tx.store(c) })
}

func create(path string, fill func(*transaction) error) error {
	return publish(path, func(draft string) error {
		info, err := os.Stat(draft)
		if err != nil {
			return err
		}
		f, err := attach(draft, info, nil)
		if err != nil {
			return err
		}
		if err = f.migrate(); err == nil {
			f.head, err = f.readHead()
		}
		if err == nil {
			err = f.write(fill)
		}
		return errors.Join(err, f.Close())
	})
}

// store writes a whole campaign into a file that has none.
func (tx *transaction) store(c *model.Campaign) error {
	changes, err := diff(&model.Campaign{}, c)
	if err != nil {
		return err
	}
	return tx.apply(changes, false)
}

// publish has fill write an empty file beside path, which then takes that name.
// So a crash leaves either no campaign or a whole one.
func publish(path string, fill func(draft string) error) error {
	if _, err := os.Lstat(path); err == nil {
		return ErrExists
	}
	return withDraft(path, func(draft string) error {
		if err := fill(draft); err != nil {
			return err
		}
		return claim(draft, path)
	})
}

// withDraft lends work an empty file in path's folder.
func withDraft(path string, work func(draft string) error) error {
	draft, err := filepath.Abs(filepath.Join(filepath.Dir(path), DraftPrefix+rand.Text()+".tmp"))
	if err != nil {
		return err
	}
	if err := touch(draft); errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no such folder")
	} else if err != nil {
		return explain(err)
	}
	err = explain(work(draft))
	// A draft that can't be removed is only litter.
	_, _ = os.Remove(draft), os.Remove(draft+journalSuffix)
	return err
}

func touch(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return ErrExists
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// claim gives a finished draft its name, unless that is taken.
func claim(draft, path string) error {
	file, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return ErrExists
	}
	// SQLite would roll an earlier file's journal back into this one.
	if err := os.Remove(path + journalSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if os.Link(draft, path) != nil { // memory sticks have no hard links
		if err := touch(path); err != nil {
			return err
		}
		if err := os.Rename(draft, path); err != nil {
			return errors.Join(err, os.Remove(path))
		}
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close() // not every system can sync a folder
	}
	return nil
}
