// Package dice reads dice expressions and turns keys into faces.
package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The limits of an expression, far above any table's dice bag.
const (
	MaxCount = 100
	MaxSides = 1000
	MaxBonus = 9999
)

// Expr is some dice and a bonus, such as 1d8+1. A plain number has no dice.
type Expr struct {
	Count, Sides, Bonus int
}

var (
	pattern = regexp.MustCompile(`^(?:(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*(\d+))?|\+?(\d+))$`)
	minus   = strings.NewReplacer("−", "-", "–", "-")
)

// Parse reads "3", "d6", "2d6" or "D8 + 1". Empty text is the zero Expr.
func Parse(text string) (Expr, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Expr{}, nil
	}
	part := pattern.FindStringSubmatch(minus.Replace(strings.ToLower(text)))
	if part == nil {
		return Expr{}, fmt.Errorf("%.40q isn't a number or dice such as 1d8+1", text)
	}
	e := Expr{Bonus: digits(part[4]+part[5], 0)}
	if part[2] != "" {
		e.Count, e.Sides = digits(part[1], 1), digits(part[2], 0)
		if e.Count < 1 || e.Count > MaxCount {
			return Expr{}, fmt.Errorf("roll from 1 to %d dice at once", MaxCount)
		}
		if e.Sides < 2 || e.Sides > MaxSides {
			return Expr{}, fmt.Errorf("a die has from 2 to %d sides", MaxSides)
		}
	}
	if e.Bonus > MaxBonus {
		return Expr{}, fmt.Errorf("the number can be %d at most", MaxBonus)
	}
	if part[3] == "-" {
		e.Bonus = -e.Bonus
	}
	return e, nil
}

// digits saturates on overflow, which every limit then refuses.
func digits(text string, absent int) int {
	if text == "" {
		return absent
	}
	n, _ := strconv.Atoi(text)
	return n
}

// IsZero reports whether nothing was given.
func (e Expr) IsZero() bool { return e == Expr{} }

func (e Expr) String() string {
	switch {
	case e.IsZero():
		return ""
	case e.Count == 0:
		return strconv.Itoa(e.Bonus)
	}
	text := "d" + strconv.Itoa(e.Sides)
	if e.Count > 1 {
		text = strconv.Itoa(e.Count) + text
	}
	if e.Bonus != 0 {
		text += fmt.Sprintf("%+d", e.Bonus)
	}
	return text
}

// MarshalText writes the expression as people do.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText is Parse.
func (e *Expr) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*e = parsed
	}
	return err
}
