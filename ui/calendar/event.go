package calendar

import (
	"fmt"
	"slices"
	"strings"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/command"
	"bivouac/model/form"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func (v *View) eventForm(number int, given ...string) forms.Form {
	f := forms.For(v.Desk, "event", nil, given...)
	f.Verb.New = func() model.Command { return &command.SetEvent{Number: number} }
	return f
}

func (v *View) addEvent() {
	given := []string{"date", dateText(v.cal(), v.selected)}
	if v.selected == v.today { // in a watch that is over, the party would never meet it
		given = append(given, "watch", v.Campaign().Watches().Name(v.Scene().Party.Now))
	}
	f := v.eventForm(0, given...)
	f.Title, f.Confirm = "New event", "Add"
	forms.Offer(v.Desk, f)
}

func (v *View) editEvent(e *model.Event) {
	f := v.eventForm(e.Number)
	f.Title, f.Confirm = "Edit the event", "Save"
	f.Buttons = []w.Item{{Label: "Delete", Icon: "trash-2", Do: func() { v.Do(&command.RemoveEvent{Number: e.Number}) }}}
	forms.Offer(v.Desk, f)
}

// particulars words an event's watch, length, repeat, cost and party.
func (v *View) particulars(o occurrence) string {
	c := v.Campaign()
	parts := []string{form.Capital(c.Watches().Name(o.Offset)) + ", " + o.Offset.Clock()}
	switch {
	case o.Days == 1 && o.Offset == 0:
		parts[0] = "All day"
	case o.Days > 1:
		parts[0] = fmt.Sprintf("%s to %s", c.Calendar.Short(o.start), c.Calendar.Short(o.end()))
	}
	if o.Repeat.Unit != calendar.Once {
		parts = append(parts, c.Calendar.Describe(o.Repeat, o.First))
	}
	if o.Cost > 0 {
		parts = append(parts, "costs "+payer(c, o.Event)+c.Money(o.Cost))
	}
	if o.Stops {
		parts = append(parts, "stops an advance")
	}
	if o.Surprise {
		parts = append(parts, "not announced")
	}
	if o.Party != (model.ID{}) {
		parts = append(parts, "only "+c.Party(o.Party).Name)
	}
	return strings.Join(parts, " · ")
}

// payer names who pays an event's cost, where there could be any doubt.
func payer(c *model.Campaign, e *model.Event) string {
	switch p := c.Party(c.Payer(e)); {
	case len(c.Parties) == 1 || e.Party != model.ID{}:
	case e.EachPays:
		return "each party "
	case p.ID == c.Payer(e):
		return p.Name + " "
	}
	return ""
}

func titled(o occurrence, title w.Label) w.Node {
	return w.Row(w.If(o.Secret, w.Icon("eye-off", 14, theme.Muted)), title).Gap(5)
}

func (v *View) eventCard(o occurrence) w.Node {
	text, notes := excerpt(o.Text), excerpt(o.Notes)
	return w.Card(titled(o, w.Text(o.Title).Bold().Wrap()), w.Small(v.particulars(o)).Wrap(), w.If(text != "", w.Text(text).Size(13).Wrap()),
		w.If(notes != "", w.Row(w.Icon("eye-off", 13, theme.Muted), w.Small(notes).Wrap()).Gap(5))).
		Gap(1).Pad(6, 9).Named("Edit " + o.Title).Tap(func() { v.editEvent(o.Event) })
}

func excerpt(text string) string {
	if runes := []rune(text); len(runes) > 240 {
		return string(runes[:240]) + "…"
	}
	return text
}

// coming lists each event once, by the next time that it comes.
func (v *View) coming() w.Node {
	key := fmt.Sprint(v.everyOne, v.search)
	found := v.agenda.Get(v.Desk, key, func() ([]occurrence, error) { return v.findEvents(), nil })
	var list w.Node = w.List{Count: len(found), Gap: 3, Of: key, Row: func(i int) w.Node { return v.eventRow(found[i]) }}
	if len(found) == 0 {
		list = w.Empty("calendar-days", "No event to show", "Add festivals, rent, or what the villain does next. Those that are over are under Every event.",
			w.Primary("Add an event", v.addEvent))
	}
	return w.Column(w.Row(
		w.Column(w.Input{Key: "Find an event", Text: v.search, Hint: "Find an event", Changed: func(text string) { v.search = text }}).Grow(),
		w.Switch("Every event", v.everyOne, func() { v.everyOne = !v.everyOne }),
	), list).Gap(8).Grow()
}

func (v *View) findEvents() (found []occurrence) {
	words, party := strings.Fields(app.Fold(v.search)), v.Scene().Party
	for _, u := range v.almanac().events {
		o, comes := u.on(v.cal(), v.today)
		if next, due := v.Campaign().Due(u.Event, party); o.start > v.today { // the date may have been set back, to before one that has come
			o.start, comes = next.Date, due
		}
		if !comes {
			o.start = o.First
		}
		if !v.everyOne && len(words) == 0 && (!comes || !o.Concerns(party.ID)) {
			continue
		}
		if text := app.Fold(o.Title + " " + o.Text); !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, o)
		}
	}
	slices.SortStableFunc(found, compareOccurrences)
	return found
}

func (v *View) eventRow(o occurrence) w.Node {
	when := v.distance(o.start)
	if o.start < v.today && v.today <= o.end() {
		when = "Under way"
	}
	return w.Row(
		w.Column(w.Text(when).Size(13).Bold(), w.Small(v.cal().Format(o.start))).Share(1),
		w.Column(titled(o, w.Title(o.Title, 17)), w.Small(v.particulars(o))).Share(2),
		w.Glyph("calendar-days", "Show "+o.Title+" in its month", func() { v.selected, v.tab = o.start, monthTab }),
	).Gap(12).Pad(6, 12).Round(6).Fill(theme.Panel).Named("Edit " + o.Title).Tap(func() { v.editEvent(o.Event) })
}
