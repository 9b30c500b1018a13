package rules

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/app/houserules"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// View is the house rules of the open campaign.
type View struct {
	desk.Desk
	editor   *Editor
	rules    model.RuleSet // what the editor started from
	defaults bool
	draft    *desk.Draft[changes]
	found    changes // what the draft held when it was taken up
	section  int
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

// changes are those that aren't in force yet.
type changes struct {
	Defaults bool   `json:"defaults,omitempty"` // they start from the game's defaults
	Edits    []edit `json:"edits,omitempty"`
}

// resume turns to the rules in force, with any changes that were typed for them.
func (v *View) resume() {
	v.rules = v.Campaign().Rules
	v.draft = desk.DraftOf[changes](v.State, "house rules", v.rules.Spec().Text)
	kept, _ := v.draft.Take()
	v.start(kept)
	v.found = kept
}

func (v *View) start(c changes) {
	text := v.rules.Spec().Text
	if v.defaults = c.Defaults; c.Defaults {
		text = ""
	}
	var err error
	v.editor, err = NewEditor(v.Win, app.GameOf(v.Campaign()), text)
	if v.Report(err); err != nil {
		return
	}
	for _, change := range c.Edits {
		v.editor.do(change)
	}
}

func (v *View) changes() changes { return changes{v.defaults, v.editor.edits} }

// Open turns to the section that has the rules under a key.
func (v *View) Open(key string) {
	if v.rules != v.Campaign().Rules {
		v.resume()
	}
	if v.editor == nil {
		return
	}
	v.section = max(0, slices.IndexFunc(v.editor.Sections(), func(s houserules.Section) bool {
		return slices.ContainsFunc(s.Fields(), func(f form.Field) bool { return strings.HasPrefix(f.Key, key+".") })
	}))
}

// Draw draws the rules of one section, and what can be done with them all.
func (v *View) Draw() w.Node {
	if v.rules != v.Campaign().Rules {
		v.resume()
	}
	if v.editor == nil {
		return nil
	}
	sections := v.editor.Sections()
	v.section = min(v.section, len(sections)-1)
	index := w.Column()
	for i, s := range sections {
		item := w.Item{Label: s.Label}
		if v.editor.Changed(s) {
			item.Note = "Changed"
		}
		index.Add(item.Node(i == v.section, func() { v.section = i }))
	}
	section := sections[v.section]
	indexWidth := min(220, v.Width()/3)
	table := func(t houserules.Table) w.Node { return v.editor.tableIn(v.Width()-indexWidth-40, t) }
	page := w.Column(w.Each(section.Settings, v.editor.Setting)...).Add(w.Each(section.Tables, table)...).Gap(8)
	game := app.GameOf(v.Campaign())
	return w.Column(
		w.Row(
			w.Column(w.Title("House rules: "+game.Name, 22).Wrap(), w.If(game.Credit != "", w.Small(game.Credit).Wrap())).Grow(),
			w.Button("folder-open", "Import", v.importFile), w.Button("download", "Export", v.exportFile),
			w.Button("rotate-ccw", "Defaults", func() { v.start(changes{Defaults: true}) }),
		),
		w.Row(
			w.Column(w.Scroll(index)).Size(indexWidth, 0),
			w.Column(w.Scroll(page).Listing(section.Label)).Pad(12, 14).Round(8).Fill(theme.Panel).Grow(),
		).Gap(12).Across(w.Stretch).Grow(),
		v.footer(),
	).Gap(10).Grow()
}

func (v *View) footer() w.Node {
	text, err := v.editor.Text()
	inForce := err == nil && text == v.rules.Spec().Text
	if v.draft.Put(v.changes(), !inForce); inForce {
		return w.Small("These are the rules in force. Changes are saved in this campaign, and can be undone.").Wrap()
	}
	apply := w.Primary("Apply the changes · Enter", v.apply)
	if err != nil {
		apply = w.Dimmed("", "Apply the changes", nil)
	}
	return w.Row(
		w.Column(w.Problem(desk.Sentence(err)), w.If(err == nil, w.Text("These changes aren't in force yet.").In(theme.AccentInk))).Grow(),
		w.Button("", "Discard", func() { v.start(changes{}) }), apply,
	)
}

// apply puts the changes in force, if there are any.
func (v *View) apply() {
	if v.editor == nil || v.rules != v.Campaign().Rules {
		return
	}
	text, err := v.editor.Text()
	if err != nil {
		v.Report(fmt.Errorf("the house rules haven't changed: %w", err))
	} else if draft := v.draft; text != v.rules.Spec().Text && v.Do(&app.HouseRules{TOML: text}) {
		draft.Discard()
		v.Say("The changed house rules are in force.")
	}
}

// Leave applies what was typed, since nothing else in the window needs saving.
// A draft that was only looked at stays a draft.
func (v *View) Leave() {
	if v.editor != nil && !reflect.DeepEqual(v.changes(), v.found) {
		v.apply()
	}
}

// Keys apply the changes.
func (v *View) Keys() []w.Binding { return []w.Binding{{Chord: w.Bare(fyne.KeyReturn), Do: v.apply}} }

func (v *View) importFile() {
	files.Pick(v.Win, files.Picker{Title: "Import house rules", Confirm: "Import", Extensions: []string{".toml"}, Chosen: func(path string) error {
		text, err := app.ReadHouseRules(path)
		if err == nil {
			err = v.Try(&app.HouseRules{TOML: text}, "")
		}
		return err
	}})
}

func (v *View) exportFile() {
	files.Save(v.Desk, "Export the house rules", v.Campaign().Name+" rules", "toml", func(t *app.Table, out io.Writer) error {
		_, err := io.WriteString(out, t.Campaign().Spec().Text)
		return err
	})
}
