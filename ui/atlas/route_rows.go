package atlas

import (
	"errors"
	"fmt"
	"slices"

	"bivouac/model/form"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

func fieldKey(label string, leg int) string { return fmt.Sprintf("%s of leg %d", label, leg+1) }

func (e *routeEditor) rowsChanged() {
	e.writeLine(e.Scene())
	e.earlier, e.misread, e.refusal = e.Rows, nil, nil
}

// addLeg carries on by the same kind of path.
func (e *routeEditor) addLeg() {
	row := blankRow()
	if n := len(e.Rows); n > 0 {
		row["path"] = e.Rows[n-1]["path"]
	}
	e.Rows = append(e.Rows, row)
	e.rowsChanged()
	e.Win.Focus(fieldKey("Distance", len(e.Rows)-1))
}

func (e *routeEditor) rows() w.Node {
	fields := form.Shown(new(journey.Leg).Fields(e.Scene()))
	rows := w.Column().Gap(6)
	for i := range e.Rows {
		rows.Add(e.row(i, fields))
	}
	return rows
}

// row draws a leg: first what every leg has, then its traits and its encounters.
func (e *routeEditor) row(i int, fields []form.Field) w.Node {
	row := e.Rows[i]
	main, further := w.Flow().Gap(8).Across(w.End).Grow(), w.Flow().Gap(8).Across(w.End)
	switches := w.Flow().Group()
	for _, f := range fields {
		key := fieldKey(f.Label, i)
		set := func(text string) {
			row[f.Key] = text
			e.rowsChanged()
		}
		if f.Key == "distance" { // the dialog's heading has room for that hint
			f.Hint = ""
		}
		control := forms.Control(e.Win, f, key, row[f.Key], set)
		labelled := func(control w.Node, width float32) w.Node {
			return w.Column(w.Small(f.Label), control).Gap(2).Size(width, 0)
		}
		switch {
		case isSwitch(f):
			switches.Add(control)
		case f.Key == "distance", f.Key == "terrain":
			main.Add(labelled(control, 180))
		case f.Key == "path":
			main.Add(labelled(w.Row(control).Size(0, 32), 0))
		case f.Key == "table":
			further.Add(labelled(forms.Dropdown(e.Win, f.Options, row[f.Key], set).Named(key), 180))
		case f.More, row["table"] != "", row[f.Key] != "": // odds mean nothing without a table
			further.Add(labelled(control, 96))
		}
	}
	remove := w.Glyph("x", fmt.Sprintf("Remove leg %d", i+1), func() {
		e.Rows = slices.Delete(slices.Clone(e.Rows), i, i+1)
		e.rowsChanged()
	})
	card := w.Card(w.Row(main, w.If(len(e.Rows) > 1, remove)).Across(w.Start), further.Add(switches.Pad(3, 0))).Gap(5).Pad(8, 10)
	_, problems := row.leg(e.Scene())
	for _, err := range problems {
		bad, _ := errors.AsType[*form.Error](err)
		if f, err := form.Find(fields, bad.Key); e.tried || row[bad.Key] != "" {
			if err != nil {
				f.Label = bad.Key
			}
			card.Add(w.Problem(f.Label + ": " + desk.Sentence(bad)))
		}
	}
	return card
}
