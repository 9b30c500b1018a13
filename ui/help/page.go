package help

import (
	"math"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// page draws Markdown.
type page struct {
	source []byte
	// link returns what a click on a link to a file does, or nil.
	link func(file string) func()
}

// blocks are the page's headings, paragraphs, list items and table rows. They
// are kept apart so that only those in sight are laid out.
func (p page) blocks() []w.Node {
	return p.within(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(p.source)))
}

func children(parent ast.Node) (all []ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		all = append(all, n)
	}
	return all
}

func (p page) within(parent ast.Node) (blocks []w.Node) {
	for _, n := range children(parent) {
		switch n := n.(type) {
		case *ast.Heading:
			size := max(17, 34-7*float32(n.Level))
			blocks = append(blocks, w.Column(w.Title(p.spans(n).String(), size).Wrap()).Inset(12, 0, 2, 0))
		case *ast.Paragraph:
			blocks = append(blocks, w.Column(p.spans(n).draw()).Pad(5, 0))
		case *ast.TextBlock:
			blocks = append(blocks, w.Column(p.spans(n).draw()).Pad(2, 0))
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			code := strings.TrimRight(string(n.Lines().Value(p.source)), "\r\n")
			blocks = append(blocks, w.Column(w.Card(w.Text(strings.ReplaceAll(code, "\r", "")).Size(13).In(theme.CoolInk).Wrap())).Pad(5, 0))
		case *ast.List:
			blocks = append(blocks, p.list(n)...)
		case *table.Table:
			blocks = append(blocks, p.table(n)...)
		default:
			blocks = append(blocks, p.within(n)...)
		}
	}
	return blocks
}

func (p page) list(list *ast.List) (items []w.Node) {
	for i, item := range children(list) {
		mark := "•"
		if list.IsOrdered() {
			mark = strconv.Itoa(list.Start+i) + "."
		}
		items = append(items, w.Row(
			w.Row(w.Text(mark).In(theme.Muted)).Along(w.End).Pad(2, 0).Size(20, 0), w.Column(p.within(item)...).Grow(),
		).Across(w.Start))
	}
	return items
}

func (p page) table(t *table.Table) (rows []w.Node) {
	// Widths go by the root of the longest cell, so that prose doesn't squeeze a column of keys.
	cols := make(w.Cols, len(t.Alignments))
	for _, row := range children(t) {
		for i, cell := range children(row) {
			cols[i].Share = max(cols[i].Share, float32(math.Sqrt(float64(1+len(p.spans(cell).String())))))
		}
	}
	for _, row := range children(t) {
		cells := w.Each(children(row), func(cell ast.Node) w.Node {
			if row.Kind() == table.KindTableHeader {
				return w.Heading(p.spans(cell).String()).Wrap()
			}
			return p.spans(cell).draw()
		})
		rows = append(rows, w.Column(cols.Line(cells...).Across(w.Start), w.Rule()))
	}
	return append(rows, w.Row().Size(0, 6))
}
