package tables

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	importer "bivouac/app/importer/table"
	"bivouac/model/form"
	"bivouac/model/tables"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const (
	nameKey = "Table's name"
	textKey = "Table's rows"
	// unnamed stands for the name of a table that came with none.
	unnamed = "New table"
)

// editor is the dialog in which tables are pasted, or one is edited, beside how the text is read.
type editor struct {
	*View
	layer      w.Layer
	draft      *desk.Draft[[]string]
	editing    string // the table's name as it is saved; empty for new ones
	name, text string
	read       *preview
	readName   string // what the text calls its first table
	problem    error
	reading    bool
	confirmed  bool // before the text had been read
}

func (v *View) paste() { v.Privately(func() { v.openEditor("", "") }) }

func (v *View) edit(t tables.Table) {
	_, text, _ := strings.Cut(t.Text(), "\n")
	v.openEditor(t.Name, text)
}

func (v *View) openEditor(name, text string) {
	e := &editor{View: v, editing: name, name: name, text: text, draft: desk.DraftOf[[]string](v.State, "table", name, text)}
	e.layer = w.Layer{Width: 980, Tall: true, Focus: textKey, View: e.draw, Confirm: e.save, Closed: func() { e.confirmed = false }}
	desk.KeepTexts(e.draft, &e.layer, func() { v.openEditor(name, text) }, &e.name, &e.text)
	e.layer.Resumed = e.text != "" // so that the first key doesn't replace every row
	v.Win.Dialog(&e.layer)
	e.reread()
}

// reread reads the text in the background, one reading at a time, since a long paste is slow.
func (e *editor) reread() {
	if e.reading {
		return
	}
	typed, source := e.text, e.text
	if strings.TrimSpace(typed) == "" {
		e.read, e.problem, e.confirmed = nil, nil, false
		return
	}
	if e.editing != "" { // with a name on top, rows that weren't touched are read back exactly
		source = unnamed + "\n" + typed
	}
	e.reading = true
	e.Win.Background(func() func() {
		found, err := importer.Read(strings.NewReader(source), unnamed)
		return func() {
			if e.reading = false; e.text != typed {
				e.reread()
				return
			}
			e.take(found, err)
		}
	})
}

func (e *editor) take(found []importer.Found, err error) {
	if e.editing != "" && len(found) > 1 {
		err = form.Errorf("text", "this reads as %d tables; put a | after the faces of each row", len(found))
	}
	e.read, e.problem = nil, err
	if err == nil {
		e.read, e.readName = newPreview(found), found[0].Table.Name
		e.rename()
	}
	if e.confirmed {
		e.confirmed = false
		e.save()
	}
}

// rename gives a lone table the name that was typed, if any was.
func (e *editor) rename() {
	if e.read != nil && len(e.read.found) == 1 {
		e.read.found[0].Table.Name, e.problem = cmp.Or(strings.Join(strings.Fields(e.name), " "), e.editing, e.readName), nil
	}
}

func (e *editor) save() {
	if e.confirmed = e.reading; e.reading || e.read == nil {
		return
	}
	if t := e.read.found[0].Table; e.editing == "" {
		e.problem = e.keep(e.read)
	} else if e.problem = t.Check(); e.problem == nil {
		e.problem = e.Try(&app.PastedTable{Name: t.Name, Text: t.Text(), Renames: e.editing}, "")
	}
	if e.problem == nil {
		e.show(e.read.kept()[0].Name)
		e.draft.Discard()
	}
}

func (e *editor) draw() w.Node {
	title, about := "Paste or type a table", "Paste it as it comes from the book, or several, each under its title."
	if e.editing != "" {
		title, about = "Edit "+e.editing, "The die comes first, then a row on each line."
	}
	result := w.Node(w.Column(w.If(e.problem == nil, w.Text("The rows show here, as Bivouac reads them.").In(theme.Muted).Wrap())).Grow())
	button, chord, hint := w.Node(w.Dimmed("", "Keep", nil)), w.Key(fyne.KeyReturn).String(), unnamed
	if e.read != nil {
		result = e.read.draw(func(name string) bool { return e.editing == "" && has(e.Campaign(), name) })
		button, hint = e.read.button(chord, e.save), e.readName
	}
	if e.read != nil && e.editing != "" {
		button, hint = w.Primary("Keep the changes · "+chord, e.save), e.editing
	}
	name := w.Column(w.Small("Name"), w.Input{Key: nameKey, Text: e.name, Hint: hint, Changed: func(text string) {
		e.name = text
		e.rename()
	}}).Gap(3)
	// A field is as high as its lines, so it gets those that the rest of the dialog leaves room for.
	lines := max(3, int(e.Win.Room().Height-290)/19)
	text := w.Input{Key: textKey, Text: e.text, Lines: lines, Hint: "d6\n1-3 Boar\n4-5 2d4 wolves\n6 A pedlar selling [Trinkets]", Changed: func(text string) {
		e.text = text
		e.reread()
	}}
	return w.Column(
		w.Column(w.Title(title, 22), w.Small(about+" Dice in a row are rolled, and [Another table] is drawn from.").Wrap()),
		w.Row(
			w.Column(w.Scroll(w.Column(w.Column(w.Small("Die and rows"), text).Gap(3), w.If(e.read == nil || len(e.read.found) == 1, name)).Gap(8))).Grow(),
			w.Column(w.Small("Preview"), w.Problem(desk.Sentence(e.problem)), result).Gap(3).Grow(),
		).Gap(20).Across(w.Stretch).Grow(),
		w.Row(w.Button("", "Cancel", e.draft.Discard), button).Along(w.End),
	).Gap(12).Pad(16, 20).Grow()
}
