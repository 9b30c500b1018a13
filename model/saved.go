package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// ErrUnknown marks something in a file that this program has never heard of, and a newer one may have written.
var ErrUnknown = errors.New("this Bivouac doesn't know it")

// DecodeSaved reads a saved record. It refuses a key that it has no place for, which the next write would drop.
func DecodeSaved[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown { // the error has no type
		return fmt.Errorf("it has the key %.60s, and %w", key, ErrUnknown)
	}
	return err
}

// Part is a game or a procedure whose records a campaign holds, and the version of their shape.
type Part struct {
	Name    string
	Version int
}
