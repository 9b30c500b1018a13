package roster

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// columnError is a refusal of one of several columns that share a field.
type columnError struct {
	Column
	error
}

// recruit reads a row.
func (p *Plan) recruit(s model.Scene, row Row, settings []form.Setting) (one recruit, err error) {
	if i := slices.IndexFunc(row.Cells[min(len(row.Cells), len(p.Header.Cells)):], func(cell string) bool { return cell != "" }); i >= 0 && p.loose && !p.Sideways {
		return one, fmt.Errorf("%.40q has no heading above it; add one, or put quotes round a cell that holds a comma", row.Cells[len(p.Header.Cells)+i])
	}
	fields := fieldsOf(s, &one)
	for _, setting := range settings {
		f, err := form.Find(fields, setting.Key)
		if err == nil {
			err = setCell(f, setting.Text)
		}
		if err != nil {
			return one, err
		}
	}
	var goods command.Add
	// A pack comes out the same whatever the order of the columns.
	columns := slices.DeleteFunc(slices.Clone(p.Columns), func(c Column) bool { return c.Key != "items" && c.Key != "coins" })
	slices.SortStableFunc(columns, func(a, b Column) int { return strings.Compare(a.Of, b.Of) })
	for _, c := range columns {
		if cell := plainNumber(strings.TrimSpace(cellOf(row, c.index))); !isBlank(cell) {
			if err := addGoods(s, &goods, c.Target, cell); err != nil {
				return one, &columnError{c, err}
			}
			if c.Key == "items" {
				one.add.Items = goods.Items
			} else {
				one.add.Coins = goods.Coins
			}
		}
	}
	return one, nil
}

// addGoods adds one cell's items or coins to those of the row's other cells.
func addGoods(s model.Scene, to *command.Add, target Target, cell string) (err error) {
	var found command.Add
	spec := s.Campaign.Spec()
	switch count := countCell.FindStringSubmatch(cell); {
	case target.Key == "coins":
		if _, err := form.ParseFigure(cell); err == nil {
			cell += " " + target.Of
		}
		err = spec.Currency.Blank(&found.Coins, false).Set(strings.TrimSpace(cell))
	case target.Of == "":
		err = setCell(form.Field{Value: &form.Counts{To: &found.Items}}, cell)
	case count == nil:
		err = fmt.Errorf("%.40q isn't a count", cell)
	default:
		found.Items = []form.Count{{Name: target.Of}}
		found.Items[0].N, err = form.ParseInt(count[1], 0, form.MaxCount)
	}
	for _, item := range found.Items {
		if daysOfFood.MatchString(item.Name) {
			item.Name = "ration"
		} else if part := withUses.FindStringSubmatch(item.Name); part != nil {
			// Food, and whatever else a game counts use by use.
			if listed, _ := spec.Item(model.KeyOf(part[1])); listed.Uses > 1 || model.KeyOf(part[1]) == "ration" {
				uses, _ := strconv.Atoi(part[2])
				item.Name, item.N = part[1], min(item.N*uses, form.MaxCount)
			}
		}
		if item.N != 0 {
			to.Items = append(to.Items, item)
		}
	}
	to.Coins = min(to.Coins+found.Coins, model.MaxMoney)
	return err
}

// setCell lets a list have an entry on each line of its cell, or be JSON as in an action.
func setCell(f form.Field, cell string) error {
	switch form.Kind(f.Value).(type) {
	case *form.List, *form.Counts:
		if strings.IndexAny(cell, "[{") == 0 && json.Valid([]byte(cell)) {
			return script.Fill([]form.Field{f}, script.Object{{Key: f.Key, Value: json.RawMessage(cell)}})
		}
		cell = strings.ReplaceAll(cell, "\n", ",")
	}
	return f.Set(cell)
}
