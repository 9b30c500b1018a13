package watch

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/encounter"
	"bivouac/model/procedure/light"
	"bivouac/model/words"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// turns is the sheet's side for dungeon turns.
type turns struct {
	sheet   *plan.Sheet
	at      moment // that the sheet is for
	endings desk.Memo[model.ID, w.Node]
	fresh   desk.Memo[moment, *plan.Sheet]
}

type moment struct {
	party model.ID
	now   model.Time
}

func (s *Sheet) nextTurn() {
	s.SetTurns(true)
	s.play()
}

func (s *Sheet) mode(label string, turns bool) w.Node {
	return w.Pick("", label, s.InTurns() == turns, func() { s.SetTurns(turns) }).Size(0, 24).Pad(0, 7)
}

// turnSheet is the coming turn's. A die that is typed for it lasts through other actions.
func (s *Sheet) turnSheet() *plan.Sheet {
	t, now := &s.turns, moment{s.Scene().Party.ID, s.Scene().Party.Now}
	return t.fresh.Get(s.Desk, now, func() (*plan.Sheet, error) {
		if t.sheet == nil || t.at != now {
			t.sheet, t.at = s.NewSheet(&light.Turns{}), now
		}
		t.sheet.Request().Overrule = false
		t.sheet.Update()
		return t.sheet, nil
	})
}

func (s *Sheet) turnFace(sheet *plan.Sheet) face {
	scene := s.Scene()
	p, length := scene.Party, light.Of(scene.Campaign.Spec()).Turn
	f := face{title: fmt.Sprint("Turn ", p.Turns+1), button: "Next turn", name: "Next turn", caption: "The watch ends at " + scene.Campaign.Watches().End(p.Now).Clock() + "."}
	f.glyphs = []w.Node{w.Row(s.mode("Watches", false), s.mode("Turns", true)).Gap(4).Group()}
	if p.Turns > 0 {
		f.caption = (model.Time(p.Turns) * length).Span() + " in turns. " + f.caption
	}
	f.cards = w.Column(s.events(s.Seen(sheet))).Gap(6).Add(s.lights()...).Add(forms.Questions(s.Desk, sheet, forms.DieNote, nil)...).Add(s.turnActions(), s.turns.endings.Get(s.Desk, p.ID, func() (w.Node, error) { return s.runningOut(length), nil }))
	f.preview = forms.Preview(s.Desk, sheet, "")
	return f
}

func (s *Sheet) lights() (cards []w.Node) {
	scene := s.Scene()
	for _, l := range light.Borne(scene) {
		do, label, left := "douse", "Put out", max(l.Left, l.Ends-scene.Party.Now, 0)
		lasts, more := cmp.Or(l.Lasts(scene.Party.Now), "burning"), "There are no more."
		if l.Left > 0 {
			do, label, lasts = "light", "Light", "out"
		} else if l.Renew {
			lasts = "the next is lit"
		}
		if l.Spares > 0 {
			more = words.Count(l.Spares, l.Fuel) + " more to hand"
		}
		if l.Spares > 0 && l.Length > 0 {
			more += ": light until " + (scene.Party.Now + left + model.Time(l.Spares)*l.Length).Clock() + "."
		}
		title := l.Bearer.Name + "'s " + l.Name
		button := w.Quiet("", label, func() { forms.Attempt(s.Desk, forms.For(s.Desk, do, l.Bearer, "item", l.Name)) }).Named(label + ": " + title)
		cards = append(cards, w.Card(
			w.Row(w.Icon("flame", 16, theme.AccentInk), w.Row(w.Text(title).Bold()).Grow(), w.Text(lasts).Size(13), button).Gap(6),
			w.If(l.Length > 0, w.Bar(float32(left)/float32(max(1, l.Length)), 6, theme.Accent)), w.If(l.Fuel != "", w.Small(more).Wrap()),
		).Pad(7, 10))
	}
	return cards
}

// turnActions light something, and ask for a check.
func (s *Sheet) turnActions() w.Node {
	scene := s.Scene()
	var own, others []w.Item
	for _, ch := range s.active() {
		for _, source := range light.Of(scene.Campaign.Spec()).AtHand(scene.With(ch)) {
			item := w.Item{Label: "Light " + ch.Name + "'s " + source.Name, Do: func() { forms.Attempt(s.Desk, forms.For(s.Desk, "light", ch, "item", source.Name)) }}
			switch {
			case ch.Kind == model.Animal || scene.Campaign.Rules.Conduct().Helpless(ch) != "":
			case ch.Pack.Held(model.KeyOf(source.Name)) > 0:
				own = append(own, item)
			default:
				item.Label = ch.Name + " lights the " + source.Name
				others = append(others, item)
			}
		}
	}
	items, row := slices.Concat(own, others), w.Flow().Gap(4)
	switch dark := len(light.Borne(scene)) == 0; {
	case dark && len(items) == 0:
		row.Add(w.Row(w.Small("No light, and nothing to light.")).Size(0, 28))
	case dark:
		row.Add(w.Quiet("flame", items[0].Label, items[0].Do))
	}
	if len(items) > 0 {
		row.Add(w.Quiet("", "Light…", func() { s.Win.Menu(300, items...) }))
	}
	if checks, _ := model.ProcedureOf[*encounter.Checks](scene.Campaign.Spec()); checks.Possible(scene) {
		check := forms.For(s.Desk, "check", nil)
		row.Add(w.Quiet("dices", check.Verb.Label, func() { forms.Offer(s.Desk, check) }))
	}
	return row
}

// runningOut lists the conditions that end, and the events that come, within the next watch's length.
func (s *Sheet) runningOut(turn model.Time) w.Node {
	type ending struct {
		at   model.Time
		name string
		who  []string
	}
	var endings []ending
	c, p := s.Campaign(), s.Scene().Party
	soon := model.Period{From: p.Now, To: p.Now + c.Watches().Length() + 1}
	for ch := range p.Active() {
		for _, condition := range ch.Conditions {
			if i := slices.IndexFunc(endings, func(e ending) bool { return e.at == condition.Ends && e.name == condition.Name }); i >= 0 {
				endings[i].who = append(endings[i].who, ch.Name)
			} else if condition.Ends > 0 && soon.Holds(condition.Ends) {
				endings = append(endings, ending{condition.Ends, condition.Name, []string{ch.Name}})
			}
		}
	}
	for i := range c.Events {
		if due, ok := c.Due(&c.Events[i], p); ok && due.At < soon.To && c.Events[i].Concerns(p.ID) {
			endings = append(endings, ending{at: due.At, name: c.Events[i].Title})
		}
	}
	slices.SortStableFunc(endings, func(a, b ending) int { return cmp.Compare(a.at, b.at) })
	return w.If(len(endings) > 0, w.Card(w.Text("Running out").Bold()).Gap(2).Pad(7, 10).Add(w.Each(endings, func(e ending) w.Node {
		if len(e.who) > 0 {
			e.name += ", on " + form.And(e.who)
		}
		left := "now"
		if e.at > p.Now {
			left = form.Plural(int((e.at-p.Now+turn-1)/turn), "turn")
		}
		return w.Row(w.Column(w.Text(e.name).Size(13).Wrap()).Grow(), w.Small(left))
	})...))
}
