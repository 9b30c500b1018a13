package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"

	"bivouac/model/tables"
)

func (p *page) table(node *gfm.Table) {
	var rows [][]cell
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []cell
		for c := row.FirstChild(); c != nil; c = c.NextSibling() {
			cells = append(cells, p.cell(c))
		}
		rows = append(rows, cells)
	}
	id := p.idAfter(node)
	// With no empty line before it, the id is read as a last row.
	if last := rows[len(rows)-1]; len(rows) > 1 && filled(last) == 1 && strings.HasPrefix(last[0].text, "^") {
		id, rows = last[0].text[1:], rows[:len(rows)-1]
	}
	// Under an empty header, a first row in bold is the real one.
	headed := !blank(rows[0]) || len(rows) > 1 && !slices.ContainsFunc(rows[1], func(c cell) bool { return c.text != "" && !c.bold })
	p.add(node, id, newGrid(rows, headed).drafts())
}

// list offers a list that is numbered, has a block id, or comes under a die.
func (p *page) list(node *ast.List) bool {
	id, die := p.idAfter(node), p.heading(0).die
	var texts []string
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		text := p.cell(item).text
		if at := blockID.FindStringSubmatchIndex(text); at != nil {
			id, text = text[at[2]:at[3]], text[:at[0]]
		}
		texts = append(texts, text)
	}
	fits := len(facesOf(die)) == len(texts)
	if len(texts) < 2 || !node.IsOrdered() && id == "" && !fits {
		return false
	}
	d := &draft{die: die, likely: fits}
	d.numberRows(texts)
	p.add(node, id, []*draft{d})
	return true
}

func (p *page) idAfter(node ast.Node) string {
	if next, ok := node.NextSibling().(*ast.Paragraph); ok {
		if part := blockID.FindStringSubmatch(p.cell(next).text); part != nil && part[0][0] == '^' {
			return part[1]
		}
	}
	return ""
}

// add names the drafts of one table by its headings, and finds the dice near it.
func (p *page) add(node ast.Node, id string, drafts []*draft) {
	near := []tables.Die{p.heading(0).die}
	if before, ok := node.PreviousSibling().(*ast.Paragraph); ok {
		_, die := splitDie(p.cell(before).text)
		near = append(near, die)
	}
	for _, h := range slices.Backward(p.headings) {
		near = append(near, h.die)
	}
	near = slices.DeleteFunc(near, tables.Die.IsZero)
	own, parent := p.heading(0).name, p.heading(1).name
	for _, d := range drafts {
		label := d.name
		if d.name = cmp.Or(own, parent, ownName(label)); len(drafts) > 1 {
			d.name = within(own, label)
		}
		d.longer = []string{within(parent, d.name), within(own, label), id}
		d.hints, d.blockID, d.likely = near, id, d.likely || id != ""
		if s := spanOf(d.rows); d.die.IsZero() {
			d.likely = d.likely || slices.ContainsFunc(near, s.fills)
			if die := p.heading(0).die; !slices.ContainsFunc(near, s.fills) && s.high <= die.High() {
				d.die = die // the rows leave gaps in it
			}
		}
	}
	p.drafts = append(p.drafts, drafts...)
}
