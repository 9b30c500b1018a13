//go:build !cgo

package persistence

import (
	"database/sql"
	"errors"
)

func copyPages(_, _ *sql.DB) error { return errors.ErrUnsupported }
