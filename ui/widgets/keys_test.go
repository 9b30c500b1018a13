package widgets_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"bivouac/ui/uitest"
	w "bivouac/ui/widgets"
)

func TestAKeyWithoutCtrlActsOnceOnAnyLayout(t *testing.T) {
	const unknown = fyne.KeyUnknown
	for name, c := range map[string]struct {
		named, place fyne.KeyName // by Fyne, and on a US keyboard
		types        rune
		bound, acts  string
	}{
		"US +, which is Shift and =":    {"=", unknown, '+', "+=", "="},
		"Russian W":                     {unknown, "W", 'ц', "WY", "W"},
		"Russian [":                     {unknown, "[", 'х', "[]", "["},
		"German Y":                      {"Y", "Z", 'y', "YZ", "Y"},
		"German Z, where a US Y is":     {"Z", "Y", 'z', "Y", ""},
		"German + where ] is bound":     {"+", "]", '+', "[]", "]"},
		"German + where both are bound": {"+", "]", '+', "]+", "+"},
		"German AltGr and 9":            {"9", unknown, ']', "]+", "]"},
		"French -, on the 6":            {"6", unknown, '-', "-", "-"},
		"French comma, where a US M is": {",", "M", ',', "M", ""},
	} {
		t.Run(name, func(t *testing.T) {
			acts := ""
			_, win := show(t, func() w.Node { return w.Column() })
			win.USKey = func(int) fyne.KeyName { return c.place }
			win.Keys = func() (keys []w.Binding) {
				for key := range strings.SplitSeq(c.bound, "") {
					keys = append(keys, w.Binding{Chord: w.Bare(fyne.KeyName(key)), Do: func() { acts += key }})
				}
				return keys
			}
			win.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: c.named})
			win.Canvas().OnTypedRune()(c.types)
			want(t, "what acted", acts, c.acts)
		})
	}
}

func TestTheKeyThatOpensAFieldIsNotTypedInIt(t *testing.T) {
	var win *w.Window
	var text string
	open := func() {
		text = "Fen"
		win.Dialog(&w.Layer{Width: 300, Focus: "Name", View: func() w.Node { return field("Name", &text) }})
	}
	gm, win := show(t, func() w.Node { return w.Column(w.Button("", "Rename", open)) })
	win.Keys = func() []w.Binding { return []w.Binding{{Chord: w.Bare(fyne.KeyN), Do: open}} }
	gm.Press(w.Bare(fyne.KeyN))
	want(t, "after N", text, "Fen")
	gm.Press(w.Bare(fyne.KeyN))
	want(t, "after another", text, "n")
	gm.Press(uitest.Escape, uitest.Tab, w.Bare(fyne.KeySpace))
	want(t, "after Space on the button", text, "Fen")
}

func TestAFieldKeepsLettersAndUndoButNotOtherShortcuts(t *testing.T) {
	text, acts := "", ""
	gm, win := show(t, func() w.Node { return w.Column(field("Note", &text)) })
	win.Keys = func() (keys []w.Binding) {
		for _, chord := range []w.Chord{w.Bare(fyne.KeyW), uitest.Undo, w.Key(fyne.KeyJ), w.Bare(fyne.KeyF2)} {
			keys = append(keys, w.Binding{Chord: chord, Do: func() { acts += string(chord.Name) + " " }})
		}
		return keys
	}
	gm.Fill("Note", "a")
	gm.Press(w.Bare(fyne.KeyW))
	want(t, "the text", text, "aw")
	gm.Press(uitest.Undo, w.Key(fyne.KeyJ), w.Bare(fyne.KeyF2), w.Key(fyne.KeyH).Shifted(), uitest.Escape, uitest.Undo)
	want(t, "what acted", acts, "J F2 F2 Z ")
}

func TestAGroupIsOneStopForTab(t *testing.T) {
	tab, after := 0, false
	gm, _ := show(t, func() w.Node {
		return w.Column(w.Tabs(&tab, "One", "Two", "Three"), w.Button("", "After", func() { after = true }))
	})
	space := w.Bare(fyne.KeySpace)
	gm.Press(uitest.Tab, w.Bare(fyne.KeyRight), space, uitest.Tab, space)
	want(t, "the tab", tab, 1)
	want(t, "the next stop was pressed", after, true)
}
