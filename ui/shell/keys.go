package shell

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/model/words"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// everywhere are the keys that work in each of the campaign's windows.
func (s *Shell) everywhere(d desk.Desk) []w.Binding {
	return []w.Binding{
		{Label: "Undo", Chord: w.Key(fyne.KeyZ), Do: d.Undo},
		{Label: "Redo", Chord: w.Key(fyne.KeyY), Do: d.Redo},
		{Chord: w.Key(fyne.KeyZ).Shifted(), Do: d.Redo},
		{Label: "Hide or show the secrets", Chord: secretsKey, Do: s.toggleSecrets, Urgent: true},
	}
}

// Keys are all that work in the main window just now.
func (s *Shell) Keys() []w.Binding {
	keys := slices.Concat(s.sheet.Keys(), s.everywhere(s.Desk), keysOf(s.view(s.page)))
	for i, p := range pages {
		keys = append(keys, w.Binding{Label: "Go to " + p.name, Chord: w.Key(fyne.KeyName(strconv.Itoa(i + 1))), Do: func() { s.show(p.name) }})
	}
	keys = append(keys,
		w.Binding{Label: "Jot a note", Chord: w.Key(fyne.KeyJ), Do: func() {
			if s.page.name != "Journal" {
				s.show("Roster")
			}
			s.Win.Focus(desk.NoteKey)
		}},
		w.Binding{Label: "Change the money (purse)", Chord: w.Key(fyne.KeyB), Do: func() { forms.Holding(s.Desk, nil, "") }},
		w.Binding{Label: "Switch party", Chord: w.Key(fyne.KeyP), Do: s.parties},
		w.Binding{Label: "Start or end the game session", Do: s.toggleSession},
		w.Binding{Chord: paletteKey, Do: s.palette},
	)
	for _, need := range s.Campaign().Spec().Consumed() {
		label := "Change the " + need.Serves
		if item := words.Noun(2, string(need.Item)); item != need.Serves {
			label += " (" + item + ")"
		}
		keys = append(keys, w.Binding{Label: label, Do: func() { forms.Holding(s.Desk, nil, string(need.Item)) }})
	}
	return append(keys, s.menuActions()...)
}

func (s *Shell) menuActions() []w.Binding {
	return append([]w.Binding{
		{Label: "Player screen", Chord: playersKey, Do: s.togglePlayerScreen},
		{Label: "Where we left off", Do: s.leftOff},
		{Label: "Pop this view out", Do: s.popOut},
		{Label: "Save a copy…", Do: func() { s.saveCopy(s.Desk, false) }},
		{Label: "Restore a backup…", Do: s.restore},
	}, s.program.Actions()...)
}

func (s *Shell) menu() {
	items := []w.Item{{Label: "Find an action or a character", Key: paletteKey.String(), Do: s.palette}}
	for _, b := range s.menuActions() {
		items = append(items, b.Item())
	}
	s.Win.Menu(320, items...)
}
