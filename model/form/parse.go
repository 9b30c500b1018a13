package form

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The longest texts, in characters.
const (
	MaxLine  = 120
	MaxProse = 10_000
)

var (
	errNoName   = errors.New("a thing needs a name")
	errLongList = fmt.Errorf("a list has %d entries at most", MaxList)
	errNotText  = errors.New("this holds characters that aren't text")

	signs = strings.NewReplacer("−", "-", "–", "-")
	// Spreadsheets write whole numbers as 12.0; three zeros could be a thousand.
	noFraction = regexp.MustCompile(`[.,]00?$`)
)

// ParseLine tidies a name: one line, single spaces, composed accents.
func ParseLine(text string) (string, error) {
	return checkText(strings.Join(strings.Fields(text), " "), MaxLine)
}

// ParseProse tidies a note, keeping its lines.
func ParseProse(text string) (string, error) {
	return checkText(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), MaxProse)
}

func checkText(text string, limit int) (string, error) {
	if n := utf8.RuneCountInString(text); n > limit {
		return "", fmt.Errorf("this is %d characters long, and the limit is %d", n, limit)
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}) {
		return "", errNotText
	}
	return norm.NFC.String(text), nil
}

// Sign returns the text with any kind of dash as a plain minus, and whether it
// starts with a sign.
func Sign(text string) (plain string, signed bool) {
	plain = signs.Replace(strings.TrimSpace(text))
	if plain == "" || (plain[0] != '+' && plain[0] != '-') {
		return plain, false
	}
	return plain[:1] + strings.TrimSpace(plain[1:]), true
}

// ParseInt reads a whole number from low to high.
func ParseInt(text string, low, high int) (int, error) {
	plain, _ := Sign(text)
	if plain == "" {
		return 0, errors.New("give a number")
	}
	n, err := strconv.Atoi(noFraction.ReplaceAllString(plain, ""))
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%.40q isn't a whole number", text)
	}
	if n < low || n > high {
		return 0, fmt.Errorf("%.40s is outside the range %d to %d", plain, low, high)
	}
	return n, nil
}

// ParseBool reads a yes or a no. Empty text is a no.
func ParseBool(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "y", "x", "1", "on":
		return true, nil
	case "false", "no", "n", "", "0", "off":
		return false, nil
	}
	return false, fmt.Errorf("%.40q isn't yes or no", text)
}
