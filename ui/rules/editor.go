// Package rules is the screen for a campaign's house rules.
package rules

import (
	"errors"
	"strings"

	"bivouac/app"
	"bivouac/app/houserules"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Editor holds house rules that are being changed, beside the game's defaults.
type Editor struct {
	win      *w.Window
	config   houserules.Config
	defaults map[string]houserules.Entry
	typed    map[string]typed
	edits    []edit
	current  map[string]houserules.Entry
}

// typed is a field's text as it stands, and why it isn't a value yet.
type typed struct {
	text    string
	problem error
}

// NewEditor starts from a game's defaults, with some TOML read on top.
func NewEditor(win *w.Window, game app.Game, text string) (*Editor, error) {
	defaults, errDefaults := game.Config()
	config, err := game.Config(text)
	if err = errors.Join(errDefaults, err); err != nil {
		return nil, err
	}
	e := &Editor{win: win, config: config, defaults: byKey(defaults), typed: map[string]typed{}}
	e.current = byKey(config)
	return e, nil
}

func byKey(config houserules.Config) map[string]houserules.Entry {
	entries := map[string]houserules.Entry{}
	for _, entry := range houserules.Entries(config) {
		entries[entry.Key] = entry
	}
	return entries
}

// Sections lists the rules as they stand.
func (e *Editor) Sections() []houserules.Section { return houserules.Sections(e.config) }

// Text is the rules as TOML, or what is wrong with them.
func (e *Editor) Text() (string, error) {
	if err := e.problem(); err != nil {
		return "", err
	}
	return houserules.Write(e.config)
}

// Changed reports whether anything in a section differs from the game's defaults.
func (e *Editor) Changed(s houserules.Section) bool {
	for _, setting := range s.Settings {
		if e.differs(setting.Key) {
			return true
		}
	}
	for _, table := range s.Tables {
		if e.differs(table.Key) {
			return true
		}
	}
	return false
}

func (e *Editor) differs(key string) bool { return e.current[key].Value != e.defaults[key].Value }

// origin marks a rule as from the text, our default, or changed.
func (e *Editor) origin(key string) w.Node {
	entry := e.defaults[key]
	switch {
	case e.differs(key) && entry.IsTable:
		return w.Tag("pencil", "changed · rule "+entry.Rule, theme.Ask, theme.AccentInk)
	case e.differs(key):
		return w.Tag("pencil", "changed from "+yesNo(entry.Value), theme.Ask, theme.AccentInk)
	case entry.Ours:
		return w.Tag("", "our default · rule "+entry.Rule, theme.Cool, theme.CoolInk)
	}
	return w.Tag("", "from the text · rule "+entry.Rule, theme.Card, theme.Muted)
}

func yesNo(value string) string {
	switch value {
	case "true":
		return "yes"
	case "false":
		return "no"
	}
	return value
}

func (e *Editor) control(f form.Field) (control w.Node, problem string) {
	t, touched := e.typed[f.Key]
	if !touched {
		t.text = f.Value.String()
	}
	return forms.Control(e.win, f, f.Key, t.text, func(text string) { e.do(edit{Key: f.Key, Text: text}) }), desk.Sentence(t.problem)
}

// Setting draws one number or switch.
func (e *Editor) Setting(s houserules.Setting) w.Node {
	f := s.Field
	if _, toggle := f.Value.(form.Toggle); toggle {
		f.Label = form.Capital(yesNo(f.Value.String()))
	}
	control, problem := e.control(f)
	line := w.Row(w.Flow(w.Text(s.Label).Wrap(), e.origin(s.Key)).Gaps(8, 0).Grow())
	if _, long := f.Value.(*form.List); long {
		return w.Column(line, control, w.Problem(problem)).Gap(6)
	}
	return w.Column(line.Add(w.Row(control).Size(90, 32)), w.Problem(problem)).Gap(2)
}

// Table draws a table, with a way to add and remove rows.
func (e *Editor) Table(t houserules.Table) w.Node {
	rows := w.Column(w.Row(w.Row(w.Text(t.Label).Bold()).Grow(), e.origin(t.Key))).Gap(6)
	for i, row := range t.Rows {
		cells := w.Flow().Gap(6).Across(w.End)
		var problems []w.Node
		for _, f := range row {
			control, problem := e.control(f)
			problems = append(problems, w.If(problem != "", w.Problem(f.Label+": "+problem)))
			if _, toggle := f.Value.(form.Toggle); toggle {
				cells.Add(w.Row(control).Size(0, 32))
			} else {
				cells.Add(w.Column(w.Small(f.Label).Size(11), control).Size(cellWidth(t, f), 0))
			}
		}
		rows.Add(w.Card(
			w.Row(cells.Grow(), e.removeRow(t, i)),
		).Add(problems...).Pad(6, 10))
	}
	return rows.Add(w.Row(w.Quiet("plus", "Add a row", func() { e.addRow(t) })))
}

// cellWidth suits a column to the longest of its values.
func cellWidth(t houserules.Table, f form.Field) float32 {
	if len(f.Options) > 0 {
		return 0
	}
	longest := len(f.Label) * 3 / 4
	for _, row := range t.Rows {
		for _, cell := range row {
			if cell.Label == f.Label {
				longest = max(longest, len([]rune(cell.Value.String())))
			}
		}
	}
	if f.Required {
		longest = max(longest, 12)
	}
	return min(330, float32(28+8*max(longest, 3)))
}

// optional reports whether a rule is of something that a campaign may never use, and so can wait until it does.
func optional(key string) bool {
	return strings.HasPrefix(key, "weather.") || strings.HasPrefix(key, "lost.")
}

// Invented draws just the numbers that the game's text leaves out.
func (e *Editor) Invented() w.Node {
	rows := w.Column().Gap(4)
	var ladders []w.Node
	for _, section := range e.Sections() {
		for _, s := range section.Settings {
			if s.Ours && !optional(s.Key) {
				rows.Add(e.Setting(s))
			}
		}
		for _, t := range section.Tables {
			if t.Ours && !optional(t.Key) && t.Key != "condition" && t.Key != "item" { // those two are lists to pick from, not rules
				ladders = append(ladders, e.Table(t))
			}
		}
	}
	return rows.Add(ladders...)
}
