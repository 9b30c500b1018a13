package table

import (
	"regexp"
	"strconv"
	"strings"

	"bivouac/model/tables"
)

// open stands for the missing end of "10+", and -open for that of "<=1", until
// the die is known.
const open = 1 << 30

const (
	number = `[-−]?\d{1,6}`
	// A PDF's dash can arrive as U+FFFD.
	dash         = `(?: ?[-‐‑‒–—−\x{FFFD}] ?| to |\.\.)`
	orMore       = `\+| or (?:more|higher|above|over)`
	orLess       = ` or (?:less|lower|below|under|fewer)`
	comparison   = `(?:[<>]=?|[≤≥]) ?`
	facesPattern = `(?:` + comparison + number + `|` + number + `(?:` + dash + number + `|` + orMore + `|` + orLess + `|(?:, ?\d{1,3})+)?)`
	diePattern   = `\d*d(?:\d+\b|%)(?: ?\+ ?\d+\b|-\d+\b)?`
)

var (
	// Spreadsheets write 3 as 3.0, and lists as "3." or "3)".
	wholeFaces = regexp.MustCompile(`(?i)^(` + comparison + `)?(` + number + `)(?:` + dash + `(` + number + `)|(` + orMore + `)|(` +
		orLess + `|[-–−])|((?:, ?\d{1,3})+)|\.0+)?[.):]?$`)
	anyDie   = regexp.MustCompile(`(?i)(?:\b(?:roll|dice):? *)?(` + diePattern + `)`)
	leftOver = regexp.MustCompile(`\( *\)|\[ *\]`)
)

// parseFaces reads "3", "01–50", "96-00", "13,14", "<=1" or "10+" as a row with no text.
func parseFaces(text string) (row tables.Row, ok bool) {
	if len(text) > 40 {
		return row, false
	}
	part := wholeFaces.FindStringSubmatch(text)
	if part == nil {
		return row, false
	}
	from := face(part[2])
	to := from
	switch compare := strings.TrimSpace(part[1]); {
	case compare == "<":
		from, to = -open, to-1
	case compare == ">":
		from, to = from+1, open
	case compare == "<=" || compare == "≤" || part[5] != "":
		from = -open
	case compare != "" || part[4] != "":
		to = open
	case part[3] != "":
		if to = face(part[3]); part[2] == "00" && to < from {
			from = 0
		} else if to == 0 && from > 0 {
			to = 10
		}
	case part[6] != "":
		// Dice Roller reads any two numbers as a range. More must be a run.
		rest := strings.Split(part[6][1:], ",")
		if to = face(rest[len(rest)-1]); to < from || len(rest) > 1 && to-from != len(rest) || rest[0] == "000" {
			return row, false
		}
	}
	return tables.Row{From: min(from, to), To: max(from, to)}, true
}

func face(text string) int {
	switch text = strings.TrimSpace(text); text {
	case "00":
		return 100
	case "000":
		return 1000
	}
	n, _ := strconv.Atoi(strings.Replace(text, "−", "-", 1))
	return n
}

// follows reports whether a row starts at the face after another's last.
func follows(row, last tables.Row) bool {
	return row.From == last.To+1 ||
		tables.D66.Has(last.To) && last.To%10 == 6 && row.From == last.To+5 ||
		last.To == 9 && row.To == 0 // a 0 for ten
}

// splitDie takes the die out of a title such as "Omens (d6)", "d8 Device" or "Omensd6".
func splitDie(title string) (rest string, die tables.Die) {
	at := anyDie.FindStringSubmatchIndex(title)
	if at == nil {
		return title, die
	}
	die, err := tables.ParseDie(title[at[2]:at[3]])
	if err != nil {
		return title, die
	}
	rest = leftOver.ReplaceAllString(title[:at[0]]+" "+title[at[1]:], "")
	return tidy(strings.Trim(rest, " \t:;,.|-–—`")), die
}

// sidedDie gives the single die whose faces are low to high, or none if there is none.
func sidedDie(low, high int) tables.Die {
	text := "d" + strconv.Itoa(high-low+1)
	if low > 1 {
		text += "+"
	}
	if low != 1 {
		text += strconv.Itoa(low - 1)
	}
	die, _ := tables.ParseDie(text)
	return die
}
