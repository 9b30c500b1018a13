// Package form describes the inputs of a command once, for every way in: the
// window's forms, the command line's JSON and imported tables all set the same
// fields, and get the same errors.
package form

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Value is a typed variable that can be read and written as text.
type Value interface {
	Set(text string) error
	String() string
}

// Nested is a Value with parts of its own, which a JSON object gives by name.
type Nested interface {
	Value
	Part(name string) (Value, error)
}

// Series is a Value that a JSON list gives element by element.
type Series interface {
	Value
	Next() (Nested, error)
}

// Parts is a Nested made of fields.
type Parts []Field

func (Parts) String() string { return "" }

// Set refuses: there is no text for the whole.
func (Parts) Set(string) error { return errors.New("this needs a JSON object, in braces") }

// Part finds a field.
func (p Parts) Part(key string) (Value, error) {
	f, err := Find(p, key)
	if _, isList := f.Value.(*List); err != nil || isList {
		return f.Value, err
	}
	return Func{Get: f.Value.String, Put: f.Set}, nil
}

// Option is one of the values that a field offers.
type Option struct {
	Value, Label string
}

// Field is one input.
type Field struct {
	Key, Label string
	Hint       string // what an empty field means, or an example
	Value      Value
	Options    []Option
	Open       bool // Options are suggestions; other text is welcome too
	Required   bool
	More       bool // seldom needed, so a form may fold it away
	Relative   bool // a leading sign means a change, when correcting it
	Fixed      bool // chosen before a form opens, or of no use in this game, so the form doesn't show it
	// Modifier marks an ability's modifier, which a spreadsheet may give as the score.
	Modifier bool
	// Headings are what else a spreadsheet may call the field, beside its key and label.
	Headings []string
}

// Setting is the text given for a field, kept to be applied later.
type Setting struct {
	Key, Text string
	N         int64 // its value, once it has been read as a number
}

// Error is bad input, with the field that it belongs beside.
type Error struct {
	Key, Cause string
}

func (e *Error) Error() string { return e.Key + ": " + e.Cause }

// Errorf makes an Error for the field with this key.
func Errorf(key, format string, args ...any) *Error {
	return &Error{Key: key, Cause: fmt.Sprintf(format, args...)}
}

// Choices makes options that are their own labels.
func Choices[T ~string](values ...T) []Option {
	options := make([]Option, len(values))
	for i, v := range values {
		options[i] = Option{Value: string(v), Label: Capital(string(v))}
	}
	return options
}

// Set gives the field a value as a person would type it.
func (f Field) Set(text string) error {
	text = strings.TrimSpace(text)
	if text == "" && f.Required {
		return Errorf(f.Key, "this can't be empty")
	}
	if _, several := f.Value.(*List); text != "" && len(f.Options) > 0 && !f.Open && !several {
		i := slices.IndexFunc(f.Options, func(o Option) bool { return strings.EqualFold(o.Value, text) })
		if i < 0 { // the label of no value, such as "Nobody", could be a mistaken name
			i = slices.IndexFunc(f.Options, func(o Option) bool { return o.Value != "" && strings.EqualFold(o.Label, text) })
		}
		if i < 0 {
			return Errorf(f.Key, "%.60q isn't one of: %s", text, f.optionList())
		}
		text = f.Options[i].Value
	}
	if err := f.Value.Set(text); err != nil {
		return &Error{Key: f.Key, Cause: err.Error()}
	}
	return nil
}

func (f Field) optionList() string {
	var values []string
	for _, o := range f.Options {
		if o.Value != "" {
			values = append(values, o.Value)
		}
	}
	return strings.Join(values, ", ")
}

// Find returns the field with this key, or an error that lists the real ones.
func Find(fields []Field, key string) (Field, error) {
	keys := make([]string, len(fields))
	for i, f := range fields {
		if f.Key == key {
			return f, nil
		}
		keys[i] = f.Key
	}
	if len(keys) == 0 {
		return Field{}, Errorf(key, "there is no such field; this takes none")
	}
	return Field{}, Errorf(key, "there is no such field; the fields are %s", strings.Join(keys, ", "))
}

// Apply sets the fields in their own order, so that one may lean on an earlier
// one whatever order the settings came in.
func Apply(fields []Field, settings []Setting) error {
	for _, s := range settings {
		if _, err := Find(fields, s.Key); err != nil {
			return err
		}
	}
	for _, f := range fields {
		if text, given := Lookup(settings, f.Key); given {
			if err := f.Set(text); err != nil {
				return err
			}
		}
	}
	return nil
}

// Lookup returns the text set for a key.
func Lookup(settings []Setting, key string) (text string, given bool) {
	for _, s := range settings {
		if s.Key == key {
			return s.Text, true
		}
	}
	return "", false
}

// With returns settings in which key has this text, leaving the original alone.
func With(settings []Setting, key, text string) []Setting {
	return append(Without(settings, key), Setting{Key: key, Text: text})
}

// Without returns settings that lack key, leaving the original alone.
func Without(settings []Setting, key string) []Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s Setting) bool { return s.Key == key })
}

// Deferred returns fields that look like the given ones but only note what they
// are given. A command uses them to change a record that it meets when it runs.
func Deferred(fields []Field, settings *[]Setting) []Field {
	deferred := slices.Clone(fields)
	for i, f := range fields {
		deferred[i].Value = &Later{like: f.Value, key: f.Key, settings: settings}
	}
	return deferred
}

// Later is the Value of a deferred field.
type Later struct {
	like     Value
	key      string
	settings *[]Setting
}

// Set notes the text.
func (l *Later) Set(text string) error {
	*l.settings = With(*l.settings, l.key, text)
	return nil
}

func (l *Later) String() string {
	if text, given := Lookup(*l.settings, l.key); given {
		return text
	}
	return l.like.String()
}

// Kind is the value that tells which kind of input v takes.
func Kind(v Value) Value {
	if later, ok := v.(*Later); ok {
		return later.like
	}
	return v
}

// The switch that keeps a thing or an action from the players. A form has one at most.
const (
	SecretKey   = "secret"
	SecretLabel = "Secret from the players"
)

// Shown leaves out the fields that are Fixed.
func Shown(fields []Field) []Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return f.Fixed })
}
