package tables

import (
	"errors"
	"path/filepath"

	"bivouac/app"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

var errNoneTicked = errors.New("tick at least one table to keep")

func (v *View) importFile() {
	v.Privately(func() {
		files.Pick(v.Win, files.Picker{
			Title: "Import tables from Markdown, CSV, Excel, text or Foundry", Confirm: "Preview", Extensions: []string{".md", ".markdown", ".csv", ".xlsx", ".tsv", ".txt", ".json"},
			Chosen: func(path string) error {
				v.offerFile(path)
				return nil
			},
		})
	})
}

// offerFile reads a file in the background, and shows its tables before any is kept.
func (v *View) offerFile(path string) {
	var read *preview
	var problem error
	layer := &w.Layer{Width: 720, Tall: true}
	layer.Confirm = func() {
		if read == nil {
			return
		}
		if problem = v.keep(read); problem == nil {
			layer.Close()
		}
	}
	layer.View = func() w.Node {
		body, button := w.Node(w.Column(w.If(problem == nil, w.Text("Reading…").In(theme.Muted))).Grow()), w.Node(w.Dimmed("", "Keep", nil))
		if read != nil {
			body, button = read.draw(func(name string) bool { return has(v.Campaign(), name) }), read.button("Enter", layer.Confirm)
		}
		return w.Column(
			w.Title("Import "+filepath.Base(path), 22), w.Problem(desk.Sentence(problem)), body,
			w.Row(w.Button("", "Cancel", layer.Close), button).Along(w.End),
		).Gap(12).Pad(16, 20).Grow()
	}
	v.Win.Dialog(layer)
	v.Win.Background(func() func() {
		found, err := app.ReadTables(path)
		return func() {
			if problem = err; err == nil {
				read = newPreview(found)
			}
		}
	})
}

// keep saves the ticked tables as one step of undo.
func (v *View) keep(p *preview) error {
	list := p.kept()
	if len(list) == 0 {
		return errNoneTicked
	}
	err := v.Try(&app.ImportTables{Tables: list}, "")
	if err == nil {
		v.show(list[0].Name)
		v.Say("Kept " + form.Plural(len(list), "table") + ".")
	}
	return err
}
