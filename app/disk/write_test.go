package disk_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"bivouac/app/apptest"
	"bivouac/app/disk"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAnExportNeverReplacesACampaign(t *testing.T) {
	table := apptest.New(t, "murdham")
	disguised := filepath.Join(filepath.Dir(table.Path()), "summary.html")
	if err := os.Link(table.Path(), disguised); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{table.Path(), table.Path() + "-journal", disguised} {
		if err := disk.Write(path, true, writing("x", nil)); !errors.Is(err, disk.ErrCampaignFile) {
			t.Errorf("%s: got %v", path, err)
		}
	}
	if err := table.Check(); err != nil {
		t.Error(err)
	}
}

func TestAFileIsReplacedOnlyWholeAndWhenAsked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	holds := func(want string) {
		t.Helper()
		got, err := os.ReadFile(path)
		if names, _ := os.ReadDir(filepath.Dir(path)); err != nil || string(got) != want || len(names) != 1 {
			t.Fatalf("got %q, %v among %v; want %q alone", got, err, names, want)
		}
	}
	if err := disk.Write(path, false, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	if exists, ok := errors.AsType[*disk.Exists](disk.Write(path, false, writing("new", nil))); !ok || exists.Paths[0] != path {
		t.Errorf("got %v, want to be asked", exists)
	}
	holds("old")
	if err := disk.Write(path, true, writing("half", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v, want the writer's failure", err)
	}
	holds("old")
	if err := disk.Write(path, true, writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	holds("new")
}
