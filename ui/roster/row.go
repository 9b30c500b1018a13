package roster

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// The widths of the columns that every game has.
const (
	nameWidth     = 148
	activityWidth = 118
	leastTags     = 130
)

var statWidths = [...]float32{model.Meter: 126, model.Score: 56, model.Pips: 58, model.Ladder: 120, model.Tally: 58}

// columns are the roster's numbers, as the rule set describes them.
type columns struct {
	name    float32 // its width
	stats   []model.Stat
	tight   bool // there is no room for a column of tags, so they go beneath
	stacked bool // there is no room for one line, so each row takes two
}

func (v *View) columns(example *model.Character) (c columns) {
	need := float32(nameWidth + activityWidth + leastTags + tickWidth + 20)
	for _, stat := range v.Scene().With(example).Display().Stats {
		if !stat.Minor {
			c.stats, need = append(c.stats, stat), need+statWidths[stat.Kind]+4
		}
	}
	c.tight, c.stacked, c.name = v.Width() < need, v.Width() < need-leastTags+30, nameWidth
	if slices.ContainsFunc(v.Scene().Party.Members, func(ch *model.Character) bool { return len(ch.Name) > 18 || len(ch.Role) > 24 }) {
		c.name += max(0, min(220, (v.Width()-need)*0.7))
	}
	return c
}

func (v *View) header(c columns) w.Node {
	if c.stacked {
		return nil
	}
	row := w.Row(w.Row().Size(tickWidth, 0), w.Row(w.Heading("Name")).Size(c.name, 0)).Gap(4).Inset(0, 12, 0, 4)
	for _, stat := range c.stats {
		row.Add(w.Row(w.Heading(stat.Label)).Inset(0, 0, 0, 6).Size(statWidths[stat.Kind], 0))
	}
	return row.Add(w.Row(w.If(!c.tight, w.Heading("Conditions"))).Grow(), w.If(!v.InTurns(), w.Row(w.Heading("This watch")).Size(activityWidth, 0)))
}

func (v *View) row(ch *model.Character, c columns) w.Node {
	display, open := v.Scene().With(ch).Display(), ch.ID == v.selected
	ink := theme.Ink
	if !ch.Active() {
		ink = theme.Muted
	}
	size := float32(19)
	if utf8.RuneCountInString(ch.Name) > 15 && !c.stacked {
		size = 16
	}
	name := w.Column(
		w.Row(w.If(ch.Secret, w.Icon("eye-off", 14, theme.Muted)), w.Title(ch.Name, size).In(ink).Wrap()).Gap(4), w.If(subtitle(ch, display) != "", w.Small(subtitle(ch, display)).Wrap()),
	).Size(c.name, 0)
	var stats []w.Node
	for _, stat := range display.Stats {
		if !stat.Minor {
			stats = append(stats, v.stat(ch, stat, c.stacked))
		}
	}
	tick := tickBox(v.ticks[ch.ID], "Select "+ch.Name, func() { v.tick(ch) })
	tags, line := v.tags(ch, display), w.Row(tick, name).Gap(4).Size(0, 46).Add(stats...)
	switch {
	case c.stacked:
		line = w.Column(w.Row(tick, name.Size(0, 0).Grow(), v.activity(ch)), w.Flow(stats...).Gap(2).Add(tags)).Gap(4)
	case v.crowded(display), c.tight && len(display.Tags) > 0:
		line = w.Column(line.Add(w.Spacer(), v.activity(ch)), tags.Inset(0, 0, 4, tickWidth+4))
	default:
		line.Add(tags.Grow(), v.activity(ch))
	}
	card := w.Column(line).Gap(6).Inset(4, 12, 4, 4).Round(8).Fill(theme.Panel).Named(ch.Name).Target(ch.Name).Tap(func() {
		switch {
		case w.Held(fyne.KeyModifierShift | fyne.KeyModifierShortcutDefault):
			v.tick(ch)
		case open:
			v.selected = model.ID{}
		default:
			v.selected = ch.ID
		}
	})
	if open {
		card.Add(v.details(ch, display))
	}
	if open || v.ticks[ch.ID] {
		card.Stroke(theme.Accent)
	}
	return card
}

// crowded reports whether the tags are too many, or too long, for their column.
func (v *View) crowded(display model.Display) bool {
	shown := 0
	for _, tag := range display.Tags {
		shown += 1 + 2*(len(tag.String())/32)
	}
	return shown > 2
}

func subtitle(ch *model.Character, display model.Display) string {
	var parts []string
	if ch.Role != "" {
		parts = append(parts, ch.Role)
	} else if ch.Kind != model.Person {
		parts = append(parts, form.Capital(string(ch.Kind)))
	}
	if ch.Player != "" {
		parts = append(parts, ch.Player)
	}
	return strings.Join(append(parts, display.Asides...), " · ")
}

func (v *View) tags(ch *model.Character, display model.Display) *w.Box {
	tags := w.Flow().Gap(4)
	for _, tag := range display.Tags {
		ground, ink, icon := theme.Raised, theme.Ink, tag.Icon
		if icon != "" {
			ground, ink = theme.Ask, theme.AccentInk
		}
		switch tag.Tone {
		case model.Bad:
			ground, ink = theme.BadGround, theme.Bad
		case model.Good:
			ground, ink = theme.GoodGround, theme.Good
		}
		if tag.Secret {
			icon = "eye-off"
		}
		tags.Add(w.Tag(icon, tag.String(), ground, ink).Tap(func() { v.explainTag(ch, tag) }))
	}
	if ch.Active() {
		tags.Add(w.Glyph("plus", "Add a condition to "+ch.Name, func() { forms.Offer(v.Desk, forms.For(v.Desk, "condition", ch)) }).Size(22, 22))
	}
	return tags
}

func (v *View) explainTag(ch *model.Character, tag model.Tag) {
	layer := &w.Layer{Width: 320}
	layer.View = func() w.Node {
		return w.Column(w.Title(tag.String(), 18).Wrap(), w.Text(tag.About).Size(13).Wrap(), w.Flow(w.Each(tag.Offers, func(offer model.Offer) w.Node {
			return w.Button("", offer.Label, func() {
				layer.Close()
				forms.Take(v.Desk, offer, ch)
			})
		})...)).Gap(8).Pad(12, 14)
	}
	v.Win.Popover(layer)
}

func (v *View) activity(ch *model.Character) w.Node {
	if !ch.Active() && absence(ch) == "benched" {
		return w.Quiet("", "Call back", func() { forms.Attempt(v.Desk, forms.For(v.Desk, "bench", ch, "back", "true")) }).Size(activityWidth, 32).Named("Call back " + ch.Name)
	}
	if !ch.Active() {
		state := "Retired"
		if ch.Dead {
			state = "Dead"
		}
		return w.Row(w.Text(state).In(theme.Muted)).Size(activityWidth, 0).Inset(0, 0, 0, 10)
	}
	if v.InTurns() {
		return nil
	}
	actor := v.Actor(ch)
	button := w.Dropdown(v.ActivityIcon(actor.Activity), form.Capital(string(actor.Activity)), func() { v.activities(ch) })
	if button.Size(activityWidth, 32).Named(ch.Name + "'s activity"); actor.Forced != "" {
		return w.Column(button.Stroke(theme.Bad), w.Small("Forced").In(theme.Bad).Size(11)).Across(w.Centre)
	}
	return button
}

func (v *View) activities(who ...*model.Character) {
	ch := who[0]
	scene := v.Scene().With(ch)
	items := []w.Item{{Label: form.And(forms.Names(who)) + ", this watch"}}
	for _, a := range scene.Activities() {
		why := form.Capital(scene.Barred(a))
		items = append(items, w.Item{
			Label: form.Capital(string(a)), Icon: v.ActivityIcon(a), Checked: a == v.Actor(ch).Activity, Note: why, Dim: why != "",
			Do: func() { v.Assign(func(*model.Character) model.Activity { return a }, who...) },
		})
	}
	items = append(items, w.Item{}, w.Item{Label: "Guard rota…", Icon: "shield", Do: func() { forms.Offer(v.Desk, forms.For(v.Desk, "rota", nil)) }})
	if len(who) == 1 {
		items = append(items, w.Item{Label: "Options and rulings…", Icon: "gavel", Do: func() { forms.Options(v.Desk, ch.ID) }})
	}
	v.Win.Menu(250, append(items, w.Item{Label: "Standing orders…", Icon: "repeat", Do: func() { forms.Offer(v.Desk, forms.ForEach(v.Desk, "orders", who)) }})...)
}
