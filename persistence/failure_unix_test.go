//go:build unix

package persistence_test

import (
	"maps"
	"os"
	"syscall"
	"testing"

	"bivouac/app"
	"bivouac/persistence"
)

// apart runs the test in a process of its own, and reports whether this is it.
// A limit on files would also stop the log that go test has this one keep.
func apart(t *testing.T) bool {
	const variable = "BIVOUAC_TEST_APART"
	if os.Getenv(variable) != "" {
		return true
	}
	t.Setenv(variable, "yes")
	if out, err := self(t, "-test.run=^"+t.Name()+"$").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return false
}

// withFileLimit has the system itself refuse to write past a size, as a full disk does.
func withFileLimit(t *testing.T, size uint64, work func() error) error {
	t.Helper()
	var was syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &was))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: was.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &was)) }()
	return work()
}

func TestAWriteThatTheSystemRefusesIsNotShownAsSaved(t *testing.T) {
	if !apart(t) {
		return
	}
	table := create(t, newPath(t), addAda, coin)
	want, notified := dump(t, table), 0
	table.Subscribe(func() { notified++ })
	for size := uint64(0); size <= uint64(len(read(t, table.Path()))); size += 4096 {
		wantNotSaved(t, withFileLimit(t, size, func() error { return try(t, table, longNote) }))
		wantDump(t, table, want)
		wantDump(t, open(t, table.Path()), want)
	}
	if notified > 0 {
		t.Error("a change was announced")
	}
	do(t, table, longNote)
	must(t, table.Check())
}

func TestACreateOrARestoreThatFailsLeavesNothingBehind(t *testing.T) {
	if !apart(t) {
		return
	}
	path := saved(t, coin)
	must(t, app.BackUp(path))
	b, before := latest(t, path), folder(t, path)
	for name, work := range map[string]func() error{
		"create": func() error {
			_, err := app.Create(path+"2", app.Setup{Name: "Other", Game: app.Games[0]})
			return err
		},
		"restore": func() error {
			_, err := app.Restore(path, b)
			return err
		},
	} {
		if err := withFileLimit(t, 20_000, work); err == nil || !maps.Equal(before, folder(t, path)) {
			t.Errorf("%s went through, or changed the folder (%v)", name, err)
		}
	}
}

func TestAFileWithoutWritePermissionIsReadAndCopied(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("permissions don't stop root")
	}
	path := saved(t, coin)
	must(t, os.Chmod(path, 0o400))
	table := open(t, path)
	wantErr(t, try(t, table, coin), persistence.ErrReadOnly)
	do(t, saveCopy(t, table, true), coin)
	must(t, os.Chmod(path, 0o600))
	do(t, table, coin)
}

func TestADeletedFileIsSaidSoAndCopiedWhole(t *testing.T) {
	table := create(t, newPath(t), addAda, coin)
	want := dump(t, table)
	must(t, os.Remove(table.Path()))
	err := try(t, table, coin)
	wantNotSaved(t, err)
	wantErr(t, err, app.ErrMissing)
	wantDump(t, saveCopy(t, table, true), want)
}

func TestAFileSwappedForARivalIsPickedUpAndOursIsKept(t *testing.T) {
	table, rival := diverged(t)
	ours, kept := dump(t, table), watchReplaced(t, table)
	must(t, os.Rename(rival, table.Path()))
	wantErr(t, try(t, table, coin), app.ErrChanged)
	wantCoins(t, table, 7)
	wantDump(t, open(t, kept.File), ours)
}

func TestRestoringThroughALinkReplacesItsTarget(t *testing.T) {
	path := saved(t, coin)
	must(t, os.Symlink(path, path+".link"))
	must(t, app.BackUp(path+".link"))
	do(t, open(t, path), coin)
	_, err := app.Restore(path+".link", latest(t, path))
	must(t, err)
	wantCoins(t, open(t, path), 1)
}
