package form

import (
	"cmp"
	"fmt"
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

// Counts is a list of things. Typed, it reads "2 ration, camping kit, water x3, torch (6)".
// A number that measures, as in "10 foot pole", is part of the name.
type Counts struct {
	To *[]Count
	// Dice lets a count be dice, as in "2d6 rations". The command must then roll them.
	Dice bool
	// Whole, if it isn't nil, counts a thing that is named without a number: a kit of ten uses is 10.
	Whole func(name string) int
}

const measure = `\d+[\s-]*(?:['’"”]|(?:foot|feet|ft|inch|inches|yards?|yds?|m|cm|metres?|meters?|lbs?|kg|oz)\.?)`

var (
	countFirst  = regexp.MustCompile(`(?i)^([+−-]?\d+)\s*(?:[x×]\s+|\s)\s*(\S.*)$`)
	countLast   = regexp.MustCompile(`(?i)^(.*?\S)(?:\s*:|\s+[x×])\s*([+−-]?\d+)$`)
	countAfter  = regexp.MustCompile(`(?i)^(.*?\S)\s*(?:[(\[]\s*[x×]?\s*(\d+)\s*[x×]?\s*[)\]]|×\s*(\d+))$`)
	measured    = regexp.MustCompile(`(?i)^` + measure + `(?:\s|$)`)
	onlyMeasure = regexp.MustCompile(`(?i)^\s*` + measure + `\s*$`)
	thousands   = regexp.MustCompile(`^([1-9]\d{0,2}),(\d{3}\s)`)
	diceFirst   = regexp.MustCompile(`^(` + diceAmount + `)\s*(?:[x×]\s+|\s)\s*(\S.*)$`)
	diceLast    = regexp.MustCompile(`^(.*?\S)(?:\s*:|\s+[x×])\s*(` + diceAmount + `)$`)
)

// Set replaces the list.
func (c *Counts) Set(text string) error {
	*c.To = nil
	for _, entry := range entries(text) {
		name, n := thousands.ReplaceAllString(strings.TrimSpace(entry), "$1$2"), ""
		if part := countFirst.FindStringSubmatch(name); part != nil && !measured.MatchString(name) {
			name, n = part[2], part[1]
		} else if part := countAfter.FindStringSubmatch(name); part != nil {
			name, n = part[1], part[2]+part[3]
		} else if part := countLast.FindStringSubmatch(name); part != nil {
			name, n = part[1], part[2]
		} else if part := diceFirst.FindStringSubmatch(name); part != nil && c.Dice {
			name, n = part[len(part)-1], part[1]
		} else if part := diceLast.FindStringSubmatch(name); part != nil && c.Dice {
			name, n = part[1], part[2]
		} else if name == "" {
			continue
		}
		if err := c.add(name, cmp.Or(n, "1")); err != nil {
			return err
		}
		if n == "" && c.Whole != nil {
			(*c.To)[len(*c.To)-1].N = c.Whole(name)
		}
	}
	return nil
}

// entries splits a list at commas and semicolons, but not at those of "sword (d8, bulky)", "rope, 50 ft" or "1,000 nails".
func entries(text string) (list []string) {
	start := 0 // of the last entry
	for at := 0; at <= len(text) && len(list) <= MaxList; {
		end := len(text)
		if i := strings.IndexAny(text[at:], ",;"); i >= 0 {
			end = at + i
		}
		last, rest := text[start:max(start, at-1)], text[at:min(len(text), at+MaxLine)]
		closes := strings.IndexAny(rest, "()")
		inBrackets := len(last) < MaxLine && strings.Count(last, "(") > strings.Count(last, ")") && closes >= 0 && rest[closes] == ')'
		inNumber := thousands.MatchString(strings.TrimSpace(text[start:end])) && !strings.Contains(last, ",")
		if len(list) > 0 && len(last) < 4*MaxLine && (inBrackets || inNumber || onlyMeasure.MatchString(text[at:end])) {
			list[len(list)-1] = text[start:end]
		} else if strings.TrimSpace(text[at:end]) != "" {
			list, start = append(list, text[at:end]), at
		}
		at = end + 1
	}
	return list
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
	case strings.Trim(name, "0123456789+- ") == "":
		return fmt.Errorf("%s of what? Give it a name, as in %[1]s rations", name)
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
