//go:build !cgo

package persistence

// Without cgo there is no SQLite, but the code can still be vetted for a system
// whose C compiler isn't at hand.

func explainSQLite(err error) error { return err }
