package desk

import (
	"image"

	"bivouac/app/picture"
)

// SetPicture puts a picture behind the map, and reports whether it went through.
func (d Desk) SetPicture(file picture.File, cover image.Rectangle) bool {
	err := d.table.SetPicture(d.Scene().Party.ID, file, cover)
	d.Report(err)
	return err == nil
}
