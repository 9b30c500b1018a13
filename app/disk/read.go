// Package disk names, finds, reads and writes the files around a campaign, and
// never writes over a campaign or a backup.
package disk

import (
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoded reads text as UTF-8, or as its byte-order mark says.
func Decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Read hands a file to read, and names the file in any error.
func Read[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	if value, err = read(file); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return value, errors.Join(err, file.Close())
}
