package app

import (
	"image"
	"math"

	"bivouac/app/picture"
	"bivouac/model"
	"bivouac/model/procedure/journey"
)

// SetPicture puts a picture behind the map, as one step of undo. It takes the corner and the width
// of the one before, so that a redrawn map still fits its places; a first one covers the area given.
func (t *Table) SetPicture(party model.ID, file picture.File, cover image.Rectangle) error {
	const leastWidth = 1600 // room for about ten places abreast
	shape := float64(file.Size.Y) / float64(file.Size.X)
	height := func(width int) int { return int(math.Ceil(float64(width) * shape)) }
	p := &journey.Picture{Hash: model.HashOf(file.Data)}
	if old := journey.PictureOf(t.state); old != nil {
		p.Corner, p.Width = old.Corner, old.Width
	} else {
		middle := cover.Min.Add(cover.Max).Div(2)
		p.Width = max(leastWidth, cover.Dx(), int(float64(cover.Dy())/shape))
		p.Corner = model.Point{X: middle.X - p.Width/2, Y: middle.Y - height(p.Width)/2}
	}
	p.Height = height(p.Width)
	o, err := t.Preview(model.Request{Party: party, Command: &journey.SetPicture{Picture: p}})
	if err == nil {
		_, err = t.commit(o, file.Data)
	}
	return err
}

// LoadPicture decodes a picture that a campaign's file keeps. It has a connection of its own, so any goroutine may call it.
func LoadPicture(path, hash string) (*picture.Tiles, error) {
	var data []byte
	err := WithConnection(path, func(t *Table) (err error) {
		data, err = t.file.Attachment(hash)
		return err
	})
	if err != nil {
		return nil, err
	}
	return picture.Decode(data)
}
