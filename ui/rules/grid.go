package rules

import (
	"fmt"

	"bivouac/app/houserules"
	"bivouac/model/form"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// gridWidth is the least room in which a grid's cells can be read.
const gridWidth = 500

// tableIn draws a table of short values as a grid if there is room for one, and otherwise as cards.
func (e *Editor) tableIn(width float32, t houserules.Table) w.Node {
	if !t.Grid || width < gridWidth {
		return e.Table(t)
	}
	heads := w.Row(w.Each(t.Columns, func(f form.Field) w.Node {
		_, toggle := f.Value.(form.Toggle) // which has its own label
		return gridCell(f, w.If(!toggle, w.Small(f.Label).Size(11).Wrap()))
	})...).Gap(6).Across(w.End).Add(w.Row().Size(26, 0))
	grid := w.Column(w.Row(w.Row(w.Text(t.Label).Bold()).Grow(), e.origin(t.Key)), w.If(len(t.Rows) > 0, heads)).Gap(4).Inset(6, 0, 0, 0)
	for i, row := range t.Rows {
		line := w.Row().Gap(6)
		var problems []w.Node
		for _, f := range row {
			control, problem := e.control(f)
			if len(f.Options) > 0 {
				control = forms.Dropdown(e.win, f.Options, f.Value.String(), func(text string) { e.do(edit{Key: f.Key, Text: text}) }).Named(f.Key)
			}
			line.Add(gridCell(f, control))
			problems = append(problems, w.If(problem != "", w.Problem(f.Label+": "+problem)))
		}
		grid.Add(w.Column(line.Add(e.removeRow(t, i))).Add(problems...))
	}
	return grid.Add(w.Row(w.Quiet("plus", "Add a row", func() { e.addRow(t) })))
}

// gridCell has a width that goes by its column alone, so that the cells line up whatever is typed.
func gridCell(f form.Field, content w.Node) w.Node {
	if _, toggle := f.Value.(form.Toggle); toggle {
		return w.Column(content).Size(float32(44+8*len(f.Label)), 0)
	}
	if f.Label == "From" || f.Label == "To" { // the faces of a die
		return w.Column(content).Size(48, 0)
	}
	return w.Column(content).Grow()
}

func (e *Editor) removeRow(t houserules.Table, i int) w.Node {
	return w.Glyph("trash-2", fmt.Sprintf("Remove row %d of %s", i+1, t.Label), func() { e.do(edit{Key: t.Key, Remove: i + 1}) })
}
