package desk

import (
	"errors"
	"io"
	"path/filepath"

	"bivouac/app"
	w "bivouac/ui/widgets"
)

// Confirm asks before something that undo can't take back.
func Confirm(win *w.Window, title, text, button string, do func()) {
	layer := &w.Layer{Width: 480}
	layer.Confirm = func() {
		layer.Close()
		do()
	}
	layer.View = func() w.Node {
		return w.Frame(title, "", w.Text(text).Wrap(), w.Button("", "Cancel", layer.Close), w.Primary(button+" · Enter", layer.Confirm))
	}
	win.Dialog(layer)
}

// Tell shows something that the GM must not miss.
func Tell(win *w.Window, title, text string) {
	layer := &w.Layer{Width: 520}
	layer.Confirm = layer.Close
	layer.View = func() w.Node { return w.Frame(title, "", w.Text(text).Wrap(), w.Primary("Close", layer.Close)) }
	win.Dialog(layer)
}

// Save asks where to write a file, and asks again before replacing one.
func (d Desk) Save(title, name, extension string, write func(io.Writer) error) {
	Pick(d.Win, Picker{
		Title: title, Confirm: "Save", Name: app.FileName(name, extension), Extensions: []string{"." + extension},
		Chosen: func(path string) error {
			save := func(replace bool) error {
				err := app.WriteFile(path, replace, write)
				if err == nil {
					d.Say("Saved " + path + ".")
				}
				return err
			}
			err := save(false)
			if _, taken := errors.AsType[*app.Exists](err); taken {
				Confirm(d.Win, "Replace "+filepath.Base(path)+"?", "A file of that name is already there.", "Replace", func() { d.Report(save(true)) })
				return nil
			}
			return err
		},
	})
}
