//go:build cgo

package persistence

import (
	"context"
	"database/sql"
	"errors"

	"github.com/mattn/go-sqlite3"
)

// copyPages makes one database the same as another. It is several times as fast as VACUUM INTO.
func copyPages(from, to *sql.DB) error {
	return withDriver(from, func(source *sqlite3.SQLiteConn) error {
		return withDriver(to, func(target *sqlite3.SQLiteConn) error {
			copying, err := target.Backup("main", source, "main")
			if err != nil {
				return err
			}
			done, err := copying.Step(-1)
			if err == nil && !done {
				err = ErrBusy
			}
			return errors.Join(err, copying.Finish())
		})
	})
}

func withDriver(db *sql.DB, use func(*sqlite3.SQLiteConn) error) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	return errors.Join(conn.Raw(func(raw any) error { return use(raw.(*sqlite3.SQLiteConn)) }), conn.Close())
}
