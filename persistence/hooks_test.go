package persistence

import (
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"
)

// PlayNextRelease adds a migration for the length of a test.
func PlayNextRelease(t *testing.T, statements string) {
	scripts := fstest.MapFS{fmt.Sprintf("migrations/%05d_next.sql", Version+1): {
		Data: fmt.Appendf(nil, "-- +goose Up\nPRAGMA user_version = %d;\n%s\n", Version+1, statements),
	}}
	names, _ := fs.Glob(migrations, "migrations/*.sql")
	for _, name := range names {
		data, _ := migrations.ReadFile(name)
		scripts[name] = &fstest.MapFile{Data: data}
	}
	was := latest
	latest = format{Version + 1, scripts}
	t.Cleanup(func() { latest = was })
}

// LimitSize lowers MaxSize for the length of a test.
func LimitSize(t *testing.T, size int64) {
	sizeLimit = size
	t.Cleanup(func() { sizeLimit = MaxSize })
}

// Exec runs a statement on the file's own connection.
func (f *File) Exec(statement string) error {
	_, err := f.db.Exec(statement)
	return err
}
