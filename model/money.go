package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"bivouac/model/form"
	"bivouac/model/words"
)

// Money is an amount of a game's main coin, in parts so fine that every usual small
// coin is a whole number of them. Purses and the ledger then keep their worth when
// the house rules change the coins. Nothing finer than the smallest coin is taken in.
type Money int64

// MainCoin is the unit of prices, and MaxMoney the most that a purse holds.
const (
	MainCoin = Money(form.Whole)
	MaxMoney = 1_000_000_000 * MainCoin
)

// Number is the amount in main coins.
func (m Money) Number() float64 { return float64(m) / float64(MainCoin) }

// Times is the cost of n things. One that no purse could meet is just that.
func (m Money) Times(n int) Money { return min(m, 4*MaxMoney/Money(max(1, n))) * Money(n) }

// MarshalJSON writes a number of main coins.
func (m Money) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, m.Number(), 'f', -1, 64), nil
}

// UnmarshalJSON reads one.
func (m *Money) UnmarshalJSON(text []byte) error {
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil || number < 0 || number > MaxMoney.Number() {
		return fmt.Errorf("%.40s isn't an amount of money", text)
	}
	*m = Money(math.Round(number * float64(MainCoin)))
	return nil
}

// Denomination is one kind of coin.
type Denomination struct {
	Sign  string `toml:"sign" label:"Sign" required:"yes"`
	Name  string `toml:"name" label:"Name" required:"yes"`
	Worth int    `toml:"worth" label:"Worth, in the smallest coin" range:"1,1000000"`
	Rare  bool   `toml:"rare" label:"Typed, but never printed"`
}

// Currency is a game's coins, the main one first. The smallest need have no name.
type Currency []Denomination

var coinName = regexp.MustCompile(`^[^\d.,/+¼½¾-]+$`)

func (c Currency) check() error {
	if len(c) == 0 || len(c) > 12 {
		return form.Errorf("coin", "give from 1 to 12 coins, the main one first")
	}
	for i, coin := range c {
		row := fmt.Sprintf("coin.%d.", i+1)
		switch {
		case !coinName.MatchString(coin.Sign + coin.Name):
			return form.Errorf(row+"sign", "a coin's sign and name have no digits or punctuation")
		case coin.Worth < 1 || i == 0 && MainCoin%Money(coin.Worth) != 0:
			return form.Errorf(row+"worth", "the main coin is worth a number of the smallest that divides %d, such as 4, 100 or 240", int(MainCoin))
		case slices.ContainsFunc(c[:i], func(other Denomination) bool { return strings.EqualFold(other.Sign, coin.Sign) }):
			return form.Errorf(row+"sign", "two coins have the sign %s", coin.Sign)
		}
	}
	return nil
}

// Smallest is the worth of the smallest coin.
func (c Currency) Smallest() Money { return MainCoin / Money(c[0].Worth) }

// Share is part in whole of an amount, rounded down to the smallest coin.
func (c Currency) Share(m Money, part, whole int) Money {
	if part == whole {
		return m
	}
	return m / c.Smallest() * Money(part) / Money(whole) * c.Smallest()
}

// Format words an amount: "3¾ gp", or "3 gp 5 sp".
func (c Currency) Format(m Money) string {
	if m < 0 {
		return "-" + c.Format(-m)
	}
	printed := slices.DeleteFunc(slices.Clone(c), func(coin Denomination) bool { return coin.Rare && coin != c[0] })
	slices.SortStableFunc(printed, func(a, b Denomination) int { return b.Worth - a.Worth })
	var parts []string
	for i, coin := range printed {
		worth := Money(coin.Worth) * c.Smallest()
		n := form.Figure(m/worth) * form.Whole
		if m %= worth; i == len(printed)-1 {
			n += form.Figure(m * MainCoin / worth)
		}
		if n > 0 {
			parts = append(parts, coin.after(n))
		}
	}
	return cmp.Or(strings.Join(parts, " "), c[0].after(0))
}

func (d Denomination) after(n form.Figure) string {
	if utf8.RuneCountInString(d.Sign) == 1 {
		return n.String() + d.Sign
	}
	return n.String() + " " + d.Sign
}

var amountOfCoin = regexp.MustCompile(`([\d.,/¼½¾\pZ]*[\d¼½¾])\pZ*([^\d.,/+¼½¾-]*),?`)

// Parse reads money as people type it: "12", "1,5", "-3½", "3 gp 5 sp". A bare number is of the main coin.
func (c Currency) Parse(text string) (total Money, err error) {
	plain, _ := form.Sign(strings.ToLower(text))
	unsigned := strings.TrimPrefix(strings.TrimPrefix(plain, "+"), "-")
	parts := amountOfCoin.FindAllStringSubmatch(unsigned, -1)
	junk := fmt.Errorf("%.40q isn't an amount of money, such as 1200 or %s", text, c.Format(3*MainCoin+MainCoin/2/c.Smallest()*c.Smallest()))
	if len(parts) == 0 || amountOfCoin.ReplaceAllString(unsigned, "") != "" {
		return 0, junk
	}
	for _, part := range parts {
		coin, known := c.named(strings.TrimSpace(part[2]))
		n, err := form.ParseFigure(part[1])
		if !known || errors.Is(err, form.ErrNoFigure) || len(parts) > 1 && part[2] == "" {
			return 0, junk
		}
		amount := float64(n) * float64(coin.Worth) / float64(c[0].Worth)
		switch total += Money(min(amount, 2*float64(MaxMoney))); {
		case err != nil:
			return 0, err
		case total > MaxMoney:
			return 0, fmt.Errorf("a purse holds %s at most", c.Format(MaxMoney))
		case total%c.Smallest() != 0:
			return 0, fmt.Errorf("money is counted to %s, the smallest coin", c.Format(c.Smallest()))
		}
	}
	if plain[0] == '-' {
		total = -total
	}
	return total, nil
}

// named finds a coin by its sign, or else by the start of its name.
func (c Currency) named(name string) (Denomination, bool) {
	i := slices.IndexFunc(c, func(coin Denomination) bool { return strings.EqualFold(coin.Sign, name) })
	if i < 0 {
		i = slices.IndexFunc(c, func(coin Denomination) bool {
			return strings.HasPrefix(strings.ToLower(coin.Name), name) || words.Key(coin.Name) == words.Key(name)
		})
	}
	return c[max(0, i)], i >= 0
}

// Money words an amount in the campaign's coins.
func (c *Campaign) Money(m Money) string { return c.Spec().Currency.Format(m) }
