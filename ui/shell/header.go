package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// header is what is always in sight: the date, the watch, the stores and undo.
func (s *Shell) header() w.Node {
	scene := s.Scene()
	c, p := scene.Campaign, scene.Party
	where := fmt.Sprintf("· day %d · %s", p.Now.Day(), scene.Place().Name)
	size, gap, pad := float32(25), float32(16), float32(14)
	if s.cramped() {
		size, gap, pad = 19, 10, 4
	}
	date := w.Column(
		w.Row(w.Row(w.If(c.Conceals(p), w.Icon("eye-off", 12, theme.Muted)), w.Small(p.Name), w.Icon("chevron-down", 12, theme.Muted)).Gap(3).Widest(170).Round(4).Named("Party").Tap(s.parties), w.Small(where)).Gap(4),
		w.Title(c.Calendar.Format(c.Date(p.Now)), size),
	).Widest(s.Win.Room().Width / 4)
	buttons := float32(220) // the least that they need; it is the stores that give way
	if s.narrow() {
		buttons = 126
	}
	return w.Row(
		w.Row(date, s.watches(scene), s.stores(scene).Gap(gap/4)).Gap(gap).Widest(s.Win.Room().Width-buttons-3*gap),
		w.Row(s.undoRedo()...).Gap(4).Along(w.End).Grow(),
	).Gap(gap).Pad(pad, gap).Fill(theme.Panel)
}

// watches shows the day's watches. Only the current one is named if they are many.
func (s *Shell) watches(scene model.Scene) w.Node {
	watches := scene.Campaign.Watches()
	now, row := watches.Index(scene.Party.Now), w.Row().Gap(3)
	crowded := len(scene.Overview().Readings) > 0
	for i, name := range watches {
		icon, label := desk.WatchIcon(watches, i), w.Text(form.Capital(name))
		switch {
		case i == now:
			row.Add(w.Row(w.Icon(icon, 17, theme.OnAccent), w.Column(label.Bold().In(theme.OnAccent), w.Small(scene.Party.Now.Clock()).Size(11).In(theme.OnAccent)).Gap(0)).Gap(6).Pad(0, 12).Size(0, 37).Round(6).Fill(theme.Accent))
		case s.cramped() || len(watches) > 6 || crowded:
		case len(watches) > 3:
			row.Add(w.Row(w.Icon(icon, 17, theme.Muted)).Along(w.Centre).Size(31, 37).Round(6).Fill(theme.Card))
		default:
			row.Add(w.Row(w.Icon(icon, 17, theme.Muted), label.In(theme.Muted)).Gap(6).Pad(0, 8).Size(0, 37).Round(6).Fill(theme.Card))
		}
	}
	return row
}

func (s *Shell) stores(scene model.Scene) *w.Box {
	figure := func(label, value, remark string, ink theme.Colour, item string) w.Node {
		return w.Figure(label, value, remark, ink).Pad(2, 6).Round(6).Tap(func() { forms.Holding(s.Desk, nil, item) })
	}
	row, overview := w.Row(), scene.Overview()
	for _, r := range overview.Readings {
		value := w.Row(w.Icon(r.Icon, 19, theme.Ink), w.If(!s.narrow(), w.Text(r.Value).Bold()), w.If(r.Remark != "", w.Text(r.Remark).Size(13).In(theme.Bad))).Gap(6).Size(0, 26)
		row.Add(w.Column(w.Small(r.Label), value).Gap(0).Pad(2, 6).Round(6).Widest(190).Named(r.Label).Tap(func() { forms.Offer(s.Desk, forms.For(s.Desk, r.Do, nil)) }))
	}
	for _, store := range overview.Stores {
		ink := theme.Ink
		if store.Short() {
			ink = theme.Bad
		}
		row.Add(figure(form.Capital(store.Serves), strconv.Itoa(store.N), store.Lasts(), ink, string(store.Item)))
	}
	purse, label := scene.Party.Stock.Coins, "Purse"
	if all := scene.Party.Wealth(); all != purse && !s.narrow() {
		label += " · " + scene.Campaign.Money(all) + " in all"
	}
	return row.Add(figure(label, scene.Campaign.Money(purse), "", theme.Ink, ""))
}

func (s *Shell) undoRedo() []w.Node {
	undo, redo := s.Labels()
	named := func(verb, label string) string {
		return strings.TrimSpace(verb + " " + label)
	}
	back, forth := w.Button("undo-2", named("Undo", undo), s.Undo), w.Button("redo-2", "", s.Redo)
	if undo == "" {
		back = w.Dimmed("undo-2", "Undo", nil)
	}
	if redo == "" {
		forth = w.Dimmed("redo-2", "", nil)
	}
	// Undo grows to the left with its label, so nothing lies there for it to slide under the pointer.
	return []w.Node{back.Named("Undo").Explain(named("Undo", undo)).Yields(), forth.Tip(named("Redo", redo)), s.sessionButton()}
}

func (s *Shell) sessionButton() w.Node {
	icon, label := "play", "Start session"
	if s.Campaign().OpenSession() > 0 {
		icon, label = "square", "End session"
	}
	if s.narrow() {
		return w.Quiet(icon, "", s.toggleSession).Size(0, 34).Tip(label)
	}
	return w.Quiet(icon, label, s.toggleSession).Size(0, 34)
}

func (s *Shell) toggleSession() {
	open := s.Campaign().OpenSession()
	if open == 0 {
		s.Do(&command.StartSession{})
	} else if s.Do(&command.EndSession{}) {
		s.Say(fmt.Sprintf("Session %d has ended. Its summary is under Share, where it can have a title and a recap.", open))
	}
}

// parties switches party, and offers what can be done with this one.
func (s *Shell) parties() {
	c, current := s.Campaign(), s.Scene().Party
	var items []w.Item
	for _, p := range c.Parties {
		icon, heads, place := "flag", len(slices.Collect(p.Active())), model.Scene{Campaign: c, Party: p}.Place()
		if c.Conceals(p) {
			icon = "eye-off"
		}
		items = append(items, w.Item{
			Label: p.Name, Icon: icon, Checked: p == current, Do: func() { s.Follow(p.ID) },
			Note: fmt.Sprintf("%s · %s · %s", c.Watches().Moment(p.Now), place.Name, form.Plural(heads, "character")),
		})
	}
	session := "Start a game session"
	if c.OpenSession() > 0 {
		session = "End the game session"
	}
	items = append(append(items, w.Item{}), forms.Items(s.Desk, nil, model.OnParty)...)
	s.Win.Menu(360, append(items, w.Item{}, w.Item{Label: session, Do: s.toggleSession})...)
}
