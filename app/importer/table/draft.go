package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"bivouac/model/form"
	"bivouac/model/tables"
)

// draft is a table as its file has it, before it is mended.
type draft struct {
	name    string
	longer  []string     // names to try if another table has the same one
	blockID string       // what Dice Roller's links call it
	die     tables.Die   // the die given for this very table
	hints   []tables.Die // dice mentioned near it, nearest first
	rows    []tables.Row
	mended  []string
	likely  bool
	shorten bool // a die that overshoots the last row is a mistake, not a gap
	exact   bool // it is in our own form, and has nothing to mend
}

// maxNotes keeps a preview readable when every row has the same fault.
const maxNotes = 20

func (d *draft) note(format string, values ...any) {
	if len(d.mended) == maxNotes {
		d.mended = append(d.mended, "More was mended than is listed here.")
	}
	if len(d.mended) < maxNotes {
		if note := fmt.Sprintf(format, values...); !slices.Contains(d.mended, note) {
			d.mended = append(d.mended, note)
		}
	}
}

// finish mends the draft into a table that passes Check.
func (d *draft) finish() (Found, error) {
	if len(d.rows) == 0 {
		return Found{}, errors.New("this table has no rows")
	}
	if len(d.rows) > tables.MaxRows {
		return Found{}, tables.Table{Name: d.name, Die: tables.D66, Rows: d.rows}.Check()
	}
	if !d.exact {
		if err := d.settleDie(); err != nil {
			return Found{}, err
		}
		d.mendRows()
	}
	d.noteCover()
	t := tables.Table{Name: d.name, Die: d.die, Rows: d.rows}
	return Found{Table: t, Mended: d.mended, Likely: d.likely}, t.Check()
}

func (d *draft) mendRows() {
	var kept []tables.Row
	for _, row := range d.rows {
		fitted := tables.Row{From: max(row.From, d.die.Low()), To: min(row.To, d.die.High()), Text: d.mendText(row.Text)}
		for fitted.From <= fitted.To && !d.die.Has(fitted.From) {
			fitted.From++
		}
		for fitted.From <= fitted.To && !d.die.Has(fitted.To) {
			fitted.To--
		}
		switch {
		case fitted.Text == "": // noteCover names its faces
			continue
		case fitted.From > fitted.To:
			d.note("%q was left out, since %s can't give its faces.", cut(fitted.Text, 40), d.die)
			continue
		case fitted.From != row.From || fitted.To != row.To:
			d.note("The row for %q now covers %s, to fit %s.", cut(fitted.Text, 40), fitted.Faces(), d.die)
		}
		kept = append(kept, fitted)
	}
	slices.SortStableFunc(kept, func(a, b tables.Row) int { return cmp.Compare(a.From, b.From) })
	d.rows = kept
}

func (d *draft) mendText(text string) string {
	if strings.Contains(text, "\uFFFD") {
		// Within a word it is a lost letter, which the GM needs to see to put back.
		text = strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool {
			return strings.Trim(word, "\uFFFD") == ""
		}), " ")
		text = strings.TrimRight(text, "\uFFFD")
		d.note("Some characters were lost in copying. Check the rows, and any \uFFFD left in them.")
	}
	if text = tidy(text); utf8.RuneCountInString(text) > tables.MaxText {
		d.note("%q was cut to %d characters.", cut(text, 40), tables.MaxText)
	}
	return cut(text, tables.MaxText)
}

// noteCover names the faces that have no row, or several: both are allowed, but may be slips.
func (d *draft) noteCover() {
	low := d.die.Low()
	change := make([]int, d.die.High()-low+2)
	for _, row := range d.rows {
		change[row.From-low]++
		change[row.To-low+1]--
	}
	var runs [3][]tables.Row // by how many rows the faces have
	count, previous := 0, -1
	for i, step := range change[:len(change)-1] {
		if count += step; !d.die.Has(low + i) {
			continue
		}
		kind := min(count, 2)
		if kind != previous {
			runs[kind] = append(runs[kind], tables.Row{From: low + i})
		}
		runs[kind][len(runs[kind])-1].To, previous = low+i, kind
	}
	if len(runs[0]) > 0 {
		d.note("There is no row for %s, which will give nothing.", listFaces(runs[0]))
	}
	if len(runs[2]) > 0 {
		d.note("Rows overlap at %s, which will give each of them.", listFaces(runs[2]))
	}
}

func listFaces(rows []tables.Row) string {
	var faces []string
	for _, row := range rows {
		faces = append(faces, row.Faces())
	}
	return cut(form.And(faces), 100)
}

// tidy makes one line with single spaces, and drops what can't be seen.
func tidy(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\u00AD' || r == '\u200B' || r == '\uFEFF' {
			return -1
		}
		return r
	}, text)), " "))
}

func cut(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}
