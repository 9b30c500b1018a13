package desk

import (
	"strings"

	"bivouac/model/command"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

// NoteKey is the field in which a note is jotted.
const NoteKey = "Jot a note"

// note is a note that is being typed.
type note struct {
	Text   string `json:"text"`
	Public bool   `json:"public,omitempty"`
}

// and runs two notes together. That is public only if both were.
func (n note) and(other note) note {
	switch {
	case n.Text == "":
		return other
	case other.Text == "":
		return n
	}
	return note{Text: strings.TrimSpace(n.Text + " " + other.Text), Public: n.Public && other.Public}
}

// jotting is the note being typed, on whichever page.
type jotting struct {
	note
	// stowed is what was being typed when the secrets were hidden.
	stowed note
	draft  *Draft[note]
}

// resumeJotting takes up the note that was left half typed. Its draft holds the
// stowed part too, so it is filed as typed with the secrets showing.
func (s *State) resumeJotting() jotting {
	n := jotting{draft: DraftOf[note](s, NoteKey)}
	n.draft.key.Discreet = false
	if n.note, _ = n.draft.Take(); s.discreet {
		n.follow(true)
	}
	return n
}

func (n *jotting) set(to note) {
	n.note = to
	all := n.stowed.and(to)
	n.draft.Put(all, all.Text != "")
}

// NoteLine draws a line to jot a note in.
func (d Desk) NoteLine() w.Node {
	n := &d.jotting
	icon, hint := "eye-off", "Jot a note (only you see it)"
	if n.Public {
		icon, hint = "eye", "Jot a note (the players will read it)"
	}
	return w.Row(
		w.Button(icon, "", func() { n.set(note{n.Text, !n.Public}) }).Size(38, 32).Pad(0, 0).Tip("Who reads the note"),
		w.Column(w.Input{Key: NoteKey, Text: n.Text, Hint: hint, Unsaved: n.Text != "", Changed: func(text string) { n.set(note{text, n.Public}) }, Submitted: func() { n.jot(d) }}).Grow(),
	).Gap(6)
}

// follow puts the note away when the secrets are hidden, and brings it back with them.
func (n *jotting) follow(discreet bool) {
	if all := n.stowed.and(n.note); discreet {
		n.stowed, n.note = all, note{}
	} else {
		n.stowed, n.note = note{}, all
	}
}

// jot saves the note, and goes back to secret so that the next one is safe by default.
func (n *jotting) jot(d Desk) {
	text, err := form.ParseProse(n.Text)
	if d.Report(err); text != "" && d.Do(&command.Note{Text: text, Public: n.Public}) {
		n.set(note{})
		d.Win.Canvas().Unfocus()
	}
}
