package roster

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app/roster"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/model/words"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// importer previews characters from a CSV file or from copied cells.
type importer struct {
	*View
	layer   w.Layer
	roster  roster.Roster
	problem error
}

func (v *View) importRoster() {
	i := &importer{View: v}
	i.layer = w.Layer{Width: 760, View: i.draw, Pasted: i.paste, Inputs: true, Confirm: func() {
		if i.roster.Command != nil && i.Do(i.roster.Command) {
			i.layer.Close()
		}
	}}
	v.Win.Dialog(&i.layer)
}

func (i *importer) paste() {
	i.roster, i.problem = roster.Read(i.Campaign(), i.Scene().Party.ID, strings.NewReader(fyne.CurrentApp().Clipboard().Content()))
}

func (i *importer) choose() {
	files.Pick(i.Win, files.Picker{Title: "Import characters", Confirm: "Read", Extensions: []string{".csv", ".tsv", ".txt"}, Chosen: func(path string) error {
		i.roster, i.problem = roster.ReadFile(i.Campaign(), i.Scene().Party.ID, path)
		return nil
	}})
}

func (i *importer) draw() w.Node {
	var needed []string
	for _, f := range new(command.Add).Fields(i.Scene()) {
		if f.Required {
			needed = append(needed, f.Key)
		}
	}
	body := w.Column(
		w.Row(w.Button("copy", "Paste copied cells", i.paste).Toggles(), w.Button("folder-open", "Choose a CSV file…", i.choose).Toggles()),
		w.Problem(desk.Sentence(i.problem)),
		w.If(len(i.roster.Unknown) > 0, w.Problem("These columns mean nothing here, and are left out: "+form.And(i.roster.Unknown)+".")),
		w.If(len(i.roster.Skipped) > 0, w.Small("These columns are only for reading, and are left out: "+form.And(i.roster.Skipped)+".").Wrap()),
	).Gap(8).Add(w.Each(i.roster.Characters[:min(len(i.roster.Characters), 100)], i.recruit)...)
	confirm := w.Dimmed("", "Add", nil)
	if n := len(i.roster.Characters); n > 0 {
		confirm = w.Primary("Add "+form.Plural(n, "character")+" · Enter", i.layer.Confirm)
		body.Add(w.If(n > 100, w.Small("… and "+strconv.Itoa(n-100)+" more.")))
	}
	return w.Frame("Import characters",
		"One character a row, under a row of headings. These are needed: "+form.And(needed)+". Any other field of a character can be a column too.",
		body, w.Button("", "Cancel", i.layer.Close), confirm)
}

func (i *importer) recruit(ch *model.Character) w.Node {
	parts := []string{string(ch.Kind)}
	for _, stat := range i.Scene().With(ch).Display().Stats {
		parts = append(parts, stat.String())
	}
	parts = append(parts, i.Campaign().Money(ch.Pack.Coins))
	for _, stack := range ch.Pack.Contents() {
		parts = append(parts, words.Count(stack.N, stack.Name))
	}
	return w.Row(w.Row(w.Title(ch.Name, 17)).Size(160, 0), w.Text(strings.Join(parts, " · ")).Size(13).In(theme.Muted).Wrap())
}
