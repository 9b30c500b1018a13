package persistence_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bivouac/app"
	"bivouac/app/disk"
)

func backups(t *testing.T, path string, want int) []app.Backup {
	t.Helper()
	list, err := app.Backups(path)
	if must(t, err); len(list) != want {
		t.Fatalf("there are %d backups, want %d", len(list), want)
	}
	return list
}

func latest(t *testing.T, path string) app.Backup {
	t.Helper()
	b, found := app.LatestGoodBackup(path)
	if !found {
		t.Fatal("there is no good backup")
	}
	return b
}

func TestOnlyAChangedCampaignIsBackedUp(t *testing.T) {
	table := create(t, newPath(t))
	backups(t, table.Path(), 0)
	must(t, app.BackUp(table.Path()))
	must(t, app.BackUp(table.Path()))
	do(t, table, addAda, `{"do":"watch"}`)
	must(t, app.BackUp(table.Path()))
	list := backups(t, table.Path(), 2)
	if b := list[0]; b.Campaign != "Fen" || !strings.HasPrefix(b.GameDate, "Day 1, afternoon; ") || b.Made.Before(list[1].Made) {
		t.Errorf("the latest backup is %+v", b)
	}
	wantDump(t, open(t, list[0].File), dump(t, table))
}

func TestRestoringKeepsTheFileThatItReplaces(t *testing.T) {
	path := saved(t, coin)
	must(t, app.BackUp(path))
	keptCoins := map[string]int{}
	for coins := 2; coins <= 3; coins++ {
		table := open(t, path)
		for range coins - 1 {
			do(t, table, coin)
		}
		must(t, table.Close())
		kept, err := app.Restore(path, latest(t, path))
		must(t, err)
		keptCoins[kept] = coins
	}
	if len(keptCoins) != 2 {
		t.Errorf("the files kept are %v", keptCoins)
	}
	for kept, coins := range keptCoins {
		wantCoins(t, open(t, kept), coins)
	}
	table := open(t, path)
	wantCoins(t, table, 1)
	undo(t, table)
}

func TestACampaignThatIsDamagedMovedOrGoneFindsItsBackups(t *testing.T) {
	junk := func(t *testing.T, path string) { write(t, path, []byte("junk")) }
	for name, c := range map[string]struct {
		to    string
		spoil func(*testing.T, string)
	}{
		"damaged":           {"", junk},
		"gone":              {"", func(t *testing.T, path string) { must(t, os.Remove(path)) }},
		"renamed":           {"marsh.bivouac", func(*testing.T, string) {}},
		"moved and damaged": {"fen.bivouac", junk},
	} {
		t.Run(name, func(t *testing.T) {
			path := saved(t, coin)
			must(t, app.BackUp(path))
			other := create(t, filepath.Join(t.TempDir(), "other.bivouac")) // with the same seed and name
			must(t, app.BackUp(other.Path()))
			if c.to != "" {
				to := filepath.Join(t.TempDir(), c.to)
				must(t, os.Rename(path, to))
				path = to
			}
			c.spoil(t, path)
			kept, err := app.Restore(path, backups(t, path, 1)[0])
			if must(t, err); (kept == "") != (name == "gone") {
				t.Errorf("%q was kept", kept)
			}
			wantCoins(t, open(t, path), 1)
		})
	}
}

func TestADamagedCampaignIsNotBackedUp(t *testing.T) {
	path := saved(t, addAda)
	scribble(t, path, "adding Ada")
	wantErr(t, app.BackUp(path), app.ErrDamaged)
	if left := folder(t, filepath.Join(os.Getenv(disk.BackupsVariable), "any")); len(left) > 0 {
		t.Errorf("%d files were left among the backups", len(left))
	}
}

func TestADamagedBackupIsPassedOverAndMadeAgain(t *testing.T) {
	path := saved(t, addAda)
	must(t, app.BackUp(path))
	table := open(t, path)
	do(t, table, coin)
	must(t, table.Close())
	must(t, app.BackUp(path))
	list, before := backups(t, path, 2), folder(t, path)
	scribble(t, list[0].File, "adding Ada")
	if latest(t, path).File != list[1].File {
		t.Error("the damaged backup is offered")
	}
	_, err := app.Restore(path, list[0])
	if wantErr(t, err, app.ErrDamaged); !maps.Equal(before, folder(t, path)) {
		t.Error("the campaign was touched")
	}
	must(t, app.BackUp(path))
	wantCoins(t, open(t, latest(t, path).File), 1)
}

func TestBackupsAreThinnedOnDisk(t *testing.T) {
	table := create(t, newPath(t))
	for range 15 {
		do(t, table, coin)
		must(t, app.BackUp(table.Path()))
	}
	list, err := app.Backups(table.Path())
	if must(t, err); len(list) > 12 || len(folder(t, list[0].File)) != 2*len(list) { // one more if midnight passed
		t.Errorf("%d backups are listed, among %d files", len(list), len(folder(t, list[0].File)))
	}
	wantCoins(t, open(t, list[0].File), 15)
	wantCoins(t, open(t, list[len(list)-1].File), 1)
}

func TestAnAbandonedDraftOfABackupIsSweptUp(t *testing.T) {
	path := saved(t)
	old := filepath.Join(os.Getenv(disk.BackupsVariable), ".bivouac-old.tmp")
	write(t, old, []byte("old"))
	write(t, filepath.Join(filepath.Dir(old), ".bivouac-busy.tmp"), []byte("busy"))
	must(t, os.Chtimes(old, time.Time{}, time.Unix(1e9, 0)))
	must(t, app.BackUp(path))
	if left := folder(t, old); left[".bivouac-old.tmp"] != "" || left[".bivouac-busy.tmp"] == "" {
		t.Error("the wrong drafts are left")
	}
}

func TestALeftoverJournalIsNotRolledIntoAnotherFile(t *testing.T) {
	path := saved(t, addAda)
	must(t, app.BackUp(path))
	file, _ := openFile(t, path)
	must(t, file.Exec("UPDATE record SET data = 'old'"))
	must(t, file.Exec("PRAGMA synchronous = OFF; BEGIN; DELETE FROM record"))
	hot := read(t, path+"-journal")
	must(t, file.Close())

	other := path + "2"
	write(t, other+"-journal", hot)
	must(t, create(t, other).Check())

	b := latest(t, path)
	write(t, path+"-journal", hot)
	kept, err := app.Restore(path, b)
	must(t, err)
	must(t, open(t, path).Check())
	if string(read(t, kept+"-journal")) != string(hot) {
		t.Error("the journal didn't go with the file that it belongs to")
	}
}
