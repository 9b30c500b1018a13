package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"bivouac/app"
	"bivouac/app/disk"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Progress is how far an export has got: a fraction or, where its length isn't
// known beforehand, the bytes written.
type Progress struct {
	Fraction float64
	Bytes    int
}

// step changes with about each visible move, so that only those are drawn.
func (p Progress) step() int { return int(p.Fraction*50) + p.Bytes>>20 }

func (p Progress) draw() w.Node {
	if p.Bytes > 0 {
		return w.Text(fmt.Sprintf("%d MB so far", p.Bytes>>20))
	}
	return w.Bar(float32(p.Fraction), 8, theme.Accent)
}

// metered reports what passes through it, and stops the export once that is cancelled.
type metered struct {
	ctx    context.Context
	out    io.Writer
	report func(Progress)
	bytes  int
}

func (m *metered) Write(data []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.out.Write(data)
	m.bytes += n
	m.report(Progress{Bytes: m.bytes})
	return n, err
}

// Writing writes files. Unless told to replace them, it fails with *app.Exists.
type Writing func(ctx context.Context, table *app.Table, replace bool, report func(Progress)) error

// Export writes files in the background, with progress and a way to cancel, and
// asks before replacing any. Done is called if they were written.
func Export(d desk.Desk, write Writing, done func()) { export(d, write, false, done) }

func export(d desk.Desk, write Writing, replace bool, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var progress Progress
	layer := &w.Layer{Width: 380, Closed: cancel}
	layer.View = func() w.Node {
		return w.Frame("Writing…", "", progress.draw(), w.Button("", "Cancel", layer.Close))
	}
	d.Win.Dialog(layer)
	path := d.Path()
	d.Win.Background(func() func() {
		defer d.Win.Post(layer.Close) // also after a bug, which is reported next
		shown := 0
		err := app.WithConnection(path, func(table *app.Table) error {
			return write(ctx, table, replace, func(p Progress) {
				if p.step() > shown {
					shown = p.step()
					d.Win.Post(func() { progress = p })
				}
			})
		})
		return func() {
			taken, exists := errors.AsType[*disk.Exists](err)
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
				forms.Confirm(d.Win, "Replace "+form.Plural(len(names), "file")+"?", "Already there: "+form.And(names)+".", "Replace", func() { export(d, write, true, done) })
			default:
				forms.Tell(d.Win, "Nothing was written", desk.Sentence(err))
			}
		}
	})
}

// Save asks where to write one file, and exports it.
func Save(d desk.Desk, title, name, extension string, write func(*app.Table, io.Writer) error) {
	Pick(d.Win, Picker{
		Title: title, Confirm: "Save", Name: disk.Name(name, extension), Extensions: []string{"." + extension},
		Chosen: func(path string) error {
			Export(d, func(ctx context.Context, table *app.Table, replace bool, report func(Progress)) error {
				return disk.Write(path, replace, func(out io.Writer) error {
					if err := write(table, &metered{ctx: ctx, out: out, report: report}); err != nil {
						return err
					}
					return ctx.Err()
				})
			}, func() { d.Say("Saved " + path + ".") })
			return nil
		},
	})
}
