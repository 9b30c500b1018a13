package roster

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"bivouac/model/form"
)

// mostModifier is the highest number without a sign that is taken for a modifier.
const mostModifier = 7

var (
	// scoreAndModifier matches "14 (+2)" and "+2 (14)".
	scoreAndModifier = regexp.MustCompile(`^(?:(\d+)\s*\(([+−–-]\d+|0)\)|([+−–-]\d+)\s*\((\d+)\))$`)
	exponent         = regexp.MustCompile(`^-?\d(\.\d+)?[eE][+-]\d\d?$`)
	commaGroups      = regexp.MustCompile(`^\d{1,3},\d{3}((,\d{3})+(\.\d+)?|\.\d+)$`)
	pointGroups      = regexp.MustCompile(`^\d{1,3}\.\d{3}((\.\d{3})+(,\d+)?|,\d+)$`)
	withDice         = regexp.MustCompile(`^(\d+)\s*\(\d*d\d[^)]*\)$`) // a stat block's "11 (2d8+2)"
	nowOfMost        = regexp.MustCompile(`^(\d+)\s*(?:/|of)\s*(\d+)$`)
	countCell        = regexp.MustCompile(`(?i)^[x×]?\s*(\d+(?:[.,]00?)?)(?:\s*(?:days?|uses?))?$`)
	daysOfFood       = regexp.MustCompile(`(?i)^days?['’]?s?(?: worth)?(?: of)? (?:rations?|food)$`)
	withUses         = regexp.MustCompile(`(?i)^(.+?)\s*\((\d{1,4}) (?:uses?|days?)\)$`)
	statuses         = map[string]status{"alive": active, "living": active, "ok": active, "healthy": active, "inactive": retired, "deceased": dead, "killed": dead}
)

// isBlank knows the ways in which people write nothing.
func isBlank(cell string) bool {
	return len(cell) < 5 && slices.Contains([]string{"", "-", "--", "–", "—", "n/a", "none"}, strings.ToLower(cell))
}

func isCount(cell string) bool { return countCell.MatchString(plainNumber(cell)) }

// plainNumber undoes a spreadsheet's ways of showing a number, where they leave no doubt. Other text stays as it is.
func plainNumber(cell string) string {
	switch plain := width.Narrow.String(cell); {
	case exponent.MatchString(plain):
		number, _ := strconv.ParseFloat(plain, 64)
		return strconv.FormatFloat(number, 'f', -1, 64)
	case commaGroups.MatchString(plain):
		return strings.ReplaceAll(plain, ",", "")
	case pointGroups.MatchString(plain):
		return strings.ReplaceAll(plain, ".", "")
	case strings.Trim(plain, "0123456789.,+-") == "":
		return plain
	}
	return cell
}

// areScores tells ability scores from modifiers: none has a sign, and some are too high.
func areScores(cells []string) (high bool) {
	for _, cell := range cells {
		if _, signed := form.Sign(cell); signed {
			return false
		}
		n, _ := form.ParseInt(plainNumber(cell), 0, math.MaxInt)
		high = high || n > mostModifier
	}
	return high
}

// settings gathers a row's text for each field, but for its items and coins.
func (p *Plan) settings(row Row) (settings []form.Setting) {
	var implied []form.Setting // what one column says of another field, which that field's own column overrules
	var notes []string
	for _, c := range p.Columns {
		cell := strings.TrimSpace(cellOf(row, c.index))
		if c.Key == "" || c.Key == "items" || c.Key == "coins" || isBlank(cell) && (cell == "" || c.Key != "name" && c.Key != "role") {
			continue
		}
		if c.Target == toNotes {
			if c.prefix == "" { // the GM's own notes come first
				notes = slices.Insert(notes, 0, cell)
			} else {
				notes = append(notes, c.prefix+cell)
			}
			continue
		}
		cell = p.convert(c, cell)
		if now, most, paired := pair(p.fields, c.Key); paired {
			if part := nowOfMost.FindStringSubmatch(cell); part != nil {
				implied = form.With(form.With(implied, now, part[1]), most, part[2])
				continue
			} else if _, given := form.Lookup(implied, most); !given && c.Key == now && p.field(most).Required {
				implied = form.With(implied, most, cell)
			}
		}
		if before, given := form.Lookup(settings, c.Key); given {
			cell = before + " " + cell
		}
		settings = form.With(settings, c.Key, cell)
	}
	if notes != nil {
		settings = form.With(settings, toNotes.Key, strings.Join(notes, "\n"))
	}
	for _, s := range slices.Concat(implied, p.Fill) {
		if _, given := form.Lookup(settings, s.Key); !given && s.Text != "" {
			settings = append(settings, s)
		}
	}
	for _, s := range p.Edits[row.Number] {
		settings = form.With(settings, s.Key, s.Text)
	}
	return settings
}

// convert turns a cell into what its field takes.
func (p *Plan) convert(c Column, cell string) string {
	if !c.shared() && c.Key != "name" && c.Key != "player" && c.Key != "owner" {
		cell = plainNumber(cell)
	}
	both := scoreAndModifier.FindStringSubmatch(cell)
	score, err := form.ParseInt(cell, 1, form.MaxCount)
	switch {
	case c.Key == "status":
		return cmp.Or(string(statuses[strings.ToLower(cell)]), cell)
	case both != nil && p.field(c.Key).Modifier:
		return both[2] + both[3]
	case both != nil && !c.shared():
		return both[1] + both[4]
	case withDice.MatchString(cell) && p.field(c.Key).Relative:
		return withDice.ReplaceAllString(cell, "$1")
	case c.Scores && err == nil:
		return strconv.Itoa(score/2 - 5)
	}
	return cell
}
