package persistence_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/persistence"
)

const (
	addAda = `{"do":"add","name":"Ada","str":9,"agi":9,"wit":9}`
	coin   = `{"do":"give","coins":1}`
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantErr(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

// newPath also keeps the test's backups out of the user's own.
func newPath(t *testing.T) string {
	t.Setenv(disk.BackupsVariable, t.TempDir())
	return filepath.Join(t.TempDir(), "fen.bivouac")
}

func create(t *testing.T, path string, actions ...string) *app.Table {
	t.Helper()
	table, err := app.Create(path, app.Setup{Name: "Fen", Game: app.Games[0], Seed: form.Some[uint64](1)})
	must(t, err)
	t.Cleanup(func() { _ = table.Close() })
	do(t, table, actions...)
	return table
}

// saved makes a campaign and closes it.
func saved(t *testing.T, actions ...string) string {
	t.Helper()
	path := newPath(t)
	must(t, create(t, path, actions...).Close())
	return path
}

func open(t *testing.T, path string) *app.Table {
	t.Helper()
	table, err := app.Open(path)
	must(t, err)
	t.Cleanup(func() { _ = table.Close() })
	return table
}

func loadRules(key, text string) (model.RuleSet, error) {
	game, err := app.FindGame(key)
	if err != nil {
		return nil, err
	}
	config, err := game.Config(text)
	if err != nil {
		return nil, err
	}
	return game.Rules(config)
}

func openFile(t *testing.T, path string) (*persistence.File, *model.Campaign) {
	t.Helper()
	file, c, err := persistence.Open(path, loadRules, nil)
	must(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return file, c
}

// try runs an action as the window does: on the state that the table has.
func try(t *testing.T, table *app.Table, action string) error {
	t.Helper()
	request, err := script.ParseAction(table.Campaign(), []byte(action))
	must(t, err)
	_, err = table.Do(request)
	return err
}

func do(t *testing.T, table *app.Table, actions ...string) {
	t.Helper()
	for _, action := range actions {
		if err := try(t, table, action); err != nil {
			t.Fatalf("%s: %v", action, err)
		}
	}
}

func undo(t *testing.T, table *app.Table) {
	t.Helper()
	_, err := table.Undo()
	must(t, err)
}

func redo(t *testing.T, table *app.Table) {
	t.Helper()
	_, err := table.Redo()
	must(t, err)
}

// dump is the whole campaign and its journal, to compare.
func dump(t *testing.T, table *app.Table) string {
	t.Helper()
	var text strings.Builder
	must(t, table.ExportJSON(&text))
	return text.String()
}

func wantDump(t *testing.T, table *app.Table, want string) {
	t.Helper()
	got, wanted := strings.Split(dump(t, table)+"end", "\n"), strings.Split(want+"end", "\n")
	for i := range min(len(got), len(wanted)) {
		if got[i] != wanted[i] {
			t.Fatalf("the campaigns differ at line %d:\n got %.600s\nwant %.600s", i+1, got[i], wanted[i])
		}
	}
}

func wantCoins(t *testing.T, table *app.Table, want int) {
	t.Helper()
	if got := table.Campaign().Parties[0].Stock.Coins; got != model.Money(want)*model.MainCoin {
		t.Fatalf("the purse holds %v, want %d", got, want)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	must(t, os.WriteFile(path, data, 0o600))
}

func copyOf(t *testing.T, path string) string {
	t.Helper()
	to := filepath.Join(t.TempDir(), filepath.Base(path))
	write(t, to, read(t, path))
	return to
}

// tamper changes a file as another SQLite program would.
func tamper(t *testing.T, path, statements string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	_, err = db.Exec(statements)
	must(t, errors.Join(err, db.Close()))
}

// scribble ruins each page of a file that holds the text.
func scribble(t *testing.T, path, text string) {
	t.Helper()
	const page = 4096
	data := read(t, path)
	for at := 0; at < len(data); at += page {
		if bytes.Contains(data[at:at+page], []byte(text)) {
			copy(data[at:], bytes.Repeat([]byte{0xAA}, page))
		}
	}
	write(t, path, data)
}

// folder is the name and contents of each file beside path.
func folder(t *testing.T, path string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = string(read(t, filepath.Join(filepath.Dir(path), entry.Name())))
	}
	return files
}
