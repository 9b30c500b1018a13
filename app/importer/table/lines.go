package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bivouac/model/tables"
)

// line is a line of plain text that isn't empty.
type line struct {
	text     string
	row      tables.Row // how it reads as a row, if it is numbered
	numbered bool
	firm     bool // a tab or a pipe follows its faces, which no wrapped line has
	spaced   bool // an empty line comes before it
}

var (
	leadingFaces = regexp.MustCompile(`(?i)^(` + facesPattern + `)(?:[.):]?( *[\t|]\s*)|[.):]?(?: +[-–—:])?(?: +|$)|[,;]+$|[.):](\pL))`)
	bullet       = regexp.MustCompile(`^(?:[-*•◦▪–] +|•)`)
	ruleLine     = regexp.MustCompile("^(?:[-=_*|:+ \t]*|```\\w*)$")
)

func splitLines(text string) (lines []line) {
	spaced := false
	for raw := range strings.Lines(text) {
		raw = strings.TrimSpace(strings.Map(plainSpace, raw))
		if strings.HasPrefix(raw, "|") {
			raw = strings.Trim(raw, "| \t")
		}
		if ruleLine.MatchString(raw) {
			spaced = true
			continue
		}
		l := line{text: bullet.ReplaceAllString(raw, ""), spaced: spaced}
		if part := leadingFaces.FindStringSubmatch(l.text); part != nil {
			l.row, l.numbered = parseFaces(part[1])
			l.row.Text, l.firm = l.text[len(part[0])-len(part[3]):], part[2] != ""
			// In "5 - 2 cats" the dash is a separator, since a range doesn't run backwards.
			if from, text, ok := strings.Cut(l.text, " - "); ok && l.row.From < l.row.To && face(from) == l.row.To {
				l.row.From, l.row.Text = l.row.To, text
			}
		}
		lines, spaced = append(lines, l), false
	}
	return lines
}

func plainSpace(r rune) rune {
	if r != '\t' && unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// numberedAhead gives the next few numbered lines, which is as far as a guess needs to look.
func numberedAhead(lines []line) (ahead []line) {
	for _, l := range lines[:min(len(lines), 60)] {
		if l.numbered && len(ahead) < 3 {
			ahead = append(ahead, l)
		}
	}
	return ahead
}

func startsWith(text string, is func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return is(first)
}

// startsRow tells a row from a wrapped line that happens to begin with a number.
// first began the table's first row, and last the row above.
func (l line) startsRow(first, last line, after []line, die tables.Die) bool {
	switch {
	case !l.numbered:
		return false
	case l.firm:
		return true
	case first.row.Text == "" && last.row.Text == "" && l.row.Text != "" &&
		(len(after) == 0 || !after[0].numbered || after[0].row.Text == ""):
		return false // the faces have lines of their own, and this is their text
	}
	ahead := numberedAhead(after)
	capital := startsWith(l.row.Text, unicode.IsUpper)
	runsOn := startsWith(l.row.Text, unicode.IsLower) && !startsWith(last.row.Text, unicode.IsLower)
	leadsOn := len(ahead) > 0 && follows(ahead[0].row, l.row)
	isRange, overlaps := l.row.From < l.row.To, last.row.From <= l.row.From && l.row.From <= last.row.To
	switch {
	case follows(l.row, last.row):
		return !runsOn || len(ahead) == 0 || ahead[0].row.From != l.row.From
	case !die.IsZero() && (l.row.From > die.High() || l.row.To < die.Low()):
		return leadsOn
	case slices.ContainsFunc(ahead, func(next line) bool { return follows(next.row, last.row) }):
		// The next face is still to come, so this is a row only if it was typed out of turn.
		return capital && (overlaps || isRange || slices.ContainsFunc(ahead, func(next line) bool { return follows(l.row, next.row) }) &&
			!slices.ContainsFunc(ahead, func(next line) bool { return next.row.From == l.row.From }))
	case l.row.From < last.row.From:
		return capital || leadsOn
	}
	// A gap or an overlap. With no die to go by, a long leap is more likely a distance.
	return capital || leadsOn || isRange || !runsOn && (!die.IsZero() || l.row.From <= 2*last.row.To+2)
}
