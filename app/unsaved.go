package app

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"bivouac/app/disk"
)

// Unsaved is the file that holds what the GM has typed for a campaign, but not
// saved in it. It is apart from the campaign, so that looking never changes that.
type Unsaved string

// Unsaved is that file for this campaign, as it is kept at a path: its own, or that
// of a copy. Two copies may be two groups' games, so each has its own.
func (t *Table) Unsaved(path string) Unsaved {
	folder, err := disk.BackupFolder()
	if err != nil {
		return ""
	}
	if known, err := knownAs(path); err == nil {
		path = known
	}
	name := sha256.Sum256([]byte(t.Lineage() + path))
	return Unsaved(filepath.Join(folder, "drafts", fmt.Sprintf("%x.json", name[:12])))
}

// Read returns what the file holds, or nothing if it can't be read.
func (u Unsaved) Read() []byte {
	data, _ := os.ReadFile(string(u)) // there is usually none
	return data
}

// Write replaces the file or, given nothing, removes it.
func (u Unsaved) Write(data []byte) error {
	path := string(u)
	if len(data) == 0 {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if path == "" {
		return errors.New("there is no home folder")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
