package table

import (
	"fmt"
	"slices"

	"bivouac/model/dice"
	"bivouac/model/tables"
)

var usualSides = []int{4, 6, 8, 10, 12, 20, 100}

// span is the lowest and highest face that some rows name, and whether they run on from there.
type span struct {
	low, high         int
	openLow, openHigh bool
	twoDigits         bool // every face named is one of a d66
}

func spanOf(rows []tables.Row) span {
	s := span{low: open, high: -open, twoDigits: true}
	for _, row := range rows {
		for _, face := range []int{row.From, row.To} {
			switch face {
			case -open:
				s.openLow = true
			case open:
				s.openHigh = true
			default:
				s.low, s.high = min(s.low, face), max(s.high, face)
				s.twoDigits = s.twoDigits && tables.D66.Has(face)
			}
		}
	}
	return s
}

// fills reports whether the rows reach both ends of the die, and no further.
func (s span) fills(die tables.Die) bool {
	return (s.low == die.Low() || s.openLow && s.low > die.Low()) &&
		(s.high == die.High() || s.openHigh && s.high < die.High())
}

// guess gives the die that the faces suggest, or none if no die has them.
func (s span) guess() tables.Die {
	if s.twoDigits && s.low <= 16 && s.high >= 61 {
		return tables.D66
	}
	for _, count := range []int{2, 3, 4} {
		for _, sides := range usualSides {
			// With open ends, only the commonest is a safer guess than a single die.
			plausible := !s.openLow && !s.openHigh || count == 2 && sides == 6 && s.high > 8
			if die, _ := tables.ParseDie(fmt.Sprintf("%dd%d", count, sides)); plausible && s.fills(die) {
				return die
			}
		}
	}
	low, high := min(s.low, 1), max(s.high, 2)
	if s.openLow {
		low = 1
	}
	if i := slices.IndexFunc(usualSides, func(n int) bool { return n >= high }); s.openHigh && i >= 0 {
		high = usualSides[i]
	}
	if high-low+1 == 66 {
		high++ // a d66 is two digits, so the nearest die has a face to spare
	}
	if high > dice.MaxSides {
		low = s.low
	}
	return sidedDie(low, high)
}

// settleDie chooses the die, if none was given or the rows contradict it.
func (d *draft) settleDie() error {
	d.raiseZero()
	s, given := spanOf(d.rows), d.die
	if given.IsZero() {
		if i := slices.IndexFunc(d.hints, s.fills); i >= 0 {
			d.die = d.hints[i]
			return nil
		}
	}
	single := given == sidedDie(1, given.High()) && given != tables.D66
	switch {
	case given.IsZero():
		d.die = s.guess()
		d.note("No die was given, so this is rolled on %s.", d.die)
	case single && s.high < given.High() && d.shorten:
		d.die = span{low: 1, high: s.high}.guess()
		d.note("The die was %s, but the last row is %d, so it was shortened to %s.", given, s.high, d.die)
	// Open ends past the die are there for modifiers, and don't make it wrong.
	case single && s.high > given.High() && !s.openHigh,
		given == tables.D66 && s.low < given.Low(),
		!s.openHigh && s.high > 2*given.High(), s.high < given.Low():
		d.die = s.guess()
		d.note("The die was %s, but the rows run from %d to %d, so it is now %s.", given, s.low, s.high, d.die)
	}
	if d.die.IsZero() {
		if len(d.rows) > dice.MaxSides {
			return fmt.Errorf("there are %d rows, and a die has %d sides at most", len(d.rows), dice.MaxSides)
		}
		return fmt.Errorf("no die has the faces %d to %d; a die has %d sides at most", s.low, s.high, dice.MaxSides)
	}
	if s.high == 1 && s.low == 1 && d.die != given && !s.openHigh {
		for i := range d.rows {
			d.rows[i].To = 2 // no die has one side, and a lone row is meant to come up
		}
	}
	return nil
}

// raiseZero reads 0 as the top face, where the rows are numbered as a d10 or a d100 is marked.
func (d *draft) raiseZero() {
	s := spanOf(d.rows)
	top := s.high + 1
	if s.low != 0 || s.openLow || top != 10 && top != 100 || !d.die.IsZero() && d.die != sidedDie(1, top) {
		return
	}
	for i, row := range d.rows {
		switch {
		case row.To == 0:
			d.rows[i].From, d.rows[i].To = top, top
		case row.From == 0:
			d.rows[i].From = 1
			d.rows = append(d.rows, tables.Row{From: top, To: top, Text: row.Text})
		}
	}
	d.note("The face 0 was read as %d.", top)
}

// numberRows gives faces to rows that came with none. They are equally likely,
// unless the die given has exactly one face for each.
func (d *draft) numberRows(texts []string) {
	faces := facesOf(d.die)
	if len(faces) != len(texts) {
		if !d.die.IsZero() {
			d.note("The die was %s, but there are %d rows.", d.die, len(texts))
		}
		faces, d.die = nil, span{low: 1, high: len(texts)}.guess()
		d.note("The rows had no faces, so each is equally likely.")
	}
	for i, text := range texts {
		row := tables.Row{From: i + 1, To: i + 1, Text: text}
		if faces != nil {
			row.From, row.To = faces[i], faces[i]
		} else if len(texts) == 1 {
			row.To = 2
		}
		d.rows = append(d.rows, row)
	}
}

func facesOf(die tables.Die) (faces []int) {
	for face := die.Low(); face <= die.High() && !die.IsZero(); face++ {
		if die.Has(face) {
			faces = append(faces, face)
		}
	}
	return faces
}
