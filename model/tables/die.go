// Package tables holds a GM's roll tables, and draws from them.
package tables

import (
	"fmt"
	"strings"

	"bivouac/model/dice"
)

// Die is what a table is rolled on. The zero Die is none.
type Die struct{ expr dice.Expr }

// D66 is two d6 read as tens and units, which gives 36 faces from 11 to 66.
var D66 = Die{dice.Expr{Count: 1, Sides: 66}}

// ParseDie reads "d6", "2d6", "d66", "d%" or "1d20 + 2".
func ParseDie(text string) (Die, error) {
	text = strings.TrimSpace(text)
	expr, err := dice.Parse(strings.Replace(strings.ToLower(text), "d%", "d100", 1))
	switch {
	case err != nil:
		return Die{}, err
	case expr.Count == 0:
		return Die{}, fmt.Errorf("%.40q isn't a die such as d6, 2d6 or d66", text)
	case expr.Sides == 66 && expr != D66.expr:
		return Die{}, fmt.Errorf("%.40q can't be rolled: a d66 is two digits, and is rolled alone", text)
	}
	return Die{expr}, nil
}

// IsZero reports whether there is no die.
func (d Die) IsZero() bool { return d == Die{} }

// Low is the lowest face.
func (d Die) Low() int {
	if d == D66 {
		return 11
	}
	return d.expr.Count + d.expr.Bonus
}

// High is the highest face.
func (d Die) High() int { return d.expr.Count*d.expr.Sides + d.expr.Bonus }

// Has reports whether the face can come up. A d66 has no 17.
func (d Die) Has(face int) bool {
	return d.Low() <= face && face <= d.High() && (d != D66 || 1 <= face%10 && face%10 <= 6)
}

// Roll gives a face, calling roll once for each single die.
func (d Die) Roll(roll func(sides int) int) int {
	if d == D66 {
		tens := roll(6)
		return 10*tens + roll(6)
	}
	face := d.expr.Bonus
	for range d.expr.Count {
		face += roll(d.expr.Sides)
	}
	return face
}

func (d Die) String() string { return d.expr.String() }

// MarshalText writes the die as people do.
func (d Die) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText is ParseDie, except that it reads back the zero Die too.
func (d *Die) UnmarshalText(text []byte) error {
	parsed, err := ParseDie(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*d = parsed
	return nil
}
