package form

import (
	"cmp"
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
	Dice Dice // in place of N, where the list takes dice
}

// Counts is a list of things. Typed, it reads "2 ration, camping kit, water x3".
type Counts struct {
	To *[]Count
	// Dice lets a count be dice, as in "2d6 rations". The command must then roll them.
	Dice bool
}

var (
	countFirst = regexp.MustCompile(`^([+−-]?\d+)\s*(?:[x×]\s+|\s)\s*(\S.*)$`)
	countLast  = regexp.MustCompile(`^(.*?\S)(?:\s*:|\s+[x×])\s*([+−-]?\d+)$`)
	diceFirst  = regexp.MustCompile(`^(` + diceAmount + `)\s*(?:[x×]\s+|\s)\s*(\S.*)$`)
	diceLast   = regexp.MustCompile(`^(.*?\S)(?:\s*:|\s+[x×])\s*(` + diceAmount + `)$`)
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
		} else if part := diceFirst.FindStringSubmatch(name); part != nil && c.Dice {
			name, n = part[len(part)-1], part[1]
		} else if part := diceLast.FindStringSubmatch(name); part != nil && c.Dice {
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
	entry := Count{Name: name}
	if c.Dice {
		entry.N, entry.Dice, err = ParseAmount(count, -MaxCount, MaxCount)
	} else {
		entry.N, err = ParseInt(count, -MaxCount, MaxCount)
	}
	switch {
	case name == "":
		return errNoName
	case len(*c.To) >= MaxList:
		return errLongList
	case err != nil:
		return &Error{Key: name, Cause: err.Error()}
	}
	*c.To = append(*c.To, entry)
	return nil
}

func (c *Counts) String() string {
	entries := make([]string, len(*c.To))
	for i, count := range *c.To {
		entries[i] = cmp.Or(count.Dice.String(), strconv.Itoa(count.N)) + " " + count.Name
	}
	return strings.Join(entries, ", ")
}
