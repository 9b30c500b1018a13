package picture

import (
	"image"
	"image/draw"
	"slices"
)

const (
	// sharpest is the longest side that is kept, which bounds the memory at about 90 MB.
	sharpest = 4096
	tileSide = 512
)

// Tiles is a picture at several sizes, each in squares, so that drawing it
// costs what the screen shows and not what the picture holds.
type Tiles struct {
	Size   image.Point // of the original
	levels []Level     // each half the one before
}

// Level is the picture at one size.
type Level struct {
	Size  image.Point
	Tiles []Tile
}

// Tile is a part of a level.
type Tile struct {
	Part   image.Rectangle
	Pixels *image.RGBA
}

// At is the smallest level that is at least so many pixels wide, or else the largest.
func (t *Tiles) At(width int) Level {
	level := t.levels[0]
	for _, smaller := range t.levels[1:] {
		if smaller.Size.X >= width {
			level = smaller
		}
	}
	return level
}

// Within is the same picture without the levels that are sharper than a width needs, and whether it had any.
func (t *Tiles) Within(width int) (_ *Tiles, lighter bool) {
	needed := t.At(width).Size
	i := slices.IndexFunc(t.levels, func(l Level) bool { return l.Size == needed })
	return &Tiles{Size: t.Size, levels: slices.Clone(t.levels[i:])}, i > 0
}

func longest(picture image.Image) int { return max(picture.Bounds().Dx(), picture.Bounds().Dy()) }

func cut(picture image.Image) *Tiles {
	t := &Tiles{Size: picture.Bounds().Size()}
	for ; ; picture = halve(picture) {
		if longest(picture) <= sharpest {
			t.levels = append(t.levels, levelOf(picture))
		}
		if longest(picture) <= tileSide {
			return t
		}
	}
}

func levelOf(picture image.Image) Level {
	level := Level{Size: picture.Bounds().Size()}
	for y := 0; y < level.Size.Y; y += tileSide {
		for x := 0; x < level.Size.X; x += tileSide {
			part := image.Rect(x, y, x+tileSide, y+tileSide).Intersect(picture.Bounds())
			pixels := image.NewRGBA(image.Rectangle{Max: part.Size()})
			draw.Draw(pixels, pixels.Rect, picture, part.Min, draw.Src)
			level.Tiles = append(level.Tiles, Tile{part, pixels})
		}
	}
	return level
}

// halve averages each square of four pixels. It converts two rows at a time, so as not to hold a second whole picture.
func halve(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	half := image.NewRGBA(image.Rect(0, 0, max(1, size.X/2), max(1, size.Y/2)))
	rows := image.NewRGBA(image.Rect(0, 0, size.X, min(2, size.Y)))
	right, below := 4*min(1, size.X-1), rows.Stride*min(1, size.Y-1)
	for y := range half.Rect.Dy() {
		draw.Draw(rows, rows.Rect, picture, image.Pt(0, 2*y), draw.Src)
		out := half.Pix[y*half.Stride:][:half.Stride]
		for i := range out {
			at := i/4*8 + i%4
			out[i] = uint8((int(rows.Pix[at]) + int(rows.Pix[at+right]) + int(rows.Pix[at+below]) + int(rows.Pix[at+below+right]) + 2) / 4)
		}
	}
	return half
}
