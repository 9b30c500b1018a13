package shell

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// aBreak is how long a campaign lies untouched before the GM may need reminding of it.
const aBreak = 8 * time.Hour

// Greet says where play left off, if the campaign hasn't been changed for a while.
func (s *Shell) Greet() {
	if info, err := os.Stat(s.Path()); err == nil && time.Since(info.ModTime()) > aBreak && slices.ContainsFunc(s.Campaign().Parties, func(p *model.Party) bool { return p.Now > 0 }) {
		s.leftOff()
	}
}

// leftOff shows the last recap, the pinned notes, what is coming, and where each party is.
func (s *Shell) leftOff() {
	const mostNotes = 30
	pinned, err := s.Sight().Journal(app.Query{Pinned: true, Newest: true, Limit: mostNotes})
	s.Report(err)
	c := s.Campaign()
	section := func(title string, lines []w.Node) w.Node {
		return w.If(len(lines) > 0, w.Column(w.Heading(title).Wrap()).Gap(4).Add(lines...))
	}
	title, recap := lastRecap(c)
	coming := s.coming()
	layer := &w.Layer{Width: 640}
	layer.Confirm = layer.Close
	layer.View = func() w.Node {
		return w.Frame("Where we left off", c.Name, w.Column(
			section(title, recap),
			section("Pinned notes", w.Each(pinned, func(e app.Entry) w.Node { return w.Row(s.Said(e, w.Text(e.Sentence).Wrap())) })),
			section("Coming", coming),
			section("Where everyone is", w.Each(c.Parties, func(p *model.Party) w.Node { return whereabouts(model.Scene{Campaign: c, Party: p}) })),
		).Gap(14), w.Primary("Play on · Enter", layer.Close))
	}
	s.Win.Dialog(layer)
}

func lastRecap(c *model.Campaign) (title string, lines []w.Node) {
	for _, session := range slices.Backward(c.Sessions) {
		if session.Recap != "" {
			return strings.TrimSuffix(fmt.Sprintf("Session %d: %s", session.Number, session.Title), ": "), []w.Node{w.Text(session.Recap).Wrap()}
		}
	}
	return "", nil
}

// coming is the next few events for the party in hand.
func (s *Shell) coming() []w.Node {
	type due struct {
		*model.Event
		model.Occurrence
	}
	var list []due
	c, p := s.Campaign(), s.Scene().Party
	for i := range c.Events {
		if o, ok := c.Due(&c.Events[i], p); ok && c.Events[i].Concerns(p.ID) {
			list = append(list, due{&c.Events[i], o})
		}
	}
	slices.SortStableFunc(list, func(a, b due) int { return cmp.Compare(a.At, b.At) })
	return w.Each(list[:min(len(list), 5)], func(e due) w.Node {
		when := "Today"
		if days := e.At.Day() - p.Now.Day(); days > 0 {
			when = "In " + form.Plural(days, "day")
		}
		return w.Row(w.Row(w.Small(when).Size(13)).Size(90, 0), w.If(e.Secret, w.Icon("eye-off", 14, theme.Muted)), w.Text(e.Title).Wrap()).Gap(6)
	})
}

func whereabouts(s model.Scene) w.Node {
	c, p := s.Campaign, s.Party
	where := fmt.Sprintf("%s. %s, %s.", s.Place().Name, c.Calendar.Format(c.Date(p.Now)), p.Now.Clock())
	overview := s.Overview()
	if way := overview.Progress; way != nil {
		where += " " + strings.TrimSuffix(way.Title+": "+way.Left, ": ") + "."
	}
	for _, store := range overview.Stores {
		if store.Lasts() != "" {
			where += " " + form.Capital(store.Serves) + ": " + store.Lasts() + "."
		}
	}
	where += " Purse: " + c.Money(p.Stock.Coins) + "."
	var present, benched []string
	for _, ch := range p.Members {
		if ch.Active() {
			present = append(present, ch.Name)
		} else if ch.Benched && !ch.Dead && !ch.Retired {
			benched = append(benched, ch.Name)
		}
	}
	who := form.And(present)
	if len(benched) > 0 {
		who += " · benched: " + form.And(benched)
	}
	return w.Column(w.Row(w.If(c.Conceals(p), w.Icon("eye-off", 14, theme.Muted)), w.Text(p.Name).Bold().Wrap()).Gap(5), w.Text(where).Size(13).Wrap(), w.Small(who).Wrap())
}
