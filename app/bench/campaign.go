// Package bench makes large campaigns, and compares timings with their baselines.
// The program doesn't import it. docs/performance.md describes the method.
package bench

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"

	"bivouac/app"
	"bivouac/app/picture"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/persistence"
)

// Size is how much a generated campaign holds. Its first party is always of six.
type Size struct {
	Name                      string
	Years, Characters, Events int
	Places                    int // with twice as many routes, weather, tables and a picture
}

// The sizes that are compared.
var (
	New     = Size{Name: "new", Characters: six}
	Decade  = Size{Name: "ten-year", Years: 10, Characters: 60, Events: 500, Places: 50}
	Century = Size{Name: "hundred-year", Years: 100, Characters: 600, Events: 5000, Places: 500}
)

// CopyInto puts a campaign of this size in a folder, to be played freely. It is
// generated once, and kept in the user's cache.
func (s Size) CopyInto(folder string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	kept := filepath.Join(cache, "bivouac-bench", fmt.Sprint("format", persistence.Version), s.Name+app.Extension)
	if _, err := os.Stat(kept); err != nil {
		fmt.Fprintf(os.Stderr, "Generating %s\n", kept)
		if err := s.keep(kept); err != nil {
			return "", err
		}
	}
	path := filepath.Join(folder, filepath.Base(kept))
	return path, copyFile(kept, path)
}

// keep names the file only once it is whole, so that an interrupted run leaves none to trust.
func (s Size) keep(path string) error {
	draft := path + ".draft"
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.RemoveAll(draft), os.RemoveAll(draft+"-journal")); err != nil {
		return err
	}
	if err := s.Generate(draft); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// Generate plays a campaign of this size into a new file, with the command line's actions.
func (s Size) Generate(path string) error {
	table, err := app.Create(path, app.Setup{Name: "The long march", Game: app.Games[0], Seed: form.Some[uint64](1)})
	if err != nil {
		return err
	}
	if err = Do(table, s.Script(table.Campaign())); err == nil && s.Places > 0 {
		err = addPicture(table)
	}
	return errors.Join(err, table.Close())
}

// addPicture puts the largest picture that is allowed behind the map.
func addPicture(table *app.Table) error {
	canvas := image.NewYCbCr(image.Rect(0, 0, picture.MaxSide, picture.MaxSide), image.YCbCrSubsampleRatio420)
	for i := range canvas.Y {
		x, y := i%picture.MaxSide, i/picture.MaxSide
		canvas.Y[i] = uint8((x*x + y*y) >> 11)
	}
	var data bytes.Buffer
	if err := jpeg.Encode(&data, canvas, nil); err != nil {
		return err
	}
	file := picture.File{Data: data.Bytes(), Tiles: &picture.Tiles{Size: canvas.Rect.Size()}}
	return table.SetPicture(model.ID{}, file, image.Rect(0, 0, placesAbreast*spacing, placesAbreast*spacing))
}

// Do runs actions, one a line.
func Do(table *app.Table, actions string) error {
	return script.Run(table, strings.NewReader(actions), func([]app.Entry) error { return nil })
}

// copyFile syncs the copy, or the first commit to it would pay for writing it all.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	target, err := os.Create(to)
	if err != nil {
		return errors.Join(err, source.Close())
	}
	_, err = source.WriteTo(target)
	return errors.Join(err, target.Sync(), target.Close(), source.Close())
}
