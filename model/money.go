package model

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"bivouac/model/form"
)

// Money is a whole number of quarter shillings.
type Money int64

// Shilling is the unit of prices, and MaxMoney the most that a purse holds.
const (
	Shilling Money = 4
	MaxMoney       = 1_000_000_000 * Shilling
)

var (
	quarterSigns    = [...]string{"", "¼", "½", "¾"}
	moneyPattern    = regexp.MustCompile(`^([+-]?)(\d*?)(?:[.,](\d+)|\s*([¼½¾])|(?:^|\s+|\b)(1/4|1/2|3/4))?\s*(?:ʂ|s|shillings?)?$`)
	spacedThousands = regexp.MustCompile(`^[+-]?\d{1,3}(\pZ\d{3})+([.,]\d+)?\pZ*ʂ?$`)
	errQuarters     = errors.New("money is counted to a quarter shilling: use .25, .5 or .75")
)

// ParseMoney reads shillings as people type them: "12", "12ʂ", "1,5", "½", "-3".
func ParseMoney(text string) (Money, error) {
	plain, _ := form.Sign(strings.ToLower(text))
	if spacedThousands.MatchString(plain) {
		plain = strings.Join(strings.Fields(plain), "")
	}
	part := moneyPattern.FindStringSubmatch(plain)
	if part == nil || part[2]+part[3]+part[4]+part[5] == "" {
		return 0, fmt.Errorf("%.40q isn't an amount of shillings, such as 1200 or 1.5", text)
	}
	if len(part[3]) == 3 {
		return 0, fmt.Errorf("%.40q could be thousands or a fraction: leave out the separator or the last zero", text)
	}
	whole, _ := strconv.ParseInt("0"+part[2], 10, 64) // saturates on overflow
	amount := min(Money(whole), MaxMoney) * Shilling
	switch strings.TrimRight(part[3], "0") + part[4] + part[5] {
	case "":
	case "25", "¼", "1/4":
		amount++
	case "5", "½", "1/2":
		amount += 2
	case "75", "¾", "3/4":
		amount += 3
	default:
		return 0, errQuarters
	}
	if amount > MaxMoney {
		return 0, fmt.Errorf("a purse holds %s at most", MaxMoney)
	}
	if part[1] == "-" {
		amount = -amount
	}
	return amount, nil
}

// Figure writes the amount without its sign of currency: "3¾".
func (m Money) Figure() string {
	switch {
	case m < 0:
		return "-" + (-m).Figure()
	case m > 0 && m < Shilling:
		return quarterSigns[m]
	}
	return strconv.FormatInt(int64(m/Shilling), 10) + quarterSigns[m%Shilling]
}

func (m Money) String() string { return m.Figure() + "ʂ" }

// Shillings is the amount as a number, which is exact in binary.
func (m Money) Shillings() float64 { return float64(m) / float64(Shilling) }

// MarshalText writes a price.
func (m Money) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a price or a balance, neither of which can be negative.
func (m *Money) UnmarshalText(text []byte) error {
	amount, err := ParseMoney(string(text))
	if err != nil {
		return err
	}
	if amount < 0 {
		return fmt.Errorf("%s is less than nothing", amount)
	}
	*m = amount
	return nil
}

// UnmarshalTOML reads a bare number as shillings, which a decoder left to itself
// would take for quarters.
func (m *Money) UnmarshalTOML(value []byte) error { return m.UnmarshalText(tomlText(value)) }

// tomlText is a TOML value without its quotes, or the underscores that may group its digits.
func tomlText(value []byte) []byte {
	return bytes.ReplaceAll(bytes.Trim(value, `"'`), []byte("_"), nil)
}

// MarshalJSON writes a number of shillings.
func (m Money) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, m.Shillings(), 'f', -1, 64), nil
}

// UnmarshalJSON reads a number of shillings.
func (m *Money) UnmarshalJSON(number []byte) error { return m.UnmarshalText(number) }

// Price is a field's value for money that can't be negative.
func Price(to *Money) form.Value { return form.Of(to) }

// Coins is a field's value for money that shows as empty while it is nothing.
// If signed, it may be negative.
func Coins(to *Money, signed bool) form.Value {
	return form.Func{
		Get: func() string {
			if *to == 0 {
				return ""
			}
			return to.Figure()
		},
		Put: func(text string) (err error) {
			switch {
			case text == "":
				*to = 0
			case signed:
				*to, err = ParseMoney(text)
			default:
				err = to.UnmarshalText([]byte(text))
			}
			return err
		},
	}
}
