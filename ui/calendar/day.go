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
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// openDay shows the selected day in a dialog.
func (v *View) openDay() {
	layer := &w.Layer{Width: 480, Tall: true}
	layer.Confirm = layer.Close
	layer.View = func() w.Node { return v.day(w.Button("", "Close", layer.Close)).Pad(16, 20).Grow() }
	v.Win.Dialog(layer)
}

// day is all about the selected day, and what can be done with it.
func (v *View) day(buttons ...w.Node) *w.Box {
	day, cal := v.selected, v.cal()
	about := []string{v.distance(day)}
	for _, period := range v.Campaign().Periods(day) {
		about = append(about, fmt.Sprint("day ", period.From.Day()))
	}
	about = slices.Compact(about)
	if season := cal.Season(day); season != "" {
		about = append(about, season)
	}
	rows := slices.Concat(
		v.weatherInFull(day),
		w.Each(cal.Moons(day), phaseLine),
		w.Each(v.almanac().on(day), v.eventCard),
		v.watches(day),
	)
	return w.Column(
		w.Column(w.Title(cal.Format(day), 19).Wrap(), w.Small(strings.Join(about, " · ")).Wrap()),
		w.List{Count: len(rows), Gap: 4, Of: fmt.Sprint(day), Row: func(i int) w.Node { return rows[i] }},
		w.Flow(w.Button("plus", "Add an event", v.addEvent), w.If(day > v.today, w.Button("hourglass", "Advance to this date", v.advance))).Add(buttons...),
	).Gap(8)
}

func phaseLine(p calendar.Phase) w.Node {
	return w.Row(w.Moon(p.Turn, 16), w.If(p.Secret, w.Icon("eye-off", 13, theme.Muted)), w.Small(form.Capital(p.Moon)+": "+p.Name).Wrap()).Gap(6)
}

// distance words how far a day is from today.
func (v *View) distance(day calendar.Day) string {
	switch days := int(day - v.today); {
	case days == 0:
		return "Today"
	case days == 1:
		return "Tomorrow"
	case days == -1:
		return "Yesterday"
	case days < 0:
		return form.Plural(-days, "day") + " ago"
	default:
		return "In " + form.Plural(days, "day")
	}
}

// watches tells each party's day, watch by watch.
func (v *View) watches(day calendar.Day) (rows []w.Node) {
	a, c := v.almanac(), v.Campaign()
	watches, lanes := c.Watches(), a.lanes(day)
	for _, l := range lanes {
		if l.id != l.party.ID {
			rows = append(rows, w.Row(w.Heading("Later joined "+l.party.Name)).Inset(8, 0, 0, 0))
		} else if len(lanes) > 1 || len(c.Parties) > 1 {
			rows = append(rows, w.Row(w.Heading(fmt.Sprint(l.number, " ", l.party.Name))).Inset(8, 0, 0, 0))
		}
		for i, did := range l.watches {
			within := func(e app.Entry) bool { return e.Party == l.id && watches.Index(e.At) == i }
			lines, place := v.doings(did), ""
			if began := slices.IndexFunc(a.did(day), func(e app.Entry) bool { return e.Kind == model.WatchBegan && within(e) }); began >= 0 {
				place = a.did(day)[began].What
			}
			for _, e := range a.story(day) {
				if within(e) {
					lines = append(lines, v.Said(e, w.Text(e.Sentence).Size(13).Wrap()))
				}
			}
			if i == l.now {
				place = "now, " + model.Scene{Campaign: c, Party: l.party}.Place().Name
			}
			if place != "" || len(lines) > 0 {
				head := w.Row(w.Icon(desk.WatchIcon(watches, i), 15, theme.AccentInk), w.Text(form.Capital(watches[i])).Size(13).Bold(),
					w.Small((model.Time(i) * watches.Length()).Clock()), w.Small(place).Wrap())
				rows = append(append(rows, head.Gap(6).Inset(4, 0, 0, 0)), lines...)
			}
		}
	}
	return rows
}

// doings names who did each activity of a watch.
func (v *View) doings(did []app.Entry) []w.Node {
	var activities []string
	names := map[string][]string{}
	for _, e := range did {
		if names[e.What] == nil {
			activities = append(activities, e.What)
		}
		if !slices.Contains(names[e.What], e.Who.Name) { // a date that was set back is played twice
			names[e.What] = append(names[e.What], e.Who.Name)
		}
	}
	return w.Each(activities, func(activity string) w.Node {
		who := form.And(names[activity])
		if len(activities) == 1 && len(names[activity]) > 2 {
			who = "everyone"
		}
		return w.Row(v.mark(model.Activity(activity), false, 14), w.Small(form.Capital(activity)+": "+who).Wrap()).Gap(6)
	})
}

// toDate is an advance that asks only for its date.
type toDate struct{ command.Advance }

func (c *toDate) Fields(s model.Scene) []form.Field {
	to, _ := form.Find(c.Advance.Fields(s), "to")
	to.Label, to.Required = "To the morning of", true
	return []form.Field{to}
}

func (v *View) advance() {
	f := forms.For(v.Desk, "advance", nil, "to", dateText(v.cal(), max(v.selected, v.today+1)))
	f.Verb.New = func() model.Command { return &toDate{} }
	f.Title, f.Confirm, f.Done = "Advance "+v.Scene().Party.Name, "Advance", v.Win.CloseLayers
	forms.Offer(v.Desk, f)
}
