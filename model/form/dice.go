package form

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"bivouac/model/dice"
)

// maxTimes keeps the largest roll of the largest coin within a whole number.
const maxTimes = 1000

// Dice is an amount that has yet to be rolled: "2d6+1", "3d6x10" or "-d4". The zero Dice is none.
type Dice struct {
	Expr dice.Expr
	// Times multiplies the whole roll. It is negative for a loss, so "-d6+1" takes 2 to 7 away.
	Times int
}

const diceAmount = `([+−-]?)\s*(\d*[dD]\d+(?:\s*[+−-]\s*\d+)?)(?:\s*[x×*]\s*(\d+))?`

var startsWithDice = regexp.MustCompile(`^` + diceAmount)

// IsDice reports whether an amount, as typed, starts with dice.
func IsDice(text string) bool {
	plain, _ := Sign(text)
	return startsWithDice.MatchString(plain)
}

// CutDice reads the dice that text starts with, and returns what follows them. Without any, it returns the zero Dice.
func CutDice(text string) (d Dice, rest string, err error) {
	plain, _ := Sign(text)
	part := startsWithDice.FindStringSubmatch(plain)
	if part == nil {
		return Dice{}, text, nil
	}
	d.Times = 1
	if d.Expr, err = dice.Parse(part[2]); err == nil && part[3] != "" {
		d.Times, err = ParseInt(part[3], 1, maxTimes)
	}
	if part[1] == "-" {
		d.Times = -d.Times
	}
	return d, strings.TrimSpace(plain[len(part[0]):]), err
}

// ParseAmount reads a whole number from low to high, or dice. Those can be a loss only if low is negative.
func ParseAmount(text string, low, high int) (n int, d Dice, err error) {
	d, rest, err := CutDice(text)
	switch {
	case err != nil:
		return 0, Dice{}, err
	case d.IsZero():
		n, err = ParseInt(text, low, high)
		return n, Dice{}, err
	case rest != "":
		return 0, Dice{}, fmt.Errorf("%.40q isn't a whole number, or dice such as 2d6+1", text)
	case d.Times < 0 && low >= 0 || d.Most() > high:
		return 0, Dice{}, fmt.Errorf("%s can fall outside the range %d to %d", d, low, high)
	}
	return 0, d, nil
}

// IsZero reports whether there are no dice.
func (d Dice) IsZero() bool { return d == Dice{} }

// Most is the size of the largest gain or loss.
func (d Dice) Most() int { return (d.Expr.Count*d.Expr.Sides + d.Expr.Bonus) * max(d.Times, -d.Times) }

func (d Dice) String() string {
	text := d.Expr.String()
	if times := max(d.Times, -d.Times); times > 1 {
		text += "x" + strconv.Itoa(times)
	}
	if d.Times < 0 {
		return "-" + text
	}
	return text
}
