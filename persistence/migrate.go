package persistence

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"

	"bivouac/model"

	"github.com/pressly/goose/v3"
)

// Version is the format that this program writes.
const Version = 2

//go:embed migrations/*.sql
var migrations embed.FS

// format is a version, and the scripts that lead up to it.
type format struct {
	version int
	scripts fs.FS
}

// latest is a variable so that a test can play a later release.
var latest = format{Version, migrations}

func (f *File) migrate() error {
	scripts, err := fs.Sub(latest.scripts, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, f.db, scripts, goose.WithGoMigrations(
		goose.NewGoMigration(2, &goose.GoFunc{RunTx: f.toFormat2}, nil),
	))
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	if failure, ok := errors.AsType[*goose.PartialError](err); ok {
		err = failure.Err
	}
	if err == nil {
		f.version = latest.version
	}
	return explain(err)
}

// database is a connection, or a migration's transaction on it.
type database interface {
	Exec(query string, args ...any) (sql.Result, error)
	Query(query string, args ...any) (*sql.Rows, error)
	Prepare(query string) (*sql.Stmt, error)
}

// toFormat2 gives things their ids. The new revision stops an older program that has the file open from writing to it.
func (f *File) toFormat2(_ context.Context, tx *sql.Tx) error {
	_, err := tx.Exec(`PRAGMA user_version = 2;
		ALTER TABLE journal ADD COLUMN about BLOB NOT NULL DEFAULT x'';
		ALTER TABLE journal ADD COLUMN source BLOB NOT NULL DEFAULT x'';
		ALTER TABLE journal ADD COLUMN place BLOB NOT NULL DEFAULT x'';
		CREATE TABLE attachment (hash TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT;
		INSERT INTO ancestor (revision) SELECT revision FROM head;
		UPDATE head SET revision = abs(random() / 2)`)
	if err != nil {
		return err
	}
	records, err := readRecords(tx)
	if err != nil || len(records) == 0 { // a file that is being made
		return err
	}
	var lastEntry int64
	if err := tx.QueryRow("SELECT last_entry FROM head").Scan(&lastEntry); err != nil {
		return err
	}
	if records, err = upgradeFormat1(tx, records, lastEntry, f.progress); err == nil {
		_, err = restore(&model.Campaign{}, records, f.loadRules)
	}
	if err != nil {
		return failedUpgrade(err)
	}
	if _, err := tx.Exec("DELETE FROM record"); err != nil {
		return err
	}
	for _, r := range records {
		if _, err := tx.Exec("INSERT INTO record VALUES (?, ?, ?)", r.kind, r.id, string(r.data)); err != nil {
			return err
		}
	}
	return nil
}

// failedUpgrade blames the file, unless the fault was the disk's.
func failedUpgrade(err error) error {
	if explained := explain(err); !errors.Is(explained, err) {
		return explained
	}
	return damaged(err)
}
