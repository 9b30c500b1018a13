// Package houserules reads, checks, lists and writes a game's numbers and
// tables. It knows no game: it goes by the tags on a rule set's Config.
package houserules

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"bivouac/model"
	"bivouac/model/form"
)

// MaxSize is the longest house-rules text, in bytes.
const MaxSize = 128 << 10

// maxRows bounds each table.
const maxRows = 1000

// Config is a pointer to a game's house rules. Its fields carry the tags toml,
// label, rule (an id and T, B or R), and any of range, options, required, grid and lower.
type Config interface {
	Shared() *model.Basics
	// Check finds what is wrong with the game's own rules. The basics have been checked already.
	Check() error
	Build(key, text string) model.RuleSet
}

// UnknownKey is a key that the game's house rules don't have.
type UnknownKey struct {
	Line int
	Key  string
}

func (e *UnknownKey) Error() string {
	return fmt.Sprintf("line %d: these rules have no key %q", e.Line, e.Key)
}

// Overlay reads TOML on top of what the config holds. A table in the text
// replaces that whole table. Errors name the line.
func Overlay(config Config, text string) error {
	if len(text) > MaxSize {
		return fmt.Errorf("house rules can be %d kB at most", MaxSize>>10)
	}
	lines, values, err := scan(text)
	if err != nil {
		return err
	}
	for _, section := range Sections(config) {
		for _, table := range section.Tables {
			if _, replaced := lines[table.Key]; replaced {
				table.rows.SetZero()
			}
		}
	}
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().EnableUnmarshalerInterface().Decode(config)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return &UnknownKey{Line: line, Key: strings.Join(unknown.Errors[0].Key(), ".")}
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return fmt.Errorf("line %d: %s", line, plain(bad, text))
	}
	if err != nil {
		return locate(config, values, err)
	}
	return nil
}

// locate finds the line of an error that the decoder passed on without one, as it
// does for the values that read themselves: prices, bulk and dice.
func locate(config Config, values []value, err error) error {
	fields := map[string]form.Field{}
	for _, section := range Sections(config) {
		for _, setting := range section.Settings {
			fields[setting.Key] = setting.Field
		}
		for _, table := range section.Tables {
			for _, column := range table.Columns {
				fields[column.Key] = column
			}
		}
	}
	for _, v := range values {
		if f, known := fields[rowNumber.ReplaceAllString(v.key, "")]; known {
			if cause := f.Value.Set(v.text); cause != nil {
				return fmt.Errorf("line %d: %s: %w", v.line, v.key, cause)
			}
		}
	}
	return err
}

var rowNumber = regexp.MustCompile(`\.\d+`)

// plain words a decoding error without the names of Go types, and names what
// web pages and word processors put into text unseen.
func plain(err *toml.DecodeError, source string) string {
	line, column := err.Position()
	if lines := strings.Split(source, "\n"); line <= len(lines) && column <= len(lines[line-1]) {
		switch found, _ := utf8.DecodeRuneInString(lines[line-1][column-1:]); found {
		case '\u00a0':
			return "this has a no-break space; type an ordinary one in its place"
		case '“', '”', '„', '‘', '’':
			return "this has curly quotes; type straight ones in their place"
		}
	}
	text := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.Contains(text, "cannot decode") || strings.Contains(text, "cannot store") {
		return "this is the wrong kind of value for its key"
	}
	if strings.Contains(text, "U+00C2") { // the decoder shows the first byte as a letter
		return "there is a no-break space or a like character here; type the line again"
	}
	return text
}

// Read is Overlay and then Check, with the line of anything that Check finds.
func Read(config Config, text string) error {
	if err := Overlay(config, text); err != nil {
		return err
	}
	err := Check(config)
	if bad, ok := errors.AsType[*form.Error](err); ok {
		lines, _, _ := scan(text)
		if line := lines.nearest(bad.Key); line > 0 {
			return fmt.Errorf("line %d: %w", line, err)
		}
	}
	return err
}

// Check holds each value to its tags, and the whole to the game's own checks.
func Check(config Config) error {
	for _, section := range Sections(config) {
		for _, table := range section.Tables {
			if len(table.Rows) > maxRows {
				return form.Errorf(table.Key, "a table has %d rows at most", maxRows)
			}
		}
		for _, f := range section.Fields() {
			if err := checkField(f); err != nil {
				return err
			}
		}
	}
	if err := config.Shared().Check(); err != nil {
		return err
	}
	return config.Check()
}

// checkField sets a value as if it were typed, which also tidies it. Tidying a
// list would drop or split entries, and so change the length of a watch unasked.
func checkField(f form.Field) error {
	list, isList := f.Value.(*form.List)
	if !isList {
		return f.Set(f.Value.String())
	}
	n := len(*list.To)
	err := f.Set(list.String())
	if err == nil && len(*list.To) != n {
		return form.Errorf(f.Key, "give each a name of its own, without commas")
	}
	return err
}

// Write is the whole config as TOML.
func Write(config Config) (string, error) {
	text, err := toml.Marshal(config)
	return string(text), err
}

// Changes words each difference between two configs, of one game or of two.
func Changes(before, after Config) []string {
	was := map[string]Entry{}
	for _, e := range Entries(before) {
		was[e.Key] = e
	}
	var changes []string
	for _, e := range Entries(after) {
		switch old, known := was[e.Key]; {
		case !known || old.Value == e.Value:
		case e.IsTable:
			changes = append(changes, e.Label+" has changed")
		default:
			changes = append(changes, fmt.Sprintf("%s: %s, was %s", e.Label, e.Value, old.Value))
		}
	}
	return changes
}

func (t Table) text() string {
	var cells []string
	for _, row := range t.Rows {
		for _, f := range row {
			cells = append(cells, f.Value.String())
		}
	}
	return strings.Join(cells, "\x00")
}

// Entry is a setting or a whole table, with its value as text to compare.
type Entry struct {
	Key, Label, Value string
	Origin
	IsTable bool
}

// Entries lists everything in a config.
func Entries(config Config) []Entry {
	var entries []Entry
	for _, section := range Sections(config) {
		for _, s := range section.Settings {
			entries = append(entries, Entry{Key: s.Key, Label: s.Label, Value: s.Value.String(), Origin: s.Origin})
		}
		for _, t := range section.Tables {
			entries = append(entries, Entry{Key: t.Key, Label: t.Label, Value: t.text(), Origin: t.Origin, IsTable: true})
		}
	}
	return entries
}

// AddRow appends a blank row. List the sections again afterwards.
func (t Table) AddRow() { t.rows.Set(reflect.Append(t.rows, reflect.Zero(t.rows.Type().Elem()))) }

// RemoveRow deletes a row. List the sections again afterwards.
func (t Table) RemoveRow(i int) {
	t.rows.Set(reflect.AppendSlice(t.rows.Slice(0, i), t.rows.Slice(i+1, t.rows.Len())))
}
