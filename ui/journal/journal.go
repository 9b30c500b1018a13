// Package journal is every change to the campaign, in plain words.
package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/app"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/model/command"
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
	filter forms.Filter
	topic  int
	search string
	pages  desk.Pages[string, app.Entry]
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
	topics[v.topic].narrow(story.New(v.Campaign().Rules), &q)
	key := fmt.Sprint(v.filter.Key(), v.topic, v.search)
	entries, more := v.pages.Get(v.Desk, key, v.Entries(q))
	options := make([]form.Option, len(topics))
	for i, t := range topics {
		options[i] = form.Option{Value: strconv.Itoa(i), Label: t.label}
	}
	var body w.Node = w.List{Count: len(entries), Of: key, NearEnd: more, Row: func(i int) w.Node { return v.row(entries, i) }}
	if len(entries) == 0 {
		body = w.Empty("scroll-text", "Nothing to show", "Play a watch or jot a note, and it appears here. If you have set a filter, widen it.")
	}
	return w.Column(
		w.Flow(
			w.Input{Key: searchKey, Text: v.search, Hint: "Search", Width: 200, Changed: func(text string) { v.search = text }},
			forms.Dropdown(v.Win, options, strconv.Itoa(v.topic), func(i string) { v.topic, _ = strconv.Atoi(i) }).Size(190, 32).Named("Kind"),
		).Add(v.filter.Controls(v.Desk)...),
		body, v.NoteLine(),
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
	line := w.Row(
		w.Row(w.Small(watch).Size(13)).Size(124, 20), desk.Said(e, w.Text(e.Sentence).Wrap()), w.Row(w.Small(e.Rule)).Size(32, 20).Along(w.End),
	).Across(w.Start).Pad(3, 8).Round(6).Named(e.Sentence).Tap(func() { v.open(e) })
	if e.Kind == model.Noted {
		line.Fill(theme.Panel)
	}
	return w.Column(heading, line)
}

// open offers what can be done to an entry: a note is edited or deleted, and anything can be kept secret.
func (v *View) open(e app.Entry) {
	number := int(e.ID)
	items := v.secrecy(e)
	if e.Kind == model.Noted {
		items = slices.Concat([]w.Item{{Label: "Edit the note…", Icon: "pencil", Do: func() { v.edit(e) }}}, items,
			[]w.Item{{Label: "Delete the note", Icon: "trash-2", Do: func() { v.Do(&command.Amend{Entry: number, Delete: true}) }}})
	}
	v.Win.Menu(320, items...)
}

// secrecy offers to hide or reveal an entry, and says what else goes with it.
func (v *View) secrecy(e app.Entry) []w.Item {
	amend := func(effects bool) func() {
		return func() { v.Do(&command.Amend{Entry: int(e.ID), Secret: form.Some(!e.Secret), Effects: effects}) }
	}
	line := w.Item{Label: "Keep it from the players", Icon: "eye-off", Do: amend(false)}
	subject, others := e.Subject(), v.Campaign().Secrets()
	if subject != (model.ID{}) {
		line.Note = "With all that was ever told of " + cmp.Or(e.What, e.Who.Name)
	}
	if !e.Secret {
		whom := cmp.Or(e.Who.Name, "the party")
		return []w.Item{line, {Label: "Keep it, and what followed, from them", Icon: "eye-off", Note: "All that befell " + whom + " from then on that day", Do: amend(true)}}
	}
	line.Label, line.Icon = "Stop keeping it secret", "eye"
	delete(others, subject)
	if e.Secret = false; others.Cover(&e.Fact) {
		return []w.Item{{Label: "It has to do with something secret", Icon: "eye-off", Note: "Reveal that character, party, place or cause first", Dim: true, Do: func() {}}}
	}
	e.Secret = true
	return []w.Item{line}
}

func (v *View) edit(e app.Entry) {
	text, layer := e.Text, &w.Layer{Width: 560, Focus: "Note"}
	draft := desk.DraftOf[[]string](v.State, "note", e.ID, e.At, e.Text)
	var problem error
	layer.Confirm = func() {
		amend := &command.Amend{Entry: int(e.ID), Text: form.Some("")}
		problem = form.Field{Value: form.Text(&amend.Text.Value), Required: true}.Set(text)
		if problem == nil && v.Do(amend) {
			draft.Discard()
		}
	}
	layer.View = func() w.Node {
		return w.Frame("Edit the note", "",
			w.Column(w.Input{Key: "Note", Text: text, Lines: 8, Changed: func(typed string) { text = typed }}, w.Problem(desk.Sentence(problem))).Gap(6),
			w.Button("", "Cancel", draft.Discard), w.Primary("Save · "+w.Key(fyne.KeyReturn).String(), layer.Confirm))
	}
	desk.KeepTexts(draft, layer, func() { v.edit(e) }, &text)
	v.Win.Dialog(layer)
}
