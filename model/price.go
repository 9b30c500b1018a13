package model

import (
	"cmp"
	"fmt"

	"bivouac/model/form"
)

// Value is a field's value for money that can't be negative. Empty text is nothing.
func (c Currency) Value(to *Money) form.Value {
	return form.Func{Get: func() string { return c.Format(*to) }, Put: func(text string) error {
		amount, err := c.Parse(cmp.Or(text, "0"))
		if err == nil && amount < 0 {
			err = fmt.Errorf("%s is less than nothing", c.Format(amount))
		}
		if err == nil {
			*to = amount
		}
		return err
	}}
}

// Blank is a field's value for money that shows as empty while it is nothing. If signed, it may be negative.
func (c Currency) Blank(to *Money, signed bool) form.Value {
	return form.Func{
		Get: func() string {
			if *to == 0 {
				return ""
			}
			return c.Typed(*to)
		},
		Put: func(text string) (err error) {
			if signed && text != "" {
				*to, err = c.Parse(text)
				return err
			}
			return c.Value(to).Set(text)
		},
	}
}

// Typed is an amount as a GM would type it: without its sign, where there is only one coin.
func (c Currency) Typed(m Money) string {
	if len(c) == 1 && m >= 0 {
		return form.Figure(m).String()
	}
	return c.Format(m)
}

// Price is money in the house rules. Its text is read once the coins, which are house rules too, are known.
type Price struct {
	Money
	text   string
	unread bool
}

// Value is the price as a field, under whatever the coins then are.
func (p *Price) Value(coins *Currency) form.Value {
	return form.Func{
		Get: func() string {
			if p.unread || coins.check() != nil {
				return p.text
			}
			return coins.Format(p.Money)
		},
		Put: func(text string) error {
			if coins.check() != nil {
				return nil //nolint:nilerr // their own fault is the one to report
			}
			err := coins.Value(&p.Money).Set(text)
			if err == nil {
				p.text, p.unread = coins.Format(p.Money), false
			}
			return err
		},
	}
}

// MarshalText writes the price as it was last set.
func (p Price) MarshalText() ([]byte, error) { return []byte(cmp.Or(p.text, "0")), nil }

// UnmarshalText keeps the text to be read.
func (p *Price) UnmarshalText(text []byte) error {
	p.text, p.unread = string(text), true
	return nil
}

// UnmarshalTOML takes a bare number as its text.
func (p *Price) UnmarshalTOML(value []byte) error { return p.UnmarshalText(form.TOMLText(value)) }
