package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app/roster"
	"bivouac/model/form"
	"bivouac/model/words"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// importer previews characters from a spreadsheet's file or from copied cells.
type importer struct {
	*View
	layer   w.Layer
	sheets  []roster.Sheet
	plan    *roster.Plan
	roster  roster.Roster
	problem error
	reveal  int // the first row at fault when the columns last changed, from 1
	// mending holds, for each row, the columns that have been at fault. Their boxes stay, so that none vanishes in mid-word.
	mending map[int][]int
}

func (v *View) importRoster() {
	i := &importer{View: v}
	i.layer = w.Layer{Width: 1060, View: i.draw, Pasted: i.paste, Inputs: true, Confirm: func() {
		if i.roster.Command != nil && i.Do(i.roster.Command) {
			i.layer.Close()
		}
	}}
	v.Win.Dialog(&i.layer)
}

func (i *importer) paste() {
	i.open(roster.Open(i.Scene(), strings.NewReader(fyne.CurrentApp().Clipboard().Content())))
}

func (i *importer) choose() {
	files.Pick(i.Win, files.Picker{Title: "Import characters", Confirm: "Read", Extensions: []string{".csv", ".xlsx", ".tsv", ".txt"}, Chosen: func(path string) error {
		i.open(roster.OpenFile(i.Scene(), path))
		return nil
	}})
}

func (i *importer) open(sheets []roster.Sheet, err error) {
	i.sheets, i.problem, i.plan, i.roster, i.layer.Tall = sheets, err, nil, roster.Roster{}, err == nil
	if err == nil {
		i.take(sheets[0])
	}
}

func (i *importer) take(sheet roster.Sheet) {
	i.plan = roster.Guess(i.Scene(), sheet)
	i.readAfresh()
}

// readAfresh follows a change of columns.
func (i *importer) readAfresh() {
	i.mending = map[int][]int{}
	i.read()
	i.reveal = 1 + slices.IndexFunc(i.roster.Entries, func(e roster.Entry) bool { return e.Fault != nil })
}

// read follows every change to the plan.
func (i *importer) read() {
	i.roster = i.plan.Read(i.Scene())
	for row, e := range i.roster.Entries {
		if e.Column >= 0 && !slices.Contains(i.mending[row], e.Column) {
			i.mending[row] = append(i.mending[row], e.Column)
		}
	}
}

func (i *importer) draw() w.Node {
	sources := w.Flow(w.Button("copy", "Paste copied cells", i.paste).Toggles(), w.Button("folder-open", "Choose a CSV or Excel file…", i.choose).Toggles())
	if len(i.sheets) > 1 {
		var names []form.Option
		for _, sheet := range i.sheets {
			names = append(names, form.Option{Value: sheet.Name, Label: sheet.Name})
		}
		sources.Add(forms.Dropdown(i.Win, names, i.plan.Name, func(name string) {
			i.take(i.sheets[slices.IndexFunc(names, func(o form.Option) bool { return o.Value == name })])
		}).Size(200, 32).Named("Sheet"))
	}
	body, confirm := w.Column(sources, w.Problem(desk.Sentence(i.problem))).Gap(8), w.Dimmed("", "Add", nil)
	if i.plan != nil {
		body.Add(w.Row(i.columns().Share(2), i.characters().Share(3)).Gap(20).Across(w.Stretch).Grow()).Grow()
	}
	if i.roster.Command != nil {
		confirm = w.Primary("Add "+form.Plural(len(i.roster.Characters()), "character")+" · Enter", i.layer.Confirm)
	}
	return w.Column(
		w.Column(w.Title("Import characters", 22), w.Small("One character a row, under a row of headings. Columns that mean nothing here go into your notes on each character.").Wrap()),
		body, w.Row(w.Button("", "Cancel", i.layer.Close), confirm).Along(w.End),
	).Gap(12).Pad(16, 20).Grow()
}

func (i *importer) characters() *w.Box {
	bad := 0
	for _, e := range i.roster.Entries {
		if e.Fault != nil {
			bad++
		}
	}
	problem := desk.Sentence(i.roster.Problem)
	if bad > 0 {
		problem = "Mend or leave out " + form.Plural(bad, "row") + "."
	}
	return w.Column(w.Heading("Characters"), w.Problem(problem), w.List{Count: len(i.roster.Entries), Gap: 4, Reveal: i.reveal, Row: i.entry}).Gap(6)
}

func (i *importer) entry(row int) w.Node {
	e, plan := i.roster.Entries[row], i.plan
	key, out := fmt.Sprintf("Row %d's ", e.Row), plan.LeftOut[e.Row]
	name, _ := form.Lookup(e.Settings, "name")
	if name = fmt.Sprintf("%.60s", name); name == "" {
		name = "Row " + strconv.Itoa(e.Row)
	}
	card := w.Card(w.Row(w.Row(w.Title(name, 17)).Grow(), w.Switch("Add", !out, func() {
		plan.LeftOut[e.Row] = !out
		i.read()
	}).Named(key+"switch"))).Gap(3).Pad(6, 10)
	if out {
		return card
	}
	boxes := w.Flow()
	box := func(label, text string, set func(string)) {
		boxes.Add(w.Row(w.Small(label), w.Column(w.Input{Key: key + label, Text: text, Changed: func(text string) {
			set(text)
			i.read()
		}}).Size(max(64, min(260, float32(9*len(text)+24))), 0)).Gap(4))
	}
	for _, f := range plan.Missing() {
		text, _ := form.Lookup(e.Settings, f.Key)
		box(f.Label, text, func(text string) { plan.Edits[e.Row] = form.With(plan.Edits[e.Row], f.Key, text) })
	}
	for _, column := range i.mending[row] {
		box(plan.Columns[column].Heading, plan.Cell(row, column), func(text string) { plan.Mend(row, column, text) })
	}
	card.Add(w.If(len(plan.Missing())+len(i.mending[row]) > 0, boxes))
	if e.Fault != nil {
		return card.Add(w.Problem(desk.Sentence(e.Fault)))
	}
	notes := fmt.Sprintf("%.200s", strings.ReplaceAll(e.Character.Notes, "\n", " · "))
	return card.Add(w.Text(i.particulars(e)).Size(13).Wrap(), w.If(notes != "", w.Row(w.Icon("eye-off", 13, theme.Muted), w.Small(notes).Wrap()).Gap(5)))
}

func (i *importer) particulars(e roster.Entry) string {
	ch := e.Character
	parts := []string{ch.Role, string(ch.Kind)}
	if ch.Player != "" {
		parts = append(parts, "played by "+ch.Player)
	}
	for _, stat := range i.Scene().With(ch).Display().Stats {
		parts = append(parts, stat.String())
	}
	for _, f := range i.plan.Fields() {
		if text, _ := form.Lookup(e.Settings, f.Key); f.Modifier && text != "" {
			n, _ := form.ParseInt(text, -form.MaxCount, form.MaxCount)
			parts = append(parts, fmt.Sprintf("%s %+d", f.Label, n))
		}
	}
	parts = append(parts, i.Campaign().Money(ch.Pack.Coins))
	for _, stack := range ch.Pack.Contents() {
		parts = append(parts, words.Count(stack.N, stack.Name))
	}
	return strings.TrimPrefix(strings.Join(parts, " · "), " · ")
}
