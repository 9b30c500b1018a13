package desk

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"bivouac/app"
	"bivouac/model/form"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Aside runs work on a connection of its own, so that play needn't wait for it.
func Aside(path string, work func(*app.Table) error) error {
	table, err := app.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(work(table), table.Close())
}

// Writing writes files. Unless told to replace them, it fails with *app.Exists.
type Writing func(ctx context.Context, table *app.Table, replace bool, progress func(float64)) error

// Export writes files in the background, with progress and a way to cancel, and
// asks before replacing any. Done is called if they were written.
func (d Desk) Export(write Writing, done func()) { d.export(write, false, done) }

func (d Desk) export(write Writing, replace bool, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var fraction float32
	layer := &w.Layer{Width: 380, Closed: cancel}
	layer.View = func() w.Node {
		return w.Frame("Writing…", "", w.Bar(fraction, 8, theme.Accent), w.Button("", "Cancel", layer.Close))
	}
	d.Win.Dialog(layer)
	path := d.Table.Path()
	d.Win.Background(func() func() {
		defer d.Win.Post(layer.Close) // also after a bug, which is reported next
		shown := 0.0
		err := Aside(path, func(table *app.Table) error {
			return write(ctx, table, replace, func(progress float64) {
				if progress >= shown+0.02 {
					shown = progress
					d.Win.Post(func() { fraction = float32(progress) })
				}
			})
		})
		return func() {
			taken, exists := errors.AsType[*app.Exists](err)
			switch {
			case err == nil:
				done()
			case errors.Is(err, context.Canceled):
				d.Say("Cancelled. Nothing was written.")
			case exists:
				var names []string
				for _, path := range taken.Paths {
					names = append(names, filepath.Base(path))
				}
				Confirm(d.Win, "Replace "+form.Plural(len(names), "file")+"?", "Already there: "+form.And(names)+".", "Replace", func() { d.export(write, true, done) })
			default:
				Tell(d.Win, "Nothing was written", Sentence(err))
			}
		}
	})
}

// Save asks where to write one file, and exports it.
func (d Desk) Save(title, name, extension string, write func(*app.Table, io.Writer) error) {
	Pick(d.Win, Picker{
		Title: title, Confirm: "Save", Name: app.FileName(name, extension), Extensions: []string{"." + extension},
		Chosen: func(path string) error {
			d.Export(func(ctx context.Context, table *app.Table, replace bool, _ func(float64)) error {
				return app.WriteFile(path, replace, func(out io.Writer) error {
					if err := write(table, out); err != nil {
						return err
					}
					return ctx.Err()
				})
			}, func() { d.Say("Saved " + path + ".") })
			return nil
		},
	})
}
