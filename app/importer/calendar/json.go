package calendar

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// The source tools are written in JavaScript and PHP, and save whatever a form
// held: numbers as strings, names as numbers, nothing as null or "". These
// types read what was meant.
type (
	scalar  string
	decimal float64
	whole   int
	toggle  bool
)

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '{', '[':
		return mismatch("a list")
	case 'n':
		*s = ""
	default:
		*s = scalar(data)
	}
	return nil
}

// decimal bounds its result, so that sums and products of two can't overflow.
func (s scalar) decimal() (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(string(s)), 64)
	return n, err == nil && math.Abs(n) <= math.MaxInt32
}

func (s scalar) whole() (int, bool) {
	n, ok := s.decimal()
	return int(n), ok && n == math.Trunc(n)
}

func (d *decimal) UnmarshalJSON(data []byte) error {
	var s scalar
	if err := s.UnmarshalJSON(data); err != nil || s == "" {
		return err
	}
	n, ok := s.decimal()
	if !ok {
		return mismatch(strconv.Quote(oneLine(string(s))))
	}
	*d = decimal(n)
	return nil
}

func (w *whole) UnmarshalJSON(data []byte) error {
	var d decimal
	if err := d.UnmarshalJSON(data); err != nil {
		return err
	}
	if *w = whole(d); decimal(*w) != d {
		return mismatch("a fraction")
	}
	return nil
}

func (t *toggle) UnmarshalJSON(data []byte) error {
	var s scalar
	err := s.UnmarshalJSON(data)
	*t = s != "" && s != "false" && s != "0"
	return err
}

// mismatch is the one kind of error to which encoding/json adds the field's name.
func mismatch(value string) error {
	return &json.UnmarshalTypeError{Value: value, Type: reflect.TypeFor[scalar]()}
}

// keyed is an object that may have been saved as a list, which happens when it
// is empty or its keys are 0, 1, 2.
type keyed[T any] map[string]T

func (k *keyed[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*map[string]T)(k))
	}
	var list []T
	err := json.Unmarshal(data, &list)
	*k = keyed[T]{}
	for i, item := range list {
		(*k)[strconv.Itoa(i)] = item
	}
	return err
}
