package persistence

import (
	"context"
	"embed"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// Version is the format that this program writes.
const Version = 1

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
	provider, err := goose.NewProvider(goose.DialectSQLite3, f.db, scripts)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	if err == nil {
		f.version = latest.version
	}
	return explain(err)
}
