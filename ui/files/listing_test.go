package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// reparsePoint is how Go on Windows lists both a junction and a file in OneDrive.
type reparsePoint struct {
	fs.DirEntry
	name string
}

func (r reparsePoint) Name() string    { return r.name }
func (reparsePoint) IsDir() bool       { return false }
func (reparsePoint) Type() fs.FileMode { return fs.ModeIrregular }

func TestAJunctionIsAFolderAndAFileInOneDriveIsNot(t *testing.T) {
	folder := t.TempDir()
	if err := errors.Join(os.Mkdir(filepath.Join(folder, "junction"), 0o777), os.WriteFile(filepath.Join(folder, "synced"), nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"junction": true, "synced": false} {
		if got := leadsToFolder(folder, reparsePoint{name: name}); got != want {
			t.Errorf("%s leads to a folder: %v", name, got)
		}
	}
}
