package persistence

import (
	"errors"
	"io/fs"
	"os"

	"bivouac/model"
)

// Stamp tells files apart. Lineage is shared by a campaign's file and all copies
// of it; Revision is shared only by those that hold the very same history.
type Stamp struct {
	Lineage  string
	Revision int64
	Version  int
}

// Stamp is the file's, as it was last loaded or written here.
func (f *File) Stamp() Stamp { return Stamp{f.head.lineage, f.head.revision, f.version} }

// Follows reports whether this file is known to have grown from the stamped one,
// so that nothing of that one is lost in it.
func (f *File) Follows(s Stamp) bool {
	var found bool
	err := f.scan("SELECT count(*) > 0 FROM ancestor WHERE revision = ?", []any{s.Revision}, &found)
	return f.head.revision == s.Revision || err == nil && found
}

// ReadStamp reads a file's stamp, and none of its campaign.
func ReadStamp(path string) (Stamp, error) {
	f, err := admit(path, nil)
	if err != nil {
		return Stamp{}, err
	}
	return f.Stamp(), f.Close()
}

// Snapshot is what a sound file holds. One of an older format has no Campaign.
type Snapshot struct {
	Stamp
	Campaign *model.Campaign
	Played   model.ID // the party that last did anything
	Partial  bool     // only its maker knows: it was rescued without all of its history
}

// Verify reads a whole file, without migrating it.
func Verify(path string, loadRules RuleLoader) (Snapshot, error) {
	f, err := admit(path, loadRules)
	if err != nil {
		return Snapshot{}, err
	}
	var s Snapshot
	if err = f.Check(); err == nil && f.version == latest.version {
		if s.Campaign, err = f.load(); err == nil {
			err = f.Walk(Query{Newest: true, Limit: 1}, func(e Entry) error {
				s.Played = e.Party
				return nil
			})
		}
	}
	s.Stamp = f.Stamp()
	return s, errors.Join(err, f.Close())
}

// Copy copies a campaign file, which may be in use, and verifies the copy. It
// never overwrites.
func Copy(from, to string, loadRules RuleLoader) (s Snapshot, err error) {
	f, err := admit(from, loadRules)
	if err != nil {
		return s, err
	}
	err = publish(to, func(draft string) (err error) {
		s, err = f.copyInto(draft)
		return err
	})
	return s, errors.Join(err, f.Close())
}

func (f *File) copyInto(draft string) (Snapshot, error) {
	if _, err := f.db.Exec("VACUUM INTO ?", draft); err != nil {
		return Snapshot{}, explain(err)
	}
	return Verify(draft, f.loadRules)
}

// Rescue writes c, the campaign that was last loaded or written here, to a new
// file, whatever has become of this one. It reports whether the journal and the
// steps of undo all came too; if not, the copy has the entries that could be read.
func (f *File) Rescue(c *model.Campaign, to string) (whole bool, err error) {
	copyWhole := func(from *File) error {
		return publish(to, func(draft string) error {
			s, err := from.copyInto(draft)
			if err == nil && s.Stamp != f.Stamp() {
				return ErrChanged
			}
			return err
		})
	}
	ours := f.unchanged() == nil
	if ours && copyWhole(f) == nil || f.spare != nil && f.spare.use(copyWhole) == nil {
		return true, nil
	}
	return false, create(to, func(tx *transaction) (err error) {
		if tx.head.lineage = f.head.lineage; ours {
			// A failure to read only ends the salvage.
			_ = f.Walk(Query{}, func(e Entry) error {
				tx.head.lastEntry, err = e.ID, tx.file.insert(&e)
				return err
			})
			if err == nil {
				err = tx.salvageAttachments(f, c)
			}
		}
		if err != nil {
			return err
		}
		return tx.store(c)
	})
}

// Replace puts a verified copy of one campaign file at path. Whatever is there,
// sound or not, is first renamed to aside; it reports whether there was anything.
func Replace(from, path, aside string, loadRules RuleLoader) (moved bool, err error) {
	f, err := admit(from, loadRules)
	if err != nil {
		return false, err
	}
	err = withDraft(path, func(draft string) (err error) {
		if _, err = f.copyInto(draft); err != nil {
			return err
		}
		if moved, err = rename(path, aside); err != nil {
			return err
		}
		// After a crash, the file is whole only together with its journal.
		if _, err = rename(path+journalSuffix, aside+journalSuffix); err != nil {
			return err
		}
		return claim(draft, path)
	})
	return moved, errors.Join(err, f.Close())
}

// rename moves a file, if it exists, to a name that is free.
func rename(from, to string) (moved bool, err error) {
	if _, err := os.Lstat(to); err == nil {
		return false, ErrExists
	}
	if err = os.Rename(from, to); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}
