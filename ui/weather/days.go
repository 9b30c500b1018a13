package weather

import (
	"slices"

	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/model/procedure/weather"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

const (
	shownDays = 14
	leastDay  = 96 // the narrowest card
)

func (v *View) day(in int) int { return v.Scene().Party.Now.Day() + in }

func (v *View) date(in int) calendar.Day { return v.Campaign().Date(model.DayStart(v.day(in))) }

// outlook is a day's weather. The players' campaign has the seed too, so it mustn't be looked ahead in.
func (v *View) outlook(in int) (kind weather.Kind, stored bool) {
	if v.Discreet() && weather.Stored(v.Campaign(), v.day(in)) == "" {
		return weather.Kind{}, false
	}
	return v.weather().Foresee(v.Campaign(), v.day(in))
}

func (v *View) days() w.Node {
	columns := max(1, min(shownDays/2, int(v.Width()/leastDay)))
	grid := w.Column().Gap(4)
	for first := 0; first < shownDays; first += columns {
		row := w.Row().Gap(4).Across(w.Stretch)
		for i := first; i < first+columns; i++ {
			if i < shownDays {
				row.Add(v.card(v.ahead + i))
			} else {
				row.Add(w.Spacer())
			}
		}
		grid.Add(row)
	}
	key := "A stored day was played or set, and stays. The others are how Bivouac's dice will fall, unless you roll your own. Press a day to set it."
	if v.Discreet() {
		key = "While the secrets are hidden, only the days that the players have reached are shown."
	}
	return grid.Add(w.Small(key).Wrap())
}

func (v *View) card(in int) w.Node {
	kind, stored := v.outlook(in)
	date := v.Campaign().Calendar.Short(v.date(in))
	heading := w.Small(date)
	if in == 0 {
		heading = w.Small("Today").Bold().In(theme.AccentInk)
	}
	card := w.Column(heading).Gap(3).Pad(6, 9).Size(0, 94).Round(8).Grow()
	ink, state := theme.Muted, w.Row(w.Icon("dices", 12, theme.Muted), w.Small("To be rolled").Size(11))
	if card.Stroke(theme.Line); stored {
		ink, state = theme.Ink, w.Row(w.Icon("check", 12, theme.Good), w.Small("Stored").Size(11).In(theme.Good))
		card.Fill(theme.Card)
	}
	if kind.Name == "" {
		card.Add(w.Small("Not yet known").Wrap())
	} else {
		card.Add(w.Row(w.Icon(kind.Icon(), 22, ink), harsh(kind)).Gap(6), w.Text(kind.Name).Bold().In(ink).Wrap(), state.Gap(4))
	}
	return card.Named("Weather of " + date).Tap(func() { v.pick(in) })
}

func harsh(kind weather.Kind) w.Node { return w.If(kind.Harsh, w.Small("harsh").In(theme.Bad)) }

// pick sets one day from a menu.
func (v *View) pick(in int) {
	now, stored := v.outlook(in)
	items := []w.Item{{Label: "Several days from here…", Icon: "calendar-days", Do: func() { v.setRun(in) }}, {}}
	for _, kind := range v.weather().Kinds {
		item := w.Item{Label: kind.Name, Icon: kind.Icon(), Checked: stored && kind.Name == now.Name, Do: func() { v.Do(&weather.Set{Kind: kind.Name, In: in}) }}
		if kind.Harsh {
			item.Key = "harsh"
		}
		items = append(items, item)
	}
	v.Win.Menu(260, items...)
}

// run is the weather's command without its switch.
type run struct{ weather.Set }

func (c *run) Fields(s model.Scene) []form.Field {
	fields := slices.DeleteFunc(c.Set.Fields(s), func(f form.Field) bool { return f.Key == "on" })
	for i := range fields {
		if f := &fields[i]; f.Key == "set" {
			f.Required, f.Options = true, slices.DeleteFunc(f.Options, func(o form.Option) bool { return o.Value == "" })
		}
	}
	return fields
}

func (v *View) setRun(in int) {
	f := forms.For(v.Desk, "weather", nil)
	f.Verb.New = func() model.Command { return &run{weather.Set{In: in}} }
	f.Title, f.Confirm = "Set the weather", "Set"
	forms.Offer(v.Desk, f)
}
