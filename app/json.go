package app

import (
	"fmt"
	"io"

	"bivouac/app/disk"
	"bivouac/persistence"
)

// ExportJSON writes the whole campaign and its journal, secrets included.
func (t *Table) ExportJSON(w io.Writer) error { return t.file.Export(w, t.state) }

// ImportJSON makes a campaign file at path from the export at source. It never overwrites.
func ImportJSON(path, source string) error {
	_, err := disk.Read(source, func(r io.Reader) (struct{}, error) {
		return struct{}{}, persistence.Import(path, disk.Decoded(r), loadRules)
	})
	if err != nil {
		return fmt.Errorf("can't make %s: %w", path, err)
	}
	return nil
}
