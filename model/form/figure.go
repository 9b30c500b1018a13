package form

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Figure is a number with a fraction, kept exactly: money, a load or a distance.
type Figure int64

// Whole is one. Halves, thirds, tenths, thousandths and 240ths are all whole numbers of its parts.
const Whole Figure = 72_000

// MaxFigure is past every limit that a figure is held to.
const MaxFigure = 10_000_000_000_000 * Whole

// ErrNoFigure refuses text that is no number at all.
var ErrNoFigure = errors.New("isn't a number, such as 2 or 0.5")

var (
	figurePattern   = regexp.MustCompile(`^(\d*?)(?:[.,](\d+)|\s*([¼½¾])|(?:^|\s+|\b)(1/4|1/2|3/4))?$`)
	spacedThousands = regexp.MustCompile(`^\d{1,3}(\pZ\d{3})+([.,]\d+)?$`)
	quarters        = strings.NewReplacer("¼", "25", "1/4", "25", "½", "5", "1/2", "5", "¾", "75", "3/4", "75")
	eighths         = [...]string{"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"}
)

// ParseFigure reads a number that isn't negative as people type it: "12", "1,5", "3½", "1 200".
func ParseFigure(text string) (Figure, error) {
	plain := strings.TrimSpace(text)
	if spacedThousands.MatchString(plain) {
		plain = strings.Join(strings.Fields(plain), "")
	}
	part := figurePattern.FindStringSubmatch(plain)
	if part == nil || plain == "" {
		return 0, fmt.Errorf("%.40q %w", text, ErrNoFigure)
	}
	if len(part[2]) == 3 && strings.Trim(part[1], "0") != "" {
		return 0, fmt.Errorf("%.40q could be thousands or a fraction: leave out the separator or the last zero", text)
	}
	whole, _ := strconv.ParseInt("0"+part[1], 10, 64) // saturates on overflow
	fraction, _ := strconv.ParseFloat("0."+part[2]+quarters.Replace(part[3]+part[4])+"0", 64)
	return min(Figure(whole), MaxFigure/Whole)*Whole + Figure(math.Round(fraction*float64(Whole))), nil
}

// Number is the figure as a float.
func (f Figure) Number() float64 { return float64(f) / float64(Whole) }

// String writes quarters as people do, "3¾", and anything else in decimals.
func (f Figure) String() string {
	if f%(Whole/4) != 0 {
		text := strconv.FormatFloat(math.Round(f.Number()*1e5)/1e5, 'f', -1, 64)
		if strings.Index(text, ".") == len(text)-4 { // three decimals would be read back as thousands
			text += "0"
		}
		return text
	}
	return f.Roughly()
}

// Roughly writes the figure to the nearest eighth.
func (f Figure) Roughly() string {
	n := (f*8 + Whole/2) / Whole
	if n > 0 && n < 8 {
		return eighths[n]
	}
	return strconv.FormatInt(int64(n/8), 10) + eighths[n%8]
}

// MarshalText is String.
func (f Figure) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a figure of up to MaxCount.
func (f *Figure) UnmarshalText(text []byte) error {
	n, err := ParseFigure(string(text))
	if err == nil && n > MaxCount*Whole {
		err = fmt.Errorf("%.40s is over the limit of %d", text, MaxCount)
	}
	if err == nil {
		*f = n
	}
	return err
}

// UnmarshalTOML reads a bare number as wholes, which a decoder left to itself would take for parts.
func (f *Figure) UnmarshalTOML(value []byte) error { return f.UnmarshalText(TOMLText(value)) }

// TOMLText is a TOML value without its quotes, or the underscores that may group its digits.
func TOMLText(value []byte) []byte {
	return bytes.ReplaceAll(bytes.Trim(value, `"'`), []byte("_"), nil)
}

// MarshalJSON writes a number that reads back exactly.
func (f Figure) MarshalJSON() ([]byte, error) { return json.Marshal(f.Number()) }

// UnmarshalJSON reads one.
func (f *Figure) UnmarshalJSON(text []byte) error {
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil || number < 0 || number > MaxFigure.Number() {
		return fmt.Errorf("%.40s %w", text, ErrNoFigure)
	}
	*f = Figure(math.Round(number * float64(Whole)))
	return nil
}
