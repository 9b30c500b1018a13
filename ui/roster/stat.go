package roster

import (
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func figure(n int, ink theme.Colour) w.Label { return w.Text(strconv.Itoa(n)).Size(17).Bold().In(ink) }

// stat draws a number. Pressing it explains it and lets it be changed.
func (v *View) stat(ch *model.Character, stat model.Stat, labelled bool) w.Node {
	var face w.Node
	switch stat.Kind {
	case model.Meter:
		fraction := float32(stat.Now) / float32(max(1, stat.Max, stat.Usual))
		usual := w.If(stat.Usual > stat.Max, w.Small("of "+strconv.Itoa(stat.Usual)).In(theme.Bad))
		face = w.Column(w.Row(figure(stat.Now, theme.Ink).Size(14), w.Text("/ "+strconv.Itoa(stat.Max)).In(theme.Muted), usual).Gap(4),
			w.Bar(fraction, 6, w.Level(fraction))).Gap(2).Inset(0, 6, 2, 0)
	case model.Score:
		ink := theme.Ink
		if stat.Now < stat.Max {
			ink = theme.Bad
		} else if stat.Now > stat.Max {
			ink = theme.Good
		}
		face = w.Row(figure(stat.Now, ink), w.If(stat.Now != stat.Max, w.Row(w.Small("/"+strconv.Itoa(stat.Max))).Inset(3, 0, 0, 0))).Gap(0)
	case model.Pips:
		if face = pips(stat, 12, theme.Violet); stat.Max > 3 {
			face = w.Row(figure(stat.Now, theme.Violet), w.Small("/"+strconv.Itoa(stat.Max))).Gap(0)
		}
	case model.Ladder:
		ink := theme.Ink
		if stat.Now*2 > stat.Max {
			ink = theme.Bad
		}
		face = w.Column(w.Text(stat.Step).Bold().In(ink), w.If(stat.Max < 9, pips(stat, 8, w.Level(0.66-0.66*float32(stat.Now)/float32(stat.Max))))).Gap(2)
	case model.Tally:
		if face = figure(stat.Now, theme.Ink); stat.Now == 0 {
			face = w.Text("0").In(theme.Muted)
		}
	}
	return w.Column(w.If(labelled, w.Heading(stat.Label)), w.Column(face).Along(w.Centre).Size(0, 26), w.If(stat.Aside != "", w.Small(stat.Aside).Size(11).In(theme.Bad))).Along(w.Centre).Inset(0, 0, 0, 6).Size(statWidths[stat.Kind], 42).Round(6).
		Named(ch.Name + "'s " + stat.Label).Tap(func() { v.explain(ch, stat) })
}

func pips(stat model.Stat, size float32, colour theme.Colour) w.Node {
	row := w.Row().Gap(4)
	for i := range stat.Max {
		row.Add(w.Dot(size, i < stat.Now, colour))
	}
	return row
}

// explain says how a number came to be, and takes a new one.
func (v *View) explain(ch *model.Character, stat model.Stat) {
	var amount, reason string
	told := false
	layer := &w.Layer{Width: 340, Focus: "Amount"}
	draft := desk.DraftOf[[]string](v.State, "stat", ch.Ref(), stat.Key)
	send := func(do, key string) func() {
		return func() {
			if draft.Discard(); amount != "" {
				f := forms.For(v.Desk, do, ch, key, amount)
				f.Reason, f.Told = reason, told
				forms.Attempt(v.Desk, f)
			}
		}
	}
	hint, buttons := "A new value, or -1, +2", []w.Node{w.Primary("Set · Enter", send("edit", stat.Key))}
	if layer.Confirm = send("edit", stat.Key); stat.Kind == model.Meter && !stat.Minor && ch.Active() {
		buttons = []w.Node{w.Button("", "Set", layer.Confirm), w.Button("", "Heal", send("heal", "amount"))}
		layer.Confirm = func() {
			plain, signed := form.Sign(amount)
			do := "damage"
			if signed {
				if amount = plain[1:]; plain[0] == '+' {
					do = "heal"
				}
			}
			send(do, "amount")()
		}
		hint, buttons = "Damage (4, d6), or +3 to heal", append(buttons, w.Primary("Damage · Enter", layer.Confirm))
	}
	layer.View = func() w.Node {
		card := w.Column(
			w.Column(w.Small(ch.Name), w.Title(stat.String(), 20)),
			w.If(len(stat.Causes()) > 0, w.Scroll(w.Column(w.Each(stat.Causes(), func(cause string) w.Node { return w.Text(cause).Size(13).Wrap() })...))),
			w.If(stat.About != "", w.Text(stat.About).Size(13).Wrap()),
			w.If(stat.Cure != "", w.Text("What restores it: "+stat.Cure+".").Size(13).In(theme.Muted).Wrap()),
		).Gap(8).Pad(12, 14).Grow()
		if stat.Key == "" {
			return card
		}
		return card.Add(
			w.Input{Key: "Amount", Text: amount, Hint: hint, Changed: func(text string) { amount = text }},
			w.Input{Key: "Reason", Text: reason, Hint: "A reason (optional)", Changed: func(text string) { reason = text }},
			w.If(reason != "", w.Switch(forms.PublicReason, told, func() { told = !told })),
			w.Flow(buttons...).Along(w.End),
		)
	}
	desk.KeepTexts(draft, layer, func() { v.explain(ch, stat) }, &amount, &reason)
	v.Win.Popover(layer)
}
