package persistence_test

import (
	"io/fs"
	"testing"

	"bivouac/persistence"
)

func TestAFileInOneDriveIsOrdinaryButAFolderThereIsNot(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0: true, fs.ModeIrregular: true,
		fs.ModeDir: false, fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice | fs.ModeCharDevice: false, fs.ModeSocket: false,
	} {
		if got := persistence.Ordinary(mode | 0o666); got != want {
			t.Errorf("%v: ordinary is %v", mode, got)
		}
	}
}
