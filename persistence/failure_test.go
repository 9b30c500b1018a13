package persistence_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/persistence"
)

var longNote = `{"do":"note","text":"` + strings.Repeat("x", 9000) + `"}`

// rich is an action that needs new pages for its records, its entry and its step of undo.
func rich(t *testing.T, c *model.Campaign) persistence.Action {
	t.Helper()
	o, err := model.Run(c, model.Request{Command: &command.Give{Coins: model.MainCoin}})
	must(t, err)
	o.After.Sessions = []model.Session{{Number: 1, Recap: strings.Repeat("x", 9000)}}
	return persistence.Action{Before: c, After: o.After, Entries: []persistence.Entry{{Sentence: strings.Repeat("y", 9000)}}}
}

func TestADiskThatFillsAtAnyPageLeavesNoPartOfTheAction(t *testing.T) {
	path := saved(t, addAda, coin)
	undo(t, open(t, path))
	before, pages := string(read(t, path)), len(read(t, path))/4096
	file, c := openFile(t, path)
	for spare := 0; ; spare++ {
		must(t, file.Exec(fmt.Sprintf("PRAGMA max_page_count = %d", pages+spare)))
		err := file.Commit(rich(t, c))
		if err == nil && spare > 3 {
			break
		}
		if wantErr(t, err, persistence.ErrFull); string(read(t, path)) != before {
			t.Fatalf("with %d pages to spare, the file was changed", spare)
		}
	}
	table := open(t, path)
	must(t, table.Check())
	wantCoins(t, table, 1)
}

func TestAReadOnlyFileIsSaidSoAndWrittenOnceItIsNot(t *testing.T) {
	file, c := openFile(t, saved(t))
	must(t, file.Exec("PRAGMA query_only = ON")) // permissions wouldn't stop root
	wantErr(t, file.Commit(rich(t, c)), persistence.ErrReadOnly)
	must(t, file.Commit(rich(t, c)))
	wantCoins(t, open(t, file.Path()), 1)
}

func wantNotSaved(t *testing.T, err error) {
	t.Helper()
	if _, ok := errors.AsType[*app.NotSaved](err); !ok {
		t.Fatalf("got %v, want a failure to save", err)
	}
}

func saveCopy(t *testing.T, table *app.Table, wantWhole bool) *app.Table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "copy.bivouac")
	whole, err := table.SaveCopy(path)
	if must(t, err); whole != wantWhole {
		t.Fatalf("whole is %t", whole)
	}
	twin := open(t, path)
	must(t, twin.Check())
	return twin
}

func TestSaveCopyKeepsTheHistoryAndNeverOverwrites(t *testing.T) {
	table := create(t, newPath(t), addAda, coin)
	twin := saveCopy(t, table, true)
	wantDump(t, twin, dump(t, table))
	undo(t, twin)
	for _, taken := range []string{table.Path(), twin.Path()} {
		_, err := table.SaveCopy(taken)
		wantErr(t, err, app.ErrExists)
	}
	wantCoins(t, open(t, twin.Path()), 0)
}

func TestACampaignOverwrittenWithJunkIsSavedFromMemory(t *testing.T) {
	table := create(t, newPath(t), addAda, coin)
	write(t, table.Path(), []byte(strings.Repeat("junk", 999)))
	wantNotSaved(t, try(t, table, coin))
	if err := table.Refresh(); !app.Restorable(err) {
		t.Errorf("refreshing gave %v", err)
	}
	twin := saveCopy(t, table, false)
	wantCoins(t, twin, 1)
	do(t, twin, `{"do":"damage","who":"Ada","amount":1}`)
}

func TestSaveCopySalvagesTheJournalOfADamagedFile(t *testing.T) {
	table := create(t, newPath(t), addAda, coin)
	want := dump(t, table)
	scribble(t, table.Path(), "adding Ada")
	twin := saveCopy(t, table, false)
	wantDump(t, twin, want)
	do(t, twin, coin)
	if entries, err := twin.Journal(app.Query{}); err != nil || len(entries) != 3 {
		t.Errorf("the journal has %d entries (%v)", len(entries), err)
	}
}
