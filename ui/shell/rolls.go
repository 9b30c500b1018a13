package shell

import (
	"strings"

	"bivouac/model/dice"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/tables"
	"bivouac/ui/desk"
	w "bivouac/ui/widgets"
)

// rollItem rolls a table or some dice, and shows the result.
func (s *Shell) rollItem(what, note string) w.Item {
	return w.Item{Label: "Roll " + what, Note: note, Icon: "dices", Do: func() {
		if result := s.Roll(what); result != "" {
			s.Notice = desk.Notice{Text: what + ": " + desk.Excerpt(result), Rolled: true}
		}
	}}
}

func (s *Shell) tableItems() (items []w.Item) {
	for _, table := range encounter.Tables(s.Campaign()) {
		items = append(items, s.rollItem(table.Name, "A table, on "+table.Die.String()))
	}
	return items
}

// withDice adds a roll of any dice that were typed to what the palette found. Bare dice come first.
func (s *Shell) withDice(found []w.Item, typed string) []w.Item {
	what, err := form.ParseLine(typed)
	if verb, rest, _ := strings.Cut(what, " "); strings.EqualFold(verb, "roll") {
		what = rest
	}
	if expr, err := dice.Parse(what); err == nil && expr.Count > 0 {
		return append([]w.Item{s.rollItem(expr.String(), "")}, found...)
	}
	find := func(name string) (tables.Table, bool) { return encounter.Find(s.Campaign(), name) }
	if _, listed := find(what); err != nil || listed || tables.Expand(what, find, func(int) int { return 1 }) == what {
		return found
	}
	return append(found, s.rollItem(what, ""))
}
