package tables

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bivouac/model/form"
)

// The limits of one draw. Past the first three, names and dice are left as text.
const (
	MaxDepth  = 10            // tables within tables, counting the first
	MaxDraws  = 200           // tables in all
	MaxRolls  = 10_000        // single dice in all
	MaxResult = form.MaxProse // characters; a longer result is cut, and ends in …
)

// Result is one draw. Text is empty if the face has no row.
type Result struct {
	Face int    `json:"face"`
	Text string `json:"text"`
}

// A minus counts only without spaces, since "2d4 - 3 are asleep" is no sum.
const (
	diceTerm = `\d*[dD](?:\d+|%)`
	sum      = diceTerm + `(?:(?: ?\+ ?|[-−])(?:` + diceTerm + `|\d+))*`
)

var (
	nameOrSum = regexp.MustCompile(`\[[^\[\]]+\]|` + sum)
	term      = regexp.MustCompile(`([-−]?)([\ddD%]+)`)
	// A word that runs on, as in 4d6kh3, is not plain dice; 2d6x10 starts with some.
	runsOn = regexp.MustCompile(`^(?:[^\P{L}xX]|[xX]\D)`)
)

// Draw rolls on a table, and then the dice and the [tables] in its row, left to
// right and depth first. Two rows on one face are joined by a semicolon. roll is
// called for each single die, and gives 1 to sides.
func Draw(t Table, find func(name string) (Table, bool), roll func(sides int) int) Result {
	d := drawing{find: find, roll: roll}
	d.spend(t.Die)
	face := d.table(t, 1)
	return Result{Face: face, Text: d.text()}
}

// Expand rolls the dice and the [tables] in any text, as Draw does in a row.
func Expand(text string, find func(name string) (Table, bool), roll func(sides int) int) string {
	d := drawing{find: find, roll: roll}
	d.expand(text, 0)
	return d.text()
}

// drawing is the result so far, and the work that it has taken.
type drawing struct {
	find         func(name string) (Table, bool)
	roll         func(sides int) int
	result       []rune
	draws, rolls int
}

func (d *drawing) write(text string) { d.result = append(d.result, []rune(text)...) }

func (d *drawing) full() bool { return len(d.result) > MaxResult }

func (d *drawing) text() string {
	if d.full() {
		return string(d.result[:MaxResult-1]) + "…"
	}
	return strings.TrimSpace(string(d.result))
}

// spend reports whether there is room to roll so many dice, and counts them if so.
func (d *drawing) spend(dice ...Die) bool {
	rolls := d.rolls
	for _, die := range dice {
		if rolls += die.expr.Count; die == D66 {
			rolls++
		}
	}
	if rolls <= MaxRolls {
		d.rolls = rolls
	}
	return rolls <= MaxRolls
}

func (d *drawing) table(t Table, depth int) (face int) {
	d.draws++
	face, start := t.Die.Roll(d.roll), len(d.result)
	for _, row := range t.Rows {
		if row.From <= face && face <= row.To && !d.full() {
			if len(d.result) > start {
				d.write("; ")
			}
			d.expand(row.Text, depth)
		}
	}
	return face
}

func (d *drawing) expand(text string, depth int) {
	for !d.full() {
		at := nameOrSum.FindStringIndex(text)
		if at == nil {
			d.write(text)
			return
		}
		before, match, after := text[:at[0]], text[at[0]:at[1]], text[at[1]:]
		d.write(before)
		last, _ := utf8.DecodeLastRuneInString(before)
		switch {
		case match[0] == '[':
			d.nested(match, depth)
		case unicode.IsLetter(last) || runsOn.MatchString(after):
			d.write(match)
		default:
			d.write(d.total(match))
		}
		text = after
	}
}

func (d *drawing) nested(bracketed string, depth int) {
	if depth < MaxDepth && d.draws < MaxDraws {
		if t, ok := d.find(strings.TrimSpace(bracketed[1 : len(bracketed)-1])); ok && d.spend(t.Die) {
			d.table(t, depth+1)
			return
		}
	}
	d.write(bracketed)
}

// total rolls a sum such as 2d6+d4-1, or gives it back if any of it can't be rolled.
func (d *drawing) total(sum string) string {
	var dice []Die
	var signs []int
	total := 0
	for _, part := range term.FindAllStringSubmatch(sum, -1) {
		sign := 1
		if part[1] != "" {
			sign = -1
		}
		if n, err := strconv.ParseInt(part[2], 10, 32); err == nil {
			total += sign * int(n)
			continue
		}
		die, err := ParseDie(part[2])
		if err != nil {
			return sum
		}
		dice, signs = append(dice, die), append(signs, sign)
	}
	if !d.spend(dice...) {
		return sum
	}
	for i, die := range dice {
		total += signs[i] * die.Roll(d.roll)
	}
	return strconv.Itoa(total)
}
