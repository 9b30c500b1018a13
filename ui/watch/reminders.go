package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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

// settle shows why they can't travel as usual, the procedures' notices, and the ways on with what is under way.
func (s *Sheet) settle(overview model.Overview) w.Node {
	var buttons []w.Node
	for _, ch := range s.active() {
		scene := s.Scene().With(ch)
		usual := scene.Standing(s.Campaign().Watches().Index(scene.Party.Now))
		if why := scene.Barred(usual); why != "" && s.Campaign().Spec().Activity(usual).Moves {
			overview.Notices = append(overview.Notices, model.Notice{Text: form.Capital(why) + ".", Tone: model.Bad})
			break
		}
	}
	for _, notice := range overview.Notices {
		buttons = append(buttons, w.Text(notice.Text).Size(13).In(desk.Ink(notice.Tone)).Wrap())
	}
	for _, offer := range overview.Offers {
		label := offer.Label
		if !offer.Ready {
			label += "…"
		}
		buttons = append(buttons, w.Button(offer.Icon, label, func() { forms.Take(s.Desk, offer, nil) }))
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

// rescue offers what can save whoever is keeping time from passing.
func (s *Sheet) rescue() w.Node {
	for ch := range s.Scene().Party.Active() {
		if s.Campaign().Rules.Conduct().Unfit(ch) != "" {
			return w.Flow(w.Each(forms.Saving(s.Desk, ch), func(item w.Item) w.Node {
				return w.If(!item.Dim, w.Quiet("", item.Label, item.Do).Named(item.Label+": "+ch.Name))
			})...).Gap(4)
		}
	}
	return nil
}

// events shows what the GM wrote for each event that is due.
func (s *Sheet) events(seen plan.Seen) w.Node {
	var cards []w.Node
	for _, f := range seen.Facts {
		if f.Kind != model.Occurred {
			continue
		}
		events := s.Campaign().Events
		i := slices.IndexFunc(events, func(e model.Event) bool { return e.ID == f.About })
		if i < 0 || events[i].Text+events[i].Notes == "" {
			continue
		}
		e := &events[i]
		cards = append(cards, w.Card(
			w.Row(w.If(e.Secret, w.Icon("eye-off", 14, theme.Muted)), w.Text(e.Title).Bold().Wrap()).Gap(5), w.If(e.Text != "", w.Text(e.Text).Size(13).Wrap()),
			w.If(e.Notes != "", w.Row(w.Icon("eye-off", 13, theme.Muted), w.Small(e.Notes).Wrap()).Gap(5)),
		).Pad(7, 10))
	}
	return w.If(len(cards) > 0, w.Column(cards...).Gap(6))
}

// guards lists this watch's shifts, or offers a rota for a night in the wild.
func (s *Sheet) guards(seen plan.Seen) w.Node {
	var shifts []string
	for _, f := range seen.Facts {
		if f.Kind == model.Guarded {
			shifts = append(shifts, f.Who.Name+" "+f.Text)
		}
	}
	sleeping := slices.ContainsFunc(s.active(), func(ch *model.Character) bool { return s.Actor(ch).Is.Sleeps })
	text := cmp.Or(strings.Join(shifts, " · "), "Nobody keeps guard")
	return w.If(len(shifts) > 0 || sleeping && !s.Scene().InSettlement(), w.Row(w.Icon("shield", 15, theme.Muted), w.Small(text).Wrap()).Gap(6).Pad(3, 6).Round(6).
		Named("Guard rota").Tap(func() { forms.Offer(s.Desk, forms.For(s.Desk, "rota", nil)) }))
}
