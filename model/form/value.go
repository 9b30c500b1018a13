package form

import (
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Maybe is a value that may have been left out.
type Maybe[T comparable] struct {
	Value T
	Given bool
}

// Some is a Maybe that was given.
func Some[T comparable](value T) Maybe[T] { return Maybe[T]{Value: value, Given: true} }

// Or returns the value, or fallback if none was given.
func (m Maybe[T]) Or(fallback T) T {
	if m.Given {
		return m.Value
	}
	return fallback
}

// Func is a Value made of two functions.
type Func struct {
	Get func() string
	Put func(text string) error
}

// Set calls Put.
func (f Func) Set(text string) error { return f.Put(text) }
func (f Func) String() string        { return f.Get() }

func bind[T comparable](to *T, parse func(string) (T, error), format func(T) string) Func {
	return Func{
		Get: func() string { return format(*to) },
		Put: func(text string) error {
			value, err := parse(text)
			if err == nil {
				*to = value
			}
			return err
		},
	}
}

// Optional lets the value that of makes be left empty.
func Optional[T comparable](to *Maybe[T], of func(*T) Value) Value {
	inner := of(&to.Value)
	return Func{
		Get: func() string {
			if !to.Given {
				return ""
			}
			return inner.String()
		},
		Put: func(text string) error {
			if text == "" {
				*to = Maybe[T]{}
				return nil
			}
			err := inner.Set(text)
			to.Given = to.Given || err == nil
			return err
		},
	}
}

// Line is one line of text, such as a name.
func Line[T ~string](to *T) Value {
	return bind(to, func(text string) (T, error) {
		line, err := ParseLine(text)
		return T(line), err
	}, func(v T) string { return string(v) })
}

// Prose is text that may run to several lines.
type Prose struct{ Func }

// Text makes a Prose.
func Text(to *string) Value {
	return Prose{bind(to, ParseProse, func(v string) string { return v })}
}

// Int is a whole number from low to high.
func Int(to *int, low, high int) Value {
	return bind(to, func(text string) (int, error) { return ParseInt(text, low, high) }, strconv.Itoa)
}

// Amount is an Int that shows as empty while it is 0.
func Amount(to *int, low, high int) Value {
	return bind(to, func(text string) (int, error) {
		if text == "" {
			return 0, nil
		}
		return ParseInt(text, low, high)
	}, func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	})
}

// Level is a whole number whose setting has consequences, or whose upper limit
// depends on fields set before it.
func Level(get func() int, low int, high func() int, set func(int)) Value {
	return Func{
		Get: func() string { return strconv.Itoa(get()) },
		Put: func(text string) error {
			n, err := ParseInt(text, low, high())
			if err == nil {
				set(n)
			}
			return err
		},
	}
}

// UpTo is a fixed upper limit for Level.
func UpTo(high int) func() int { return func() int { return high } }

// Toggle is a yes or a no.
type Toggle struct{ Func }

// Bool makes a Toggle.
func Bool(to *bool) Value { return Toggle{bind(to, ParseBool, strconv.FormatBool)} }

// Not makes a Toggle that is on while the variable is false.
func Not(to *bool) Value {
	return Toggle{bind(to, func(text string) (bool, error) {
		on, err := ParseBool(text)
		return !on, err
	}, func(off bool) string { return strconv.FormatBool(!off) })}
}

// Coded is a type that reads and writes its own text.
type Coded interface {
	encoding.TextUnmarshaler
	fmt.Stringer
}

// Of makes a Value of such a type.
func Of(to Coded) Value {
	return Func{Get: to.String, Put: func(text string) error { return to.UnmarshalText([]byte(text)) }}
}

// List is several lines of text. Typed, they are separated by commas.
type List struct {
	To    *[]string
	Lower bool
	// Usual is what a form shows as picked while the list is nil.
	Usual []string
	// Changed, if it isn't nil, is called after the list has been set.
	Changed func()
}

// Entries are the list's, or the usual ones.
func (l *List) Entries() []string {
	if *l.To == nil {
		return l.Usual
	}
	return *l.To
}

// MaxList is the most entries that a List takes.
const MaxList = 1000

// Set splits the text at commas and semicolons.
func (l *List) Set(text string) error {
	return l.SetAll(strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' }))
}

// SetAll replaces the list, dropping blanks and repeats. The result is never nil.
func (l *List) SetAll(entries []string) error {
	if len(entries) > MaxList {
		return errLongList
	}
	list := []string{}
	for _, entry := range entries {
		line, err := ParseLine(entry)
		if err != nil {
			return err
		}
		if l.Lower {
			line = strings.ToLower(line)
		}
		if line != "" && !slices.Contains(list, line) {
			list = append(list, line)
		}
	}
	if *l.To = list; l.Changed != nil {
		l.Changed()
	}
	return nil
}

func (l *List) String() string { return strings.Join(l.Entries(), ", ") }
