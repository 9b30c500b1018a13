package desk

import (
	"strings"

	"bivouac/model/command"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

// NoteKey is the field in which a note is jotted.
const NoteKey = "Jot a note"

// jotting is the note being typed, on whichever page.
type jotting struct {
	text   string
	public bool
	// stowed is the secret note that was being typed when the secrets were hidden.
	stowed string
}

// NoteLine draws a line to jot a note in.
func (d Desk) NoteLine() w.Node {
	n := &d.jotting
	icon, hint := "eye-off", "Jot a note (only you see it)"
	if n.public {
		icon, hint = "eye", "Jot a note (the players will read it)"
	}
	return w.Row(
		w.Button(icon, "", func() { n.public = !n.public }).Size(38, 32).Pad(0, 0).Tip("Who reads the note"),
		w.Column(w.Input{Key: NoteKey, Text: n.text, Hint: hint, Unsaved: n.text != "", Changed: func(text string) { n.text = text }, Submitted: func() { n.jot(d) }}).Grow(),
	).Gap(6)
}

// follow puts a secret note away when the secrets are hidden, and brings it back with them.
func (n *jotting) follow(discreet bool) {
	switch {
	case discreet && !n.public:
		n.stowed, n.text = n.text, ""
	case !discreet && n.stowed != "":
		n.stowed, n.text, n.public = "", strings.TrimSpace(n.stowed+" "+n.text), false
	}
}

// jot saves the note, and goes back to secret so that the next one is safe by default.
func (n *jotting) jot(d Desk) {
	text, err := form.ParseProse(n.text)
	if d.Report(err); text != "" && d.Do(&command.Note{Text: text, Public: n.public}) {
		n.text, n.public = "", false
		d.Win.Canvas().Unfocus()
	}
}
