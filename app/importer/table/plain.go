package table

import (
	"cmp"
	"slices"
	"strings"
)

// readPlain reads text as it is pasted from a book: one table, or several in turn.
func readPlain(text string) (drafts []*draft) {
	for lines := splitLines(text); len(lines) > 0 && len(drafts) <= MaxTables; {
		d, rest := readNumbered(lines)
		if list, afterList := readList(lines); d == nil || list != nil && list.beats(d, lines[:len(lines)-len(afterList)]) {
			d, rest = list, afterList
		}
		if d == nil {
			break
		}
		drafts, lines = append(drafts, d), rest
	}
	return drafts
}

// beats reports whether an unnumbered list under a die is the better reading of some
// lines: its entries may begin with numbers, or a numbered table may follow it.
func (d *draft) beats(numbered *draft, lines []line) bool {
	fits := d.likely && len(d.mended) == 0
	return fits && (len(numberedAhead(lines)) == 0 ||
		len(numbered.rows) < len(d.rows) && !spanOf(numbered.rows).fills(d.die))
}

// readTitle takes the name and the die from the lines above the rows.
func (d *draft) readTitle(lines []line) {
	var label string
	for i, l := range lines {
		text := strings.Trim(l.text, "#*: ")
		rest, die := splitDie(text)
		switch {
		case d.name == "" && d.die.IsZero() && i+1 < len(lines) && isDie(lines[i+1].text):
			d.name = text // the die has its own line, so all of this is the name
		case !die.IsZero() && (d.die.IsZero() || rest == ""):
			d.die, label = die, cmp.Or(label, ownName(rest))
		case isHeader(text):
		case d.name == "" && label == "":
			d.name = text
		default:
			d.note("%q, above the rows, was left out.", cut(text, 40))
		}
	}
	d.name = cmp.Or(d.name, label)
}

func isDie(text string) bool {
	rest, die := splitDie(text)
	return rest == "" && !die.IsZero()
}

// isHeader reports whether a line only heads the columns, as "Roll | Result" does.
func isHeader(text string) bool {
	return !slices.ContainsFunc(strings.Fields(strings.ReplaceAll(text, "|", " ")), func(word string) bool { return ownName(word) != "" })
}

// readList reads a row from each line. Without a die above them, it may be any text.
func readList(lines []line) (d *draft, rest []line) {
	start := 1 + slices.IndexFunc(lines[:min(len(lines), 2)], func(l line) bool {
		_, die := splitDie(l.text)
		return !die.IsZero() && !l.numbered
	})
	if start == 1 && len(lines) > 1 && isDie(lines[1].text) {
		start++
	}
	d = &draft{likely: start > 0}
	d.readTitle(lines[:start])
	end := len(lines)
	// Another table may follow once every face has its row.
	if full := start + len(facesOf(d.die)); start > 0 && full+2 < end && lines[full].spaced && !lines[full].numbered && !lines[full-1].spaced {
		end = full
	}
	if end-start < 2 {
		return nil, nil
	}
	var texts []string
	for _, l := range lines[start:end] {
		texts = append(texts, l.text)
	}
	d.numberRows(texts)
	return d, lines[end:]
}
