package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// trialRows is how many rows are tried, to see whether a column suits its field.
const trialRows = 20

var summaries = []string{"total", "totals", "partytotal", "grandtotal", "sum", "average", "averages"}

// Guess says what each column becomes, by its heading and its cells. Those that mean nothing here become notes.
func Guess(s model.Scene, sheet Sheet) *Plan {
	p := &Plan{Sheet: sheet, Edits: map[int][]form.Setting{}, LeftOut: map[int]bool{}, fields: fieldsOf(s, &recruit{}), known: headingsOf(s)}
	p.readHeadings()
	p.findNames()
	if name := p.column("name"); name >= 0 {
		for _, row := range p.Rows {
			p.LeftOut[row.Number] = slices.Contains(summaries, squeeze(cellOf(row, p.Columns[name].index)))
		}
	}
	for i := range p.Columns {
		c := &p.Columns[i]
		c.Scores = p.field(c.Key).Modifier && areScores(p.Cells(*c))
	}
	for again := true; again; {
		again = p.dropUnfit(s)
	}
	return p
}

func (p *Plan) readHeadings() {
	width := len(p.Header.Cells)
	if !p.loose {
		width = max(width, widest(p.Rows))
	}
	ranks := map[string]int{}
	for index := range width {
		heading := strings.Join(strings.Fields(cellOf(p.Header, index)), " ")
		c := Column{Heading: cmp.Or(fmt.Sprintf("%.60s", heading), fmt.Sprint("Column ", index+1)), Target: toNotes, index: index}
		m, found := p.known.of(heading)
		if m.Target != toNotes {
			c.prefix = c.Heading + ": "
		}
		cells := p.Cells(c)
		switch rank, taken := ranks[m.Key]; {
		case len(cells) == 0 && (!found || m.Key == "" || taken):
			continue
		case !found && isSerial(cells) && squeeze(heading) == "":
			c.Target = Target{}
		case !found, m.Key == "items" && m.Of != "" && !slices.ContainsFunc(cells, isCount):
		case m.Key == "coins" && m.rank > 0 && !slices.ContainsFunc(cells, p.isMoney):
		case !taken || m.shared() || m.rank == 0 && rank == 0: // two of the last kind are refused, as nothing chooses between them
			c.Target, ranks[m.Key] = m.Target, m.rank
		case m.rank < rank:
			p.Columns[p.column(m.Key)].Target = toNotes
			c.Target, ranks[m.Key] = m.Target, m.rank
		}
		p.Columns = append(p.Columns, c)
	}
}

// findNames settles which column names the characters, where the headings leave a doubt.
func (p *Plan) findNames() {
	name := p.column("name")
	// Beside "Character", "Name" is the player's.
	if character := slices.IndexFunc(p.Columns, func(c Column) bool {
		return c.Target == toNotes && (squeeze(c.Heading) == "character" || squeeze(c.Heading) == "charactername")
	}); character >= 0 && name >= 0 && p.column("player") < 0 && p.couldName(p.Columns[character]) {
		p.Columns[name].Target, p.Columns[character].Target = Target{Key: "player"}, toName
	}
	if name >= 0 || p.score == 0 {
		return
	}
	for _, key := range []string{"notes", "player"} {
		if i := slices.IndexFunc(p.Columns, func(c Column) bool { return c.Key == key && p.couldName(c) }); i >= 0 && i < 2 {
			p.Columns[i].Target = toName
			return
		}
	}
}

// couldName reports whether a column holds words, and none twice.
func (p *Plan) couldName(c Column) bool {
	cells := p.Cells(c)
	slices.Sort(cells)
	return len(cells) > 0 && !slices.ContainsFunc(cells, isCount) && len(cells) == len(slices.Compact(cells))
}

// dropUnfit makes notes of a column that only shares a heading with a field, as "Armour" full of
// "chain mail" does. A mistake or two in a column is no such case, and is left to be reported.
func (p *Plan) dropUnfit(s model.Scene) (dropped bool) {
	trial := *p
	trial.Rows = p.Rows[:min(len(p.Rows), trialRows)]
	for _, f := range p.Missing() {
		trial.Fill = form.With(trial.Fill, f.Key, "10")
	}
	faults := map[string]int{}
	for _, e := range trial.Read(s).Entries {
		faults[e.Key]++
	}
	for i := range p.Columns {
		c := &p.Columns[i]
		f, n, cells := p.field(c.Key), faults[c.Key], len(trial.Cells(*c))
		_, most, paired := pair(p.fields, c.Key)
		if c.shared() || n == 0 || f.Required || f.Modifier || c.Key == "owner" && len(p.Rows) > trialRows || paired && p.field(most).Required {
			continue
		}
		if m, _ := p.known.of(c.Heading); m.rank > 0 && 2*n >= cells || n > 1 && n == cells {
			c.Target, c.unfit, dropped = toNotes, f.Label, true
		}
	}
	return dropped
}

func (p *Plan) isMoney(cell string) bool {
	_, err := p.known.spec.Currency.Parse(cell)
	return err == nil || strings.Trim(cell, "0123456789., ") == ""
}

// isSerial reports whether cells only number their rows.
func isSerial(cells []string) bool {
	first, _ := strconv.Atoi(cells[0])
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return first <= 1
}
