// Package picture reads the GM's own map, and cuts it up to be drawn at any size.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/disintegration/imaging"

	"bivouac/app/disk"
	"bivouac/model"
)

// The limits of a picture, besides model.MaxAttachment.
const (
	MaxSide = 8000
	// maxDecoded is the memory of the largest picture at 8 bits a channel.
	maxDecoded = MaxSide * MaxSide * 4
)

// File is a picture that has been read to its end, so is known to be sound.
type File struct {
	Data []byte
	*Tiles
}

// Read reads and decodes a PNG or a JPEG, which can take seconds.
func Read(path string) (File, error) {
	return disk.Read(path, func(r io.Reader) (f File, err error) {
		if f.Data, err = io.ReadAll(io.LimitReader(r, model.MaxAttachment+1)); err != nil {
			return f, err
		}
		if len(f.Data) > model.MaxAttachment {
			return f, fmt.Errorf("a picture can be %d MB at most", model.MaxAttachment>>20)
		}
		f.Tiles, err = Decode(f.Data)
		return f, err
	})
}

// Decode looks at the header first, since a small file can claim a vast picture.
func Decode(data []byte) (*Tiles, error) {
	var header func(io.Reader) (image.Config, error)
	var decode func(io.Reader) (image.Image, error)
	switch {
	case bytes.HasPrefix(data, []byte("\x89PNG")):
		header, decode = png.DecodeConfig, png.Decode
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		header, decode = jpeg.DecodeConfig, func(r io.Reader) (image.Image, error) { return imaging.Decode(r, imaging.AutoOrientation(true)) }
	default:
		return nil, errors.New("this isn't a PNG or JPEG picture")
	}
	config, err := header(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(err)
	}
	if err := checkSize(config); err != nil {
		return nil, err
	}
	whole, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(err)
	}
	return cut(whole), nil
}

func unreadable(err error) error {
	return fmt.Errorf("the picture is damaged, or of a kind that can't be read (%w)", err)
}

func checkSize(c image.Config) error {
	deep := c.ColorModel == color.RGBA64Model || c.ColorModel == color.NRGBA64Model
	switch {
	case c.Width < 1 || c.Height < 1:
		return errors.New("the picture is empty")
	case c.Width > MaxSide || c.Height > MaxSide:
		return fmt.Errorf("the picture is %d by %d pixels, and the limit is %d a side", c.Width, c.Height, MaxSide)
	case deep && c.Width*c.Height*8 > maxDecoded:
		return fmt.Errorf("the picture would take %d MB once decoded; save it smaller, or with 8 bits a channel", c.Width*c.Height*8>>20)
	}
	return nil
}
