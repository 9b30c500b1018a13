// Package tables is the view of a campaign's roll tables, and of the terrains that draw encounters from them.
package tables

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/tables"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const searchKey = "Search the tables"

// View lists the tables, with one of them open.
type View struct {
	desk.Desk
	search   string
	selected string // a table's name
	found    desk.Memo[string, []tables.Table]
	known    desk.Memo[struct{}, []encounter.Terrain]
	rolled   roll
}

// roll is the last draw, which shows until the campaign next changes.
type roll struct {
	table, result string
	in            *model.Campaign
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

// Keys are the view's actions, for the palette.
func (v *View) Keys() []w.Binding {
	return []w.Binding{{Label: "Paste or type a table", Do: v.paste}, {Label: "Import tables from a file", Do: v.importFile}}
}

// Draw draws the list, the open table and the terrains.
func (v *View) Draw() w.Node {
	if v.Discreet() {
		return w.Empty("eye-off", "The tables are hidden", "Only you may read them. Show the secrets to see them.")
	}
	importButton := w.Button("folder-open", "Import a file", v.importFile)
	if len(encounter.Tables(v.Campaign())) == 0 {
		return w.Empty("dices", "No tables yet",
			"Paste one from a book, or import Markdown, a spreadsheet or a Foundry export. Roll it here or with "+w.Key(fyne.KeyK).String()+
				", or give it to a terrain or a place, and Bivouac checks for encounters each watch.",
			w.Primary("Paste or type a table", v.paste).Size(0, 32), importButton)
	}
	return w.Column(
		w.Row(
			w.Column(w.Input{Key: searchKey, Text: v.search, Hint: "Search names and rows", Changed: func(text string) { v.search = text }}).Grow(),
			w.Button("plus", "Paste or type a table", v.paste), importButton,
		),
		v.browser(), v.terrains(),
	).Gap(10).Grow()
}

// matching is the tables whose name, or one of whose rows, has every word searched for.
func (v *View) matching() []tables.Table {
	return v.found.Get(v.Desk, v.search, func() ([]tables.Table, error) {
		return slices.DeleteFunc(encounter.Tables(v.Campaign()), func(t tables.Table) bool {
			return !v.matches(t.Name) && !slices.ContainsFunc(t.Rows, func(row tables.Row) bool { return v.matches(row.Text) })
		}), nil
	})
}

func (v *View) matches(text string) bool {
	text = app.Fold(text)
	return !slices.ContainsFunc(strings.Fields(app.Fold(v.search)), func(word string) bool { return !strings.Contains(text, word) })
}

func (v *View) browser() w.Node {
	list := v.matching()
	if len(list) == 0 {
		return w.Empty("search", "No table has those words", "Try fewer.", w.Button("", "Show them all", func() { v.search = "" }))
	}
	at := max(0, slices.IndexFunc(list, func(t tables.Table) bool { return strings.EqualFold(t.Name, v.selected) }))
	index := w.List{Count: len(list), Gap: 2, Of: v.search, Reveal: at + 1, Row: func(i int) w.Node { return v.line(list[i], i == at) }}
	return w.Row(w.Column(index).Size(min(250, v.Width()/3), 0), v.table(list[at])).Gap(12).Across(w.Stretch).Grow()
}

func (v *View) line(t tables.Table, open bool) w.Node {
	name := w.Text(t.Name)
	if open {
		name = name.Bold().In(theme.AccentInk)
	}
	line := w.Row(w.Row(name).Grow(), w.Small(t.Die.String())).Pad(0, 10).Size(0, 32).Round(6)
	if open {
		line.Fill(theme.Card)
	}
	return line.Named(t.Name).Tap(func() { v.selected = t.Name })
}

func (v *View) table(t tables.Table) w.Node {
	var result w.Node
	if v.rolled.table == t.Name && v.rolled.in == v.Campaign() {
		result = w.Row(w.Icon("dices", 18, theme.AccentInk), w.Column(w.Text(desk.Excerpt(v.rolled.result)).Size(16).Bold().Wrap()).Grow()).
			Gap(10).Pad(8, 12).Round(6).Fill(theme.Ask)
	}
	searched := strings.TrimSpace(v.search) != ""
	first := slices.IndexFunc(t.Rows, func(row tables.Row) bool { return v.matches(row.Text) })
	title, narrow := w.Title(t.Name, 22).Wrap(), v.Width() < 700 // beside the buttons, a name would break within a word
	return w.Column(
		w.If(narrow, title),
		w.Row(
			w.Column(w.If(!narrow, title), w.Small(measure(t))).Grow(),
			w.Glyph("trash-2", "Remove the table", func() { v.remove(t) }), w.Button("pencil", "Edit", func() { v.edit(t) }),
			w.Primary("Roll "+t.Die.String(), func() { v.roll(t) }).Size(0, 32),
		),
		result, w.Rule(),
		w.List{Count: len(t.Rows), Of: t.Name, Reveal: first + 1, Row: func(i int) w.Node {
			line := rowLine(t.Rows[i])
			if searched && v.matches(t.Rows[i].Text) {
				line.Stroke(theme.AccentInk)
			}
			return line
		}},
	).Gap(8).Pad(12, 14).Round(8).Fill(theme.Panel).Grow()
}

func measure(t tables.Table) string { return t.Die.String() + " · " + form.Plural(len(t.Rows), "row") }

func rowLine(row tables.Row) *w.Box {
	faces := w.Row(w.Text(row.Faces()).Bold().In(theme.Muted)).Along(w.End).Size(54, 0)
	return w.Row(faces, w.Column(w.Text(row.Text).Wrap()).Grow()).Gap(14).Across(w.Start).Pad(3, 4).Round(6)
}

func (v *View) roll(t tables.Table) {
	if result := v.Roll(t.Name); result != "" {
		v.rolled = roll{t.Name, result, v.Campaign()}
	}
}

func (v *View) remove(t tables.Table) {
	if v.Do(&encounter.RemoveTable{Name: t.Name}) {
		v.Say("Removed " + t.Name + ". Undo brings it back.")
	}
}

// show opens a table that has just been kept, which the search may not match.
func (v *View) show(name string) { v.selected, v.search = name, "" }
