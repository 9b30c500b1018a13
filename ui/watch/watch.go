// Package watch is the sheet at the right of the window: what the coming watch
// will do, and every question that it raises.
package watch

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/app/plan"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Sheet is the view.
type Sheet struct {
	desk.Desk
	odds   desk.Memo[string, map[model.ID]camp.Odds]
	coming desk.Memo[model.ID, []story.Line]
	turns  turns
}

// New makes the sheet.
func New(d desk.Desk) *Sheet { return &Sheet{Desk: d} }

// PlayKey plays the watch.
var PlayKey = w.Key(fyne.KeyReturn)

func (s *Sheet) play() {
	sheet := s.sheet()
	if !forms.Unheeded(s.Desk, sheet) && forms.Play(s.Desk, sheet) {
		s.Win.Canvas().Unfocus()
	}
}

func (s *Sheet) active() []*model.Character { return slices.Collect(s.Scene().Party.Active()) }

// Keys play the watch and set everyone's activity.
func (s *Sheet) Keys() []w.Binding {
	keys := []w.Binding{
		{Label: "Play this watch", Chord: PlayKey, Do: s.play},
		{Label: "Travel on", Chord: travelKey, Do: s.onward},
		{Label: "Play a dungeon turn", Chord: w.Key(fyne.KeyN).Shifted(), Do: s.nextTurn},
		{Label: "Switch between watches and turns", Chord: w.Key(fyne.KeyR).Shifted(), Do: func() { s.SetTurns(!s.InTurns()) }},
		{Label: "Set out for somewhere", Do: s.setOut},
		{Label: "Rest longer, or pass time", Chord: w.Key(fyne.KeyR), Do: s.longer},
		{Label: "Type the first blank die", Chord: w.Key(fyne.KeyT), Do: func() { forms.FocusDie(s.Desk, s.sheet()) }},
		{Label: "Go to the first question", Chord: w.Key(fyne.KeyT).Shifted(), Do: func() { forms.FocusSheet(s.Desk, s.sheet()) }},
		{Label: "Overrule for one character", Chord: w.Key(fyne.KeyU), Do: s.overrule},
	}
	for i, a := range s.Scene().Activities() {
		keys = append(keys, w.Binding{Label: "Everyone: " + string(a), Chord: w.Key(fyne.KeyName(fmt.Sprint(i + 1))).Shifted(), Do: func() {
			s.SetTurns(false)
			s.AssignEveryone(a)
		}})
	}
	for ch := range s.Scene().Party.Active() {
		keys = append(keys, w.Binding{Label: "Overrule: " + ch.Name, Do: func() { forms.Options(s.Desk, ch.ID) }})
		for _, a := range s.Scene().With(ch).Activities() {
			keys = append(keys, w.Binding{Label: ch.Name + ": " + string(a) + " this watch", Do: func() {
				s.Assign(func(*model.Character) model.Activity { return a }, ch)
			}})
		}
	}
	return keys
}

// sheet is the coming watch's or, while the party is taking turns, the coming turn's.
func (s *Sheet) sheet() *plan.Sheet {
	if s.InTurns() {
		return s.turnSheet()
	}
	_, sheet := s.Plan()
	return sheet
}

func (s *Sheet) longer() { s.Win.Menu(320, forms.Items(s.Desk, nil, model.OnTime)...) }

// Draw draws the sheet. Any notice goes above its button, where it moves nothing that is about to be clicked.
func (s *Sheet) Draw(notice w.Node) w.Node {
	sheet, scene := s.sheet(), s.Scene()
	seen, face := s.Seen(sheet), s.watchFace
	if s.InTurns() {
		face = s.turnFace
	}
	f := face(sheet)
	caption := w.Small(f.caption)
	if sheet.Raised() != nil {
		caption = w.Small("This needs your answer. Then play again.").In(theme.AccentInk).Bold()
	}
	button := w.Primary(f.button+" · "+PlayKey.String(), s.play)
	if seen.Err != nil {
		button = w.Dimmed("", "Can't be played yet", nil)
	}
	longer := "Longer"
	if s.Win.Room().Width < 1300 || f.onward != nil {
		longer = ""
	}
	of := fmt.Sprint(scene.Party.ID, scene.Party.Now)
	var body w.Node = w.Column(w.Column(w.Scroll(f.cards).Listing(of)).Share(4), w.Scroll(f.preview).Listing(of)).Gap(6).Packed().Grow()
	if s.Win.Room().Height < 600 { // two panes would both be slivers
		body = w.Scroll(w.Column(f.cards, f.preview).Gap(6)).Listing(of)
	}
	return w.Column(
		w.Column(
			w.Row(w.Row(w.Title(f.title, 22)).Grow()).Add(f.glyphs...).Gap(0),
			w.Row(w.Column(caption.Wrap()).Grow(), w.If(!s.InTurns(), s.mode("Turns", true))).Gap(4),
		),
		f.orders, body, notice, forms.Refusal(s.Desk, sheet), s.rescue(),
		w.Row(button.Size(0, 40).Pad(0, 6).Round(8).Named(f.name).Grow(), f.onward, w.Button("hourglass", longer, s.longer).Size(0, 40).Pad(0, 10).Round(8).Named("Longer…")).Gap(6),
	).Gap(6).Grow()
}

// face is what differs between the sheet of a watch and that of a turn.
type face struct {
	title, caption, button, name   string
	glyphs                         []w.Node
	orders, cards, preview, onward w.Node
}

func (s *Sheet) watchFace(sheet *plan.Sheet) face {
	seen, overview := s.Seen(sheet), s.Scene().Overview()
	f := face{title: "This watch", caption: "Nothing changes until you play it.", button: "Play this watch", name: "Play this watch", orders: s.orders()}
	if seen.Err == nil && seen.Label != "watch" && seen.Label != "" {
		f.title += ": " + seen.Label
	}
	if n := len(seen.Questions); n > 1 {
		f.caption = form.Plural(n, "question") + "."
	}
	way := s.destination()
	if p := overview.Progress; p != nil {
		way, f.onward, f.button = s.progress(p), w.Button(p.Onward.Icon, p.Onward.Label, s.onward).Size(0, 40).Pad(0, 10).Round(8), "Play"
	}
	f.glyphs = []w.Node{
		w.Glyph("gavel", "Overrule for one character", s.overrule), w.Glyph("repeat", "Standing orders", func() { forms.Offer(s.Desk, forms.For(s.Desk, "orders", nil)) }),
	}
	f.cards = w.Column(way, s.settle(overview), s.events(seen)).Gap(6).Add(forms.Questions(s.Desk, sheet, s.notes(), s.prompts())...).Add(s.guards(seen), s.rulings())
	f.preview = forms.Preview(s.Desk, sheet, "Nothing but the hours passing.", s.upcoming()...)
	return f
}
