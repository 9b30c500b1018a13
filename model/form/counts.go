package form

import (
	"regexp"
	"strconv"
	"strings"
)

// MaxCount is the most of one thing that anyone can hold.
const MaxCount = 1_000_000

// Count is so many of a named thing.
type Count struct {
	Name string
	N    int
}

// Counts is a list of things. Typed, it reads "2 ration, camping kit, water x3".
type Counts struct {
	To *[]Count
}

var (
	countFirst = regexp.MustCompile(`^([+−-]?\d+)\s*(?:[x×]\s+|\s)\s*(\S.*)$`)
	countLast  = regexp.MustCompile(`^(.*?\S)(?:\s*:|\s+[x×])\s*([+−-]?\d+)$`)
)

// Set replaces the list.
func (c *Counts) Set(text string) error {
	*c.To = nil
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		name, n := strings.TrimSpace(entry), "1"
		if part := countFirst.FindStringSubmatch(name); part != nil {
			name, n = part[2], part[1]
		} else if part := countLast.FindStringSubmatch(name); part != nil {
			name, n = part[1], part[2]
		} else if name == "" {
			continue
		}
		if err := c.add(name, n); err != nil {
			return err
		}
	}
	return nil
}

// Part is the count of one thing.
func (c *Counts) Part(name string) (Value, error) {
	return Func{Get: c.String, Put: func(count string) error { return c.add(name, count) }}, nil
}

func (c *Counts) add(name, count string) error {
	name, err := ParseLine(name)
	if err != nil {
		return err
	}
	n, err := ParseInt(count, -MaxCount, MaxCount)
	switch {
	case name == "":
		return errNoName
	case len(*c.To) >= MaxList:
		return errLongList
	case err != nil:
		return &Error{Key: name, Cause: err.Error()}
	}
	*c.To = append(*c.To, Count{Name: name, N: n})
	return nil
}

func (c *Counts) String() string {
	entries := make([]string, len(*c.To))
	for i, count := range *c.To {
		entries[i] = strconv.Itoa(count.N) + " " + count.Name
	}
	return strings.Join(entries, ", ")
}
