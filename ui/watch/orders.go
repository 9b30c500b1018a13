package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// orders sets everyone's activity, and the options that go for everyone.
func (s *Sheet) orders() w.Node {
	scene, active := s.Scene(), s.active()
	row := w.Flow().Gap(4).Group()
	for _, a := range scene.Activities() {
		all := len(active) > 0 && !slices.ContainsFunc(active, func(ch *model.Character) bool {
			return s.Actor(ch).Activity != scene.With(ch).AlongWith(a)
		})
		row.Add(w.Pick("", form.Capital(string(a)), all, func() { s.AssignEveryone(a) }).Pad(0, 7).Named("Everyone: " + string(a)))
	}
	var shared []form.Field
	holders := map[string][]*model.Character{}
	for _, ch := range active {
		for _, f := range s.Options(ch) {
			if f.Offered != model.ForEveryone {
				continue
			}
			if holders[f.Key] = append(holders[f.Key], ch); len(holders[f.Key]) == 1 {
				shared = append(shared, f.Field)
			}
		}
	}
	for _, f := range shared {
		on := !slices.ContainsFunc(holders[f.Key], func(ch *model.Character) bool { return s.Option(ch, f) != "true" })
		row.Add(w.Switch(f.Label, on, func() { s.SetEveryonesOption(f, fmt.Sprint(!on)) }))
	}
	return row
}

// prompts offers, by name, the options that the rules apply only when asked.
func (s *Sheet) prompts() map[string][]w.Node {
	prompts := map[string][]w.Node{}
	for ch := range s.Scene().Party.Active() {
		for _, f := range s.Options(ch) {
			if f.Offered == model.Prompted {
				prompts[ch.Name] = append(prompts[ch.Name], s.prompt(ch, f))
			}
		}
	}
	return prompts
}

// prompt is one of those, as briefly as it goes: its options side by side if they are short, and otherwise in a menu.
func (s *Sheet) prompt(ch *model.Character, f plan.Option) w.Node {
	now, name := s.Option(ch, f.Field), ch.Name+": "+strings.ToLower(f.Label)
	if f.Implied == "" {
		items, label := []w.Item{{Label: name}}, f.Label
		for _, o := range f.Options {
			items = append(items, w.Item{Label: o.Label, Checked: o.Value == now, Do: func() { s.SetOption(f.Field, o.Value, ch) }})
			if o.Value == now && now != "" {
				label += ": " + now
			}
		}
		return w.Pick("", label, now != "", func() { s.Win.Menu(280, items...) }).Size(0, 26).Pad(0, 6).Named(name)
	}
	row := w.Row().Gap(3).Group()
	for _, o := range f.Options {
		if o.Value != "" {
			row.Add(w.Pick("", o.Label, o.Value == cmp.Or(now, f.Implied), func() { s.SetOption(f.Field, o.Value, ch) }).Size(0, 26).Pad(0, 6).Named(name + " " + o.Label))
		}
	}
	return row
}

// rulings lists the options that the GM has set for single characters, each with its way back.
func (s *Sheet) rulings() w.Node {
	watch, _ := s.Plan()
	var rows []w.Node
	for ch := range s.Scene().Party.Active() {
		for _, option := range watch.For(ch).Options {
			f := s.OptionNamed(ch, option.Key)
			if f.Offered == model.Prompted || f.Offered == model.ForEveryone && s.shared(option) {
				continue
			}
			text := strings.NewReplacer("true", "yes", "false", "no").Replace(option.Text)
			rows = append(rows, w.Row(
				w.Row(w.Text(ch.Name+", "+strings.ToLower(cmp.Or(f.Label, option.Key))+": "+text).Size(13).Wrap()).Grow(),
				w.Glyph("x", "Take back "+ch.Name+"'s "+option.Key, func() {
					s.Order(func(_ *model.Character, o *model.Order) { o.Options = form.Without(o.Options, option.Key) }, ch)
				}),
			))
		}
	}
	return w.If(len(rows) > 0, w.Card(w.Text("For this watch only").Bold()).Gap(0).Add(rows...))
}

// shared reports whether everyone who could have an option has it, so that its switch already shows it.
func (s *Sheet) shared(option form.Setting) bool {
	return !slices.ContainsFunc(s.active(), func(ch *model.Character) bool {
		f := s.OptionNamed(ch, option.Key)
		return f.Offered != model.NotOffered && s.Option(ch, f.Field) != option.Text
	})
}

func (s *Sheet) overrule() {
	items := []w.Item{{Label: "Overrule this watch for"}}
	for ch := range s.Scene().Party.Active() {
		items = append(items, w.Item{Label: ch.Name, Icon: s.ActivityIcon(s.Actor(ch).Activity), Do: func() { forms.Options(s.Desk, ch.ID) }})
	}
	s.Win.Menu(280, append(items, w.Item{}, w.Item{Label: "Weather, path and sharing…", Do: func() { forms.Offer(s.Desk, forms.For(s.Desk, "party", nil)) }})...)
}
