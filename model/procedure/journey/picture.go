package journey

import (
	"errors"

	"bivouac/model"
)

const pictureKey = name + "/picture"

// Picture is the GM's own map, which lies behind the places. The players never see it.
type Picture struct {
	Hash string `json:"hash"`
	// Corner is its top left, and Width and Height its size, in the units of a place's position.
	Corner model.Point `json:"corner"`
	Width  int         `json:"width"`
	Height int         `json:"height"`
}

// PictureOf is a campaign's picture, or nil.
func PictureOf(c *model.Campaign) *Picture { return model.RecordOf[*Picture](c, pictureKey) }

// Key is the same for all, since a campaign has one picture at most.
func (*Picture) Key() string { return pictureKey }

// Attachment names the picture's bytes.
func (p *Picture) Attachment() string { return p.Hash }

// Check refuses a picture that couldn't be found or drawn.
func (p *Picture) Check() error {
	if len(p.Hash) != len(model.HashOf(nil)) || p.Width < 1 || p.Height < 1 {
		return errors.New("the map's picture needs a hash and a size")
	}
	return nil
}

// SetPicture puts a picture behind the map or, without one, takes that away.
// It is no verb, because the picture's bytes have to be saved with it.
type SetPicture struct {
	model.Bare
	Picture *Picture
}

// Run sets or removes it.
func (c *SetPicture) Run(t *model.Turn) {
	switch old := PictureOf(t.Campaign); {
	case c.Picture == nil && old == nil:
		t.Refuse("the map has no picture")
	case c.Picture == nil:
		t.Label, t.Campaign.Records = "removing the picture", t.Campaign.Records.Without(pictureKey)
		t.Arrange("The picture behind the map is removed")
	default:
		t.Fail(c.Picture.Check())
		t.Label, t.Campaign.Records = "setting the picture", t.Campaign.Records.With(c.Picture)
		t.Arrange("A picture is put behind the map")
	}
}
