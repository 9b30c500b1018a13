package app

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"bivouac/app/disk"
	"bivouac/model"
	"bivouac/persistence"
	"bivouac/persistence/backup"
)

// Backup is a verified copy of a campaign, with its game date and its real date.
type Backup = backup.Backup

// backupsInUse keeps one goroutine from thinning out what another is reading.
var backupsInUse sync.Mutex

// withBackups lends use the store, and the path by which it knows a campaign.
// Each use makes its own connections, so it may be on any goroutine.
func withBackups(path string, use func(store backup.Store, path string) error) error {
	folder, err := disk.BackupFolder()
	if err != nil {
		return err
	}
	if path, err = knownAs(path); err != nil {
		return err
	}
	backupsInUse.Lock()
	defer backupsInUse.Unlock()
	return use(backup.Store{Folder: folder, LoadRules: loadRules}, path)
}

// knownAs is the one path of a file, whichever link leads to it and even if it has gone.
func knownAs(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if parent, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(parent, filepath.Base(path))
	}
	return path, nil
}

// BackUp backs up a campaign, which may be open, unless it is unchanged since
// its last backup. It reads the whole file, so it also finds damage that opening doesn't.
func BackUp(path string) error {
	err := withBackups(path, func(store backup.Store, path string) error { return store.Make(path, time.Now(), backup.Routine) })
	if err != nil {
		return fmt.Errorf("can't back up %s: %w", path, err)
	}
	return nil
}

func backUpOldFormat(path string) error {
	return withBackups(path, func(store backup.Store, path string) error { return store.Make(path, time.Now(), backup.Migration) })
}

// backUpDisplaced keeps a campaign whose file has given way to a rival version.
func backUpDisplaced(file *persistence.File, c *model.Campaign) (kept Backup, err error) {
	err = withBackups(file.Path(), func(store backup.Store, path string) (err error) {
		kept, err = store.Add(path, time.Now(), backup.Displaced, func(to string) (persistence.Snapshot, error) {
			whole, err := file.Rescue(c, to)
			if err != nil {
				return persistence.Snapshot{}, err
			}
			held, err := persistence.Verify(to, loadRules)
			held.Partial = !whole
			return held, err
		})
		return err
	})
	return kept, err
}

// Backups lists a campaign's backups, newest first, even if its file is damaged or gone.
func Backups(path string) (list []Backup, err error) {
	err = withBackups(path, func(store backup.Store, path string) (err error) {
		list, err = store.List(path)
		return err
	})
	return list, err
}

// LatestGoodBackup finds the newest of a campaign's backups that is still sound.
func LatestGoodBackup(path string) (b Backup, found bool) {
	list, _ := Backups(path) // those that could be listed are still worth trying
	for _, b := range list {
		if _, err := persistence.Verify(b.File, loadRules); err == nil {
			return b, true
		}
	}
	return Backup{}, false
}

// Restore puts a backup in the campaign's place. The file that was there is kept
// beside it, at the path returned, which is empty if there was none. Close the
// campaign first: Windows doesn't rename an open file.
func Restore(path string, b Backup) (kept string, err error) {
	err = withBackups(path, func(_ backup.Store, path string) error {
		aside := backup.FreeName(strings.TrimSuffix(path, Extension) + time.Now().Format(" (replaced 2006-01-02)"))
		moved, err := persistence.Replace(b.File, path, aside, loadRules)
		if moved {
			kept = aside
		}
		return err
	})
	if err != nil {
		err = fmt.Errorf("can't restore the backup %s: %w", b.File, err)
	}
	return kept, err
}
