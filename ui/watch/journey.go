package watch

import (
	"slices"

	"bivouac/model"
	"bivouac/model/procedure/journey"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// travelKey plays on until something needs the GM.
var travelKey = PlayKey.Shifted()

const destinationKey = "Destination"

// progress is how far along the party is, with what else it could do about that.
func (s *Sheet) progress(p *model.Progress) w.Node {
	var items []w.Item
	for _, offer := range p.Offers {
		items = append(items, w.Item{Label: offer.Label, Icon: offer.Icon, Do: func() { forms.Take(s.Desk, offer, nil) }})
	}
	resting := !slices.ContainsFunc(s.active(), func(ch *model.Character) bool { return !s.Actor(ch).Is.Rests })
	if p.Left == "" {
		return w.Card(w.Text(p.Title).Bold()).Pad(7, 10)
	}
	return w.Card(
		w.Row(w.Row(w.Text(p.Title).Bold().Wrap()).Grow(), w.Text(p.Left).Size(13), w.Glyph("ellipsis", "Change the journey", func() { s.Win.Menu(240, items...) }).Size(22, 22)).Gap(6),
		w.Bar(float32(p.Done), 6, theme.Accent), w.If(!resting, w.Small(p.Detail).Wrap()),
	).Gap(4).Pad(5, 10)
}

// destination takes a journey as one typed line. It is offered where a party is likely to set out.
func (s *Sheet) destination() w.Node {
	draft := desk.DraftOf[string](s.State, destinationKey, s.Scene().Party.ID)
	text, _ := draft.Take()
	travelling := slices.ContainsFunc(s.active(), func(ch *model.Character) bool { return s.Actor(ch).Is.Moves })
	poised := len(s.active()) > 0 && (s.Scene().InSettlement() || len(journey.Routes(s.Campaign())) > 0)
	return w.If(travelling || poised || text != "", w.Input{
		Key: destinationKey, Text: text, Hint: "To the tower: 3 forest, 2 hills by road", Changed: func(text string) { draft.Put(text, text != "") },
		Submitted: func() {
			f := forms.For(s.Desk, "set-out", nil, "to", text)
			f.Confirm, f.Done = "Set out", draft.Discard
			s.Win.Canvas().Unfocus()
			forms.Offer(s.Desk, f)
		},
	})
}

func (s *Sheet) setOut() {
	f := forms.For(s.Desk, "set-out", nil)
	f.Confirm = "Set out"
	forms.Offer(s.Desk, f)
}

// onward plays on, or else asks where to.
func (s *Sheet) onward() {
	p := s.Scene().Overview().Progress
	if p == nil {
		s.setOut()
		return
	}
	// What has been set for this watch mustn't be passed over for the standing orders.
	if s.SetTurns(false); s.Planned() {
		s.play()
		return
	}
	forms.Attempt(s.Desk, forms.For(s.Desk, p.Onward.Do, nil))
}
