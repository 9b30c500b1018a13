// Package watch is the sheet at the right of the window: what the coming watch
// will do, and every question that it raises.
package watch

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"bivouac/app/plan"
	"bivouac/app/reports"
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
}

// New makes the sheet.
func New(d desk.Desk) *Sheet { return &Sheet{Desk: d} }

// PlayKey plays the watch.
var PlayKey = w.Key(fyne.KeyReturn)

func (s *Sheet) play() {
	_, sheet := s.Plan()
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
		{Label: "Set out for somewhere", Do: s.setOut},
		{Label: "Rest longer, or pass time", Chord: w.Key(fyne.KeyR), Do: s.longer},
		{Label: "Type the first blank die", Chord: w.Key(fyne.KeyT), Do: func() { forms.FocusDie(s.Desk, s.sheet()) }},
		{Label: "Go to the first question", Chord: w.Key(fyne.KeyT).Shifted(), Do: func() { forms.FocusSheet(s.Desk, s.sheet()) }},
		{Label: "Overrule for one character", Chord: w.Key(fyne.KeyU), Do: s.overrule},
	}
	for i, a := range s.Scene().Activities() {
		keys = append(keys, w.Binding{Label: "Everyone: " + string(a), Chord: w.Key(fyne.KeyName(fmt.Sprint(i + 1))).Shifted(), Do: func() { s.AssignEveryone(a) }})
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

func (s *Sheet) sheet() *plan.Sheet {
	_, sheet := s.Plan()
	return sheet
}

func (s *Sheet) longer() { s.Win.Menu(320, forms.Items(s.Desk, nil, model.OnTime)...) }

// Draw draws the sheet. Any notice goes above its button, where it moves nothing that is about to be clicked.
func (s *Sheet) Draw(notice w.Node) w.Node {
	sheet, scene := s.sheet(), s.Scene()
	seen := s.Seen(sheet)
	title, caption := "This watch", w.Small("Nothing changes until you play it.")
	if seen.Err == nil && seen.Label != "watch" && seen.Label != "" {
		title += ": " + seen.Label
	}
	if n := len(seen.Questions); n > 1 {
		caption = w.Small(form.Plural(n, "question") + ". Nothing changes until you play it.")
	}
	if sheet.Raised() != nil {
		caption = w.Small("This needs your answer. Then play again.").In(theme.AccentInk).Bold()
	}
	overview := scene.Overview()
	way, onward := s.destination(), w.Node(nil)
	if p := overview.Progress; p != nil {
		way, onward = s.progress(p), w.Button(p.Onward.Icon, p.Onward.Label, s.onward).Size(0, 40).Pad(0, 10).Round(8)
	}
	cards := w.Column(forms.Refusal(s.Desk, sheet), way, s.settle(overview)).Gap(6).Add(forms.Questions(s.Desk, sheet, s.notes())...).Add(s.prompts()...).Add(s.rulings())
	label := "Play this watch · " + PlayKey.String()
	if onward != nil {
		label = "Play · " + PlayKey.String()
	}
	button := w.Primary(label, s.play)
	if seen.Err != nil {
		button = w.Dimmed("", "Can't be played yet", nil)
	}
	longer := "Longer"
	if s.Win.Room().Width < 1300 || onward != nil {
		longer = ""
	}
	of := fmt.Sprint(scene.Party.ID, scene.Party.Now)
	preview := forms.Preview(s.Desk, sheet, "Nothing but the hours passing.", s.upcoming()...)
	var body w.Node = w.Column(w.Column(w.Scroll(cards).Listing(of)).Share(2.5), w.Scroll(preview).Listing(of)).Gap(6).Packed().Grow()
	if s.Win.Room().Height < 600 { // two panes would both be slivers
		body = w.Scroll(w.Column(cards, preview).Gap(6)).Listing(of)
	}
	return w.Column(
		w.Row(
			w.Column(w.Title(title, 22), caption.Wrap()).Grow(),
			w.Glyph("gavel", "Overrule for one character", s.overrule), w.Glyph("repeat", "Standing orders", func() { forms.Offer(s.Desk, forms.For(s.Desk, "orders", nil)) }),
		).Gap(0).Across(w.Start),
		s.orders(),
		body, notice,
		w.Row(button.Size(0, 40).Pad(0, 6).Round(8).Named("Play this watch").Grow(), onward, w.Button("hourglass", longer, s.longer).Size(0, 40).Pad(0, 10).Round(8).Named("Longer…")).Gap(6),
	).Gap(6).Grow()
}

// settle offers the actions of whoever is keeping time from passing, and the ways on with what is under way.
func (s *Sheet) settle(overview model.Overview) w.Node {
	var buttons []w.Node
	for _, notice := range overview.Notices {
		buttons = append(buttons, w.Text(notice.Text).Size(13).In(desk.Ink(notice.Tone)).Wrap())
	}
	for _, offer := range overview.Offers {
		buttons = append(buttons, w.Button(offer.Icon, offer.Label+"…", func() { forms.Take(s.Desk, offer, nil) }))
	}
	for ch := range s.Scene().Party.Active() {
		if s.Campaign().Rules.Conduct().Unfit(ch) != "" {
			buttons = append(buttons, w.Button("", "See to "+ch.Name+"…", func() { s.Win.Menu(320, forms.Items(s.Desk, ch, model.OnCharacter)...) }))
		}
	}
	return w.If(len(buttons) > 0, w.Column(buttons...).Gap(6))
}

// notes adds the exact odds to each forager's die.
func (s *Sheet) notes() func(model.Question) string {
	scene := s.Scene()
	var foragers []model.ID
	for ch := range scene.Party.Active() {
		if s.Actor(ch).Is.Gathers {
			foragers = append(foragers, ch.ID)
		}
	}
	known := s.odds.Get(s.Desk, fmt.Sprint(foragers), func() (map[model.ID]camp.Odds, error) { return map[model.ID]camp.Odds{}, nil })
	return func(q model.Question) string {
		if q.Die.What != camp.ForageDie || q.Key.N > 0 || q.Key.Who == "" {
			return q.Die.Note
		}
		ch := scene.Party.Named(q.Key.Who)
		odds, worked := known[ch.ID]
		if !worked {
			odds, _ = reports.Odds(scene.With(ch), foragers...)
			known[ch.ID] = odds
		}
		return fmt.Sprintf("%.0f%% for food, %.2g rations.", 100*odds.Any, odds.Expected)
	}
}

// upcoming reminds the GM of the events after this watch, to the end of tomorrow.
func (s *Sheet) upcoming() []story.Line {
	scene := s.Scene()
	return s.coming.Get(s.Desk, scene.Party.ID, func() (lines []story.Line, _ error) {
		c, now := scene.Campaign, scene.Party.Now
		for i := range c.Events {
			e := &c.Events[i]
			if !e.Concerns(scene.Party.ID) {
				continue
			}
			for o := range c.Occurrences(e, model.Period{From: c.Watches().End(now), To: model.DayStart(now.Day() + 2)}) {
				when := "Tomorrow"
				if o.At.Day() == now.Day() {
					when = "Later today"
				}
				lines = append(lines, story.Line{Text: when + ": " + e.Title + ".", Tone: model.Routine, Secret: e.Secret})
			}
		}
		return lines, nil
	})
}
