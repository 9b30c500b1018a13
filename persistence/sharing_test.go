package persistence_test

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"bivouac/app"
	"bivouac/app/script"
)

func TestTwoProgramsNeverOverwriteEachOther(t *testing.T) {
	first := create(t, newPath(t))
	second, notified := open(t, first.Path()), 0
	second.Subscribe(func() { notified++ })
	kept := watchReplaced(t, second)

	do(t, first, coin)
	wantErr(t, try(t, second, coin), app.ErrChanged)
	wantCoins(t, second, 1)
	do(t, second, coin)

	_, err := first.Undo() // it would take back an action that this GM hasn't seen
	wantErr(t, err, app.ErrChanged)
	wantCoins(t, first, 2)
	undo(t, first)
	must(t, second.Refresh())
	must(t, second.Refresh())
	if wantCoins(t, second, 1); notified != 3 || kept.File != "" {
		t.Errorf("%d changes were announced, and %q was kept", notified, kept.File)
	}
}

func TestProgramsWritingAtOnceLoseNothing(t *testing.T) {
	const writers, each = 3, 20
	path := saved(t)
	errs := make([]error, writers+1)
	var wg sync.WaitGroup
	for i := range writers {
		table := open(t, path)
		wg.Go(func() {
			errs[i] = script.Run(table, strings.NewReader(strings.Repeat(coin+"\n", each)), func([]app.Entry) error { return nil })
		})
	}
	wg.Go(func() { errs[writers] = errors.Join(app.BackUp(path), app.BackUp(path)) })
	wg.Wait()
	must(t, errors.Join(errs...))
	wantCoins(t, open(t, path), writers*each)
}

// diverged is an open campaign with 1ʂ, and a copy that was given 7ʂ instead.
// SQLite's own count of writes is the same in both.
func diverged(t *testing.T) (table *app.Table, rival string) {
	t.Helper()
	table = create(t, newPath(t), addAda)
	other := open(t, copyOf(t, table.Path()))
	do(t, other, `{"do":"give","coins":7}`)
	must(t, other.Close())
	do(t, table, coin)
	return table, other.Path()
}

func watchReplaced(t *testing.T, table *app.Table) *app.Backup {
	var kept app.Backup
	table.OnReplaced(func(b app.Backup, err error) {
		must(t, err)
		kept = b
	})
	return &kept
}

func TestAFileOverwrittenInPlaceIsNotWrittenFromStalePages(t *testing.T) {
	table, rival := diverged(t)
	kept := watchReplaced(t, table)
	write(t, table.Path(), read(t, rival))
	wantErr(t, try(t, table, coin), app.ErrChanged)
	do(t, table, coin)
	wantCoins(t, table, 8)
	must(t, table.Check())
	wantCoins(t, open(t, kept.File), 1)
}

func TestAnExportNeverMixesTwoProgramsVersions(t *testing.T) {
	table := create(t, newPath(t))
	do(t, open(t, table.Path()), coin)
	wantErr(t, table.ExportJSON(new(strings.Builder)), app.ErrChanged)
}
