// Package journal is every change to the campaign, in plain words.
package journal

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// topic is one choice of the filter by kind.
type topic struct {
	label  string
	narrow func(story.Teller, *app.Query)
}

func about(topic model.Topic) func(story.Teller, *app.Query) {
	return func(t story.Teller, q *app.Query) { q.Kinds = t.Kinds(topic) }
}

var topics = []topic{
	{"Everything", func(story.Teller, *app.Query) {}},
	{"All but routine", func(_ story.Teller, q *app.Query) { q.Notable = true }},
	{"Notes", about(model.OfNotes)},
	{"Pinned notes", func(_ story.Teller, q *app.Query) { q.Pinned = true }},
	{"Dice", about(model.OfDice)},
	{"Health and conditions", about(model.OfHealth)},
	{"Supplies", about(model.OfSupplies)},
	{"Money", about(model.OfMoney)},
	{"Time and places", about(model.OfTime)},
	{"Rulings", func(_ story.Teller, q *app.Query) { q.Rulings = true }},
}

// View is the journal, newest first.
type View struct {
	desk.Desk
	filter  forms.Filter
	topic   int
	search  string
	matches desk.Memo[string, []w.Item]
	pages   desk.Pages[string, app.Entry]
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

// History shows all that has happened to one character.
func (v *View) History(who model.ID) { v.filter, v.topic, v.search = forms.Filter{Who: who}, 0, "" }

const searchKey = "Search the journal"

// Keys focus the search.
func (v *View) Keys() []w.Binding {
	return []w.Binding{{Label: searchKey, Chord: w.Key(fyne.KeyF), Do: func() { v.Win.Focus(searchKey) }}}
}

// Draw draws the journal.
func (v *View) Draw() w.Node {
	q, _ := v.filter.Query(v.Desk)
	if q.Search = v.search; q.Who == (model.ID{}) {
		q.Without = []model.FactKind{model.Did} // each watch's own line says who did what
	}
	if v.search != "" {
		q.Parties = nil
	}
	topics[v.topic].narrow(story.New(v.Campaign().Rules), &q)
	key := fmt.Sprint(v.filter.Key(), v.topic, v.search)
	entries, more, busy := v.pages.Get(v.Desk, key, desk.Entries(q))
	options := make([]form.Option, len(topics))
	for i, t := range topics {
		options[i] = form.Option{Value: strconv.Itoa(i), Label: t.label}
	}
	var body w.Node = w.List{Count: len(entries), Of: key, NearEnd: more, Row: func(i int) w.Node { return v.row(entries, i) }}
	if len(entries) == 0 && busy {
		body = desk.Waiting()
	} else if len(entries) == 0 {
		body = w.Empty("scroll-text", "Nothing to show", "Play a watch or jot a note, and it appears here. If you have set a filter, widen it.")
	}
	return w.Column(
		w.Flow(
			w.Input{Key: searchKey, Text: v.search, Hint: "Search everything", Width: 200, Changed: func(text string) { v.search = text }},
			forms.Dropdown(v.Win, options, strconv.Itoa(v.topic), func(i string) { v.topic, _ = strconv.Atoi(i) }).Size(190, 32).Named("Kind"),
		).Add(v.filter.Controls(v.Desk)...),
		v.found(), body, v.NoteLine(),
	).Gap(8).Grow()
}

func (v *View) row(entries []app.Entry, i int) w.Node {
	e, c := entries[i], v.Campaign()
	var heading w.Node
	if i == 0 || entries[i-1].At.Day() != e.At.Day() || c.Heir(entries[i-1].Party) != c.Heir(e.Party) {
		date := c.Calendar.Format(c.Date(e.At))
		if len(c.Parties) > 1 {
			date += " · " + c.Heir(e.Party).Name
		}
		heading = w.Row(w.Title("Day "+strconv.Itoa(e.At.Day()), 18), w.Small(date)).Gap(10).Inset(8, 0, 2, 8)
	}
	watch := ""
	if heading != nil || entries[i-1].At != e.At {
		watch = form.Capital(c.Watches().Name(e.At)) + " " + e.At.Clock()
	}
	ruleWidth := float32(32)
	if e.Rule == model.Reversed {
		ruleWidth = 0
	}
	line := w.Row(
		w.Row(w.Small(watch).Size(13)).Size(124, 20), v.Said(e, w.Text(e.Sentence).Wrap()), w.If(e.Pinned(), w.Icon("pin", 14, theme.AccentInk)), w.Row(w.Small(e.Rule)).Size(ruleWidth, 20).Along(w.End),
	).Across(w.Start).Pad(3, 8).Round(6).Named(e.Sentence).Tap(func() { v.open(e) })
	if e.Kind == model.Noted {
		line.Fill(theme.Panel)
	}
	return w.Column(heading, line)
}
