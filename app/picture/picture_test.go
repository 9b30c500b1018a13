package picture_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bivouac/app/picture"
	"bivouac/model"
)

func encoded(t testing.TB, p image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, p); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// claiming is a tiny PNG whose header gives another size.
func claiming(t *testing.T, p image.Image, width, height uint32) []byte {
	data := encoded(t, p)
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func TestABadPictureIsRefusedWithItsReason(t *testing.T) {
	dot := image.Rect(0, 0, 1, 1)
	good := encoded(t, image.NewGray(image.Rect(0, 0, 300, 300)))
	for want, data := range map[string][]byte{
		"isn't a PNG or JPEG": []byte("GIF89a"),
		"damaged":             good[:len(good)/2],
		"8001 by 10 pixels":   claiming(t, image.NewGray(dot), 8001, 10),
		"488 MB once decoded": claiming(t, image.NewNRGBA64(dot), 8000, 8000),
		"25 MB at most":       append(good, make([]byte, model.MaxAttachment)...),
	} {
		path := filepath.Join(t.TempDir(), "map.png")
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := picture.Read(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEachLevelKeepsTheColoursAndCoversThePicture(t *testing.T) {
	red := color.RGBA{R: 200, A: 255}
	for _, size := range []image.Point{{1, 1}, {8000, 1}, {1, 700}, {1301, 777}} {
		whole := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(whole, whole.Rect, image.NewUniform(red), image.Point{}, draw.Src)
		tiles, err := picture.Decode(encoded(t, whole))
		if err != nil {
			t.Fatal(err)
		}
		for _, width := range []int{0, 600, 99999} {
			level, area := tiles.At(width), 0
			for _, tile := range level.Tiles {
				if area += tile.Part.Dx() * tile.Part.Dy(); tile.Pixels.At(tile.Part.Dx()-1, tile.Part.Dy()-1) != red {
					t.Errorf("%v at %d has lost its colour", size, width)
				}
			}
			if area != level.Size.X*level.Size.Y || level.Size.X > 4096 || level.Size.X < min(width, size.X, 4000) {
				t.Errorf("%v at %d is %v, with tiles of %d pixels", size, width, level.Size, area)
			}
		}
	}
}

func BenchmarkDecodeTheLargestJPEG(b *testing.B) {
	var data bytes.Buffer
	if err := jpeg.Encode(&data, image.NewYCbCr(image.Rect(0, 0, picture.MaxSide, picture.MaxSide), image.YCbCrSubsampleRatio420), nil); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := picture.Decode(data.Bytes()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestOnlyTheSizesThatAreNeededAreKept(t *testing.T) {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, 3000, 60))); err != nil {
		t.Fatal(err)
	}
	whole, err := picture.Decode(data.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if kept, lighter := whole.Within(800); !lighter || kept.At(3000).Size.X != 1500 {
		t.Errorf("for 800 pixels it keeps %v", kept.At(3000).Size)
	}
	if _, lighter := whole.Within(2000); lighter {
		t.Error("for 2,000 pixels it lets the sharpest go")
	}
}

func TestAPhotographIsTurnedAsItsCameraSays(t *testing.T) {
	var data bytes.Buffer
	if err := jpeg.Encode(&data, image.NewGray(image.Rect(0, 0, 40, 10)), nil); err != nil {
		t.Fatal(err)
	}
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	tiles, err := picture.Decode(slices.Insert(data.Bytes(), 2, []byte(quarterTurn)...))
	if err != nil || tiles.Size != image.Pt(10, 40) {
		t.Errorf("got %+v, %v", tiles, err)
	}
}
