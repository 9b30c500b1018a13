package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

var paletteKey = w.Key(fyne.KeyK)

// everything lists each action and character that the palette can find.
func (s *Shell) everything() (items []w.Item) {
	bindings := s.Keys()
	for _, p := range pages {
		if p.name == s.page.name {
			continue
		}
		for _, b := range keysOf(s.view(p)) {
			do := b.Do
			b.Note, b.Do = "In "+p.name, func() {
				s.show(p.name)
				do()
			}
			bindings = append(bindings, b)
		}
	}
	for _, b := range bindings {
		if b.Label != "" {
			items = append(items, b.Item())
		}
	}
	items = append(items, forms.Items(s.Desk, nil, model.OnTime, model.OnParty, model.OnEither)...)
	items = append(items, s.tableItems()...)
	for _, place := range s.Campaign().Places {
		items = append(items, w.Item{Label: "Go to " + place.Name, Icon: "map-pin", Do: func() { s.Do(command.GoTo(place)) }})
	}
	for _, p := range s.Campaign().Parties {
		for _, ch := range p.Members {
			items = append(items, w.Item{Label: ch.Name, Note: p.Name, Icon: "users", Do: func() { s.Reveal(ch.ID) }})
		}
	}
	for _, ch := range s.Scene().Party.Members {
		for _, item := range forms.Items(s.Desk, ch, model.OnCharacter, model.OnEither) {
			item.Label += ": " + ch.Name
			items = append(items, item)
		}
	}
	return items
}

// palette finds any action, character or table by a few of its letters, and rolls dice.
func (s *Shell) palette() {
	all := s.everything()
	found, typed, chosen := all, "", 0
	layer := &w.Layer{Width: 560, Tall: true, Focus: "Find"}
	run := func(i int) {
		if i < len(found) {
			layer.Close()
			s.Win.AnchorAtCentre()
			found[i].Do()
		}
	}
	layer.Confirm = func() { run(chosen) }
	layer.Key = func(key fyne.KeyName) bool {
		switch key {
		case fyne.KeyDown:
			chosen = max(0, min(chosen+1, len(found)-1))
		case fyne.KeyUp:
			chosen = max(chosen-1, 0)
		default:
			return false
		}
		return true
	}
	layer.View = func() w.Node {
		row := func(i int) w.Node { return found[i].Node(i == chosen, func() { run(i) }) }
		list := w.List{Count: len(found), Of: typed, Reveal: chosen + 1, Row: row}
		if layer.Tall = len(found) > 8; !layer.Tall {
			rows := w.Column()
			for i := range found {
				rows.Add(row(i))
			}
			list = w.Scroll(rows).Listing(typed)
		}
		return w.Column(
			w.Input{Key: "Find", Text: typed, Hint: "An action, a character, a place, a table, or dice", Changed: func(text string) {
				typed, chosen, found = text, 0, s.withDice(matching(all, text), text)
			}},
			w.If(len(found) == 0, w.Small("Nothing has those words. Try fewer.")),
			list,
		).Gap(8).Pad(12, 12).Grow()
	}
	s.Win.Dialog(layer)
}

// matching keeps the items that have every word, first those that start with them all, and then with the first.
func matching(items []w.Item, typed string) []w.Item {
	words := strings.Fields(app.Fold(typed))
	var exact, best, rest []w.Item
	for _, item := range items {
		label := app.Fold(item.Label)
		switch {
		case slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(label, word) }):
		case strings.HasPrefix(label, strings.Join(words, " ")):
			exact = append(exact, item)
		case len(words) > 0 && strings.HasPrefix(label, words[0]):
			best = append(best, item)
		default:
			rest = append(rest, item)
		}
	}
	return slices.Concat(exact, best, rest)
}
