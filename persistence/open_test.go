package persistence_test

import (
	"bytes"
	"database/sql"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/persistence"
)

func TestAFileThatIsNotOursToOpenIsRefusedUntouched(t *testing.T) {
	sql := func(statements string) func(*testing.T, string) {
		return func(t *testing.T, path string) { tamper(t, path, statements) }
	}
	edit := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) { write(t, path, change(read(t, path))) }
	}
	for name, c := range map[string]struct {
		spoil      func(t *testing.T, path string)
		want       error
		restorable bool
	}{
		"newer":          {sql("PRAGMA user_version = 99"), persistence.ErrTooNew, false},
		"foreign":        {sql("PRAGMA application_id = 7"), persistence.ErrForeign, false},
		"foreign in WAL": {crashedForeignWAL, persistence.ErrForeign, false},
		"missing":        {func(t *testing.T, path string) { must(t, os.Remove(path)) }, persistence.ErrMissing, true},
		"empty":          {edit(func([]byte) []byte { return nil }), persistence.ErrEmpty, true},
		"one byte":       {edit(func([]byte) []byte { return []byte("\n") }), persistence.ErrNotDatabase, true},
		"junk":           {edit(func([]byte) []byte { return bytes.Repeat([]byte("name,str\n"), 999) }), persistence.ErrNotDatabase, true},
		"cut in half":    {edit(func(b []byte) []byte { return b[:len(b)/2] }), persistence.ErrDamaged, true},
		"a ruined page":  {func(t *testing.T, path string) { scribble(t, path, `"seed"`) }, persistence.ErrDamaged, true},
		"no version":     {sql("PRAGMA user_version = 0"), persistence.ErrDamaged, true},
		"no table":       {sql("DROP TABLE record"), persistence.ErrDamaged, true},
		"no head":        {sql("DELETE FROM head"), persistence.ErrDamaged, true},
		"no rules":       {sql("DELETE FROM record WHERE kind = 'rules'"), persistence.ErrDamaged, true},
		"no calendar":    {sql("DELETE FROM record WHERE kind = 'calendar'"), persistence.ErrDamaged, true},
		"no campaign":    {sql("DELETE FROM record WHERE kind = 'campaign'"), persistence.ErrDamaged, true},
		"no party":       {sql("DELETE FROM record WHERE kind = 'party'"), persistence.ErrDamaged, true},
		"no character":   {sql("DELETE FROM record WHERE kind = 'character'"), persistence.ErrDamaged, true},
		"a bad record":   {sql("UPDATE record SET data = '{' WHERE kind = 'place'"), persistence.ErrDamaged, true},
		"a bad sheet":    {sql("UPDATE record SET data = json_set(data, '$.sheet.health', 99) WHERE kind = 'character'"), persistence.ErrDamaged, true},
	} {
		t.Run(name, func(t *testing.T) {
			path := saved(t, addAda)
			c.spoil(t, path)
			before := folder(t, path)
			_, err := app.Open(path)
			if wantErr(t, err, c.want); app.Restorable(err) != c.restorable {
				t.Errorf("%v: restorable should be %t", err, c.restorable)
			}
			if !maps.Equal(before, folder(t, path)) {
				t.Error("the folder was changed")
			}
		})
	}
}

// crashedForeignWAL leaves a log that an ordinary connection would fold into the database.
func crashedForeignWAL(t *testing.T, path string) {
	other := filepath.Join(t.TempDir(), "other.db")
	db, err := sql.Open("sqlite3", other)
	must(t, err)
	_, err = db.Exec("PRAGMA journal_mode = WAL; CREATE TABLE recipe (name)")
	must(t, err)
	write(t, path, read(t, other))
	write(t, path+"-wal", read(t, other+"-wal"))
	must(t, db.Close())
}

func TestAnOddPathOpensTheFileThatItNames(t *testing.T) {
	names := []string{"a#b", "100%", "a%20b", "two words", "Łódź Москва 東京 🏕", "it's", "a&mode=memory", strings.Repeat("n", 120)}
	if runtime.GOOS != "windows" {
		names = append(names, "what?", "a?mode=memory", ":memory:", "file:x", `back\slash`)
	}
	for _, name := range names {
		t.Chdir(filepath.Dir(newPath(t)))
		must(t, os.Mkdir(name, 0o700))
		path := filepath.Join(name, name)
		must(t, create(t, path, coin).Close())
		if files := folder(t, path); len(files) != 1 || files[name] == "" {
			t.Fatalf("%q isn't the one file in its folder", name)
		}
		must(t, app.BackUp(path))
		wantCoins(t, open(t, latest(t, path).File), 1)
		t.Chdir(name)
		wantCoins(t, open(t, name), 1)
	}
}

func TestCreateNeverOverwrites(t *testing.T) {
	path := saved(t, coin)
	before := folder(t, path)
	_, err := app.Create(path, app.Setup{Name: "Other", Game: app.Games[0]})
	if wantErr(t, err, app.ErrExists); !maps.Equal(before, folder(t, path)) {
		t.Error("the folder was changed")
	}
}

func TestACopyOfAnOpenIdleFileIsComplete(t *testing.T) {
	table := create(t, newPath(t), addAda, coin, `{"do":"watch"}`)
	twin := open(t, copyOf(t, table.Path()))
	must(t, twin.Check())
	wantDump(t, twin, dump(t, table))
	undo(t, twin)
}

func TestAFileIsHeldToItsLimit(t *testing.T) {
	table := create(t, newPath(t), coin)
	size := int64(len(read(t, table.Path())))
	persistence.LimitSize(t, size)
	wantErr(t, try(t, table, longNote), persistence.ErrTooLarge)
	undo(t, open(t, table.Path()))
	persistence.LimitSize(t, size-1)
	_, err := app.Open(table.Path())
	wantErr(t, err, persistence.ErrTooLarge)
}

func TestAMigrationIsBackedUpFirst(t *testing.T) {
	path := saved(t, coin)
	persistence.PlayNextRelease(t, "ALTER TABLE head ADD COLUMN extra TEXT;")
	table := open(t, path)
	wantCoins(t, table, 1)
	undo(t, table)
	must(t, table.Close())
	old := latest(t, path)
	if stamp, err := persistence.ReadStamp(old.File); err != nil || stamp.Version != persistence.Version || old.Reason == "" {
		t.Fatalf("the backup is %+v, with %+v (%v)", old, stamp, err)
	}
	_, err := app.Restore(path, old)
	must(t, err)
	wantCoins(t, open(t, path), 1)
}

func TestNothingIsMigratedWithoutABackupOrInPart(t *testing.T) {
	for name, migration := range map[string]string{"no backup": "", "failing migration": "DELETE FROM record;\nDROP TABLE absent;"} {
		t.Run(name, func(t *testing.T) {
			path := saved(t, coin)
			if migration == "" {
				t.Setenv(disk.BackupsVariable, path) // a file, where a folder is needed
			}
			before := folder(t, path)
			persistence.PlayNextRelease(t, migration)
			if _, err := app.Open(path); err == nil || !maps.Equal(before, folder(t, path)) {
				t.Errorf("the file was opened or changed (%v)", err)
			}
		})
	}
}
