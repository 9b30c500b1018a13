package model

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/model/form"
)

// RollDice rolls an amount that the GM gave as dice, for a character or else the party. Each die is a
// question. A penalty can bring the roll down to nothing, but never turns a gain into a loss.
func (t *Turn) RollDice(ch *Character, what string, d form.Dice) int {
	return d.Times * max(0, t.Sum(ch, Die{What: what, ForAmount: true}, d.Expr))
}

// Amount is a number that the GM gives outright, or as dice.
type Amount struct {
	n    int
	dice form.Dice
}

// Value is a field's value for an amount from 1 to high.
func (a *Amount) Value(high int) form.Value {
	plain := form.Amount(&a.n, 1, high)
	return form.Func{
		Get: func() string { return plain.String() + a.dice.String() },
		Put: func(text string) (err error) {
			if *a = (Amount{}); text != "" {
				a.n, a.dice, err = form.ParseAmount(text, 1, high)
			}
			return err
		},
	}
}

// Roll is the number, or what the dice give. Call it once, before any of the rules' own dice.
func (a Amount) Roll(t *Turn, ch *Character, what string) int {
	return a.n + t.RollDice(ch, what, a.dice)
}

// CoinDice is dice of one kind of coin: "3d6 sp".
type CoinDice struct {
	form.Dice
	Each Money
}

// Roll is the money that the dice give.
func (d CoinDice) Roll(t *Turn, ch *Character) Money {
	return d.Each * Money(t.RollDice(ch, "roll for coins", d.Dice))
}

// OrDice is Blank for money that may be given as dice instead.
func (c Currency) OrDice(to *Money, dice *CoinDice, signed bool) form.Value {
	plain, typed := c.Blank(to, signed), ""
	return form.Func{
		Get: func() string {
			if dice.IsZero() {
				return plain.String()
			}
			return typed
		},
		Put: func(text string) error {
			*dice = CoinDice{}
			err := plain.Set(text) // first, since "3d2f" is money where those are coins
			if err != nil && form.IsDice(text) {
				*to, typed = 0, text
				*dice, err = c.parseDice(text, signed)
			}
			return err
		},
	}
}

func (c Currency) parseDice(text string, signed bool) (CoinDice, error) {
	d, name, err := form.CutDice(text)
	coin, known := c.named(strings.ToLower(name))
	each := Money(coin.Worth) * c.Smallest()
	switch {
	case err != nil:
		return CoinDice{}, err
	case !known:
		return CoinDice{}, fmt.Errorf("%.40q isn't dice of one coin, such as 3d6 or 2d6x10 %s", text, c[0].Sign)
	case d.Times < 0 && !signed:
		return CoinDice{}, fmt.Errorf("%s is less than nothing", d)
	case Money(d.Most()) > MaxMoney/each:
		return CoinDice{}, fmt.Errorf("a purse holds %s at most", c.Format(MaxMoney))
	}
	return CoinDice{d, each}, nil
}

// Awaits reports whether a preview has left one of a character's dice blank, so that an amount is too early to judge.
func (t *Turn) Awaits(ch *Character) bool { return slices.Contains(t.pending, ch.Ref().ID) }
