package calendar

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	importer "bivouac/app/importer/calendar"
	"bivouac/model/calendar"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// editor changes a calendar beside a live preview. Nothing is saved until it is applied.
type editor struct {
	desk.Desk
	edits
	kept     *desk.Draft[edits]
	layer    w.Layer
	tab      int
	unfolded map[string]bool // the months and moons whose details are shown
	reveal   int             // a row that has just been added, from 1
	ahead    calendar.Day    // from today to the month in the preview
	refusal  error
}

const todayKey = "Today is"

func (v *View) edit() {
	e := &editor{Desk: v.Desk, unfolded: map[string]bool{}, edits: edits{draft: newDraft(v.cal(), v.today), typed: map[string]string{}, misread: map[string]error{}, opened: v.today}}
	definition, _ := json.Marshal(e.Definition) // it is saved as JSON, so it can be
	e.kept = desk.DraftOf[edits](v.State, "calendar", string(definition))
	if kept, found := e.kept.Take(); found {
		e.resume(kept, v.today)
	}
	e.layer = w.Layer{Width: 1060, Tall: true, View: e.draw, Confirm: func() {
		if e.problem != nil || len(e.misread) > 0 {
			return
		}
		if e.refusal = v.use(importer.Calendar{Calendar: e.cal, Today: e.today}, false); e.refusal == nil {
			e.kept.Discard()
		}
	}}
	e.kept.Keep(&e.layer, func() (edits, bool) { return e.edits, e.touched }, v.edit)
	v.Win.Dialog(&e.layer)
}

// resume takes up earlier edits. Days that were played meanwhile pass in them too, or applying them would set the date back.
func (e *editor) resume(kept edits, today calendar.Day) {
	if e.edits = kept; today != e.opened {
		e.today += today - e.opened
		e.date, e.opened = e.cal.Date(e.today), today
		delete(e.typed, todayKey)
		delete(e.misread, todayKey)
		e.build()
	}
}

// input edits a value. What is typed stays as typed, and reaches the draft whenever it can be read.
func (e *editor) input(key, hint string, value form.Value) *w.Box {
	text, typed := e.typed[key]
	if !typed {
		text = value.String()
	}
	return w.Column(w.Input{Key: key, Text: text, Hint: hint, Changed: func(text string) {
		maps.DeleteFunc(e.typed, func(other, _ string) bool { return e.misread[other] == nil })
		delete(e.misread, key)
		if err := value.Set(strings.TrimSpace(text)); err != nil {
			e.misread[key] = err
		}
		e.typed[key], e.refusal, e.touched = text, nil, true
		e.build()
	}})
}

// changing makes an action of a change that may move rows, and so what was typed in them.
func (e *editor) changing(change func()) func() {
	return func() {
		change()
		clear(e.typed)
		clear(e.misread)
		e.refusal, e.touched = nil, true
		e.build()
	}
}

func (e *editor) toggle(label string, on *bool) *w.Box {
	return w.Switch(label, *on, e.changing(func() { *on = !*on }))
}

// monthPicker edits the index of a month.
func (e *editor) monthPicker(key string, month *int) w.Node {
	months := make([]form.Option, len(e.Months))
	for n, m := range e.Months {
		months[n] = form.Option{Value: strconv.Itoa(n), Label: m.Name}
	}
	return forms.Dropdown(e.Win, months, strconv.Itoa(*month), func(n string) {
		e.changing(func() { *month = slices.IndexFunc(months, func(o form.Option) bool { return o.Value == n }) })()
	}).Size(140, 32).Named(key)
}

// detail sets what belongs to a row beneath it.
func detail(parts ...w.Node) w.Node {
	return w.Row(w.Row(parts...).Inset(4, 0, 4, 10).Round(6).Fill(theme.Card).Grow()).Inset(0, 0, 0, 16)
}

// trouble is the first thing that keeps the calendar from being applied.
func (e *editor) trouble() error {
	if keys := slices.Sorted(maps.Keys(e.misread)); len(keys) > 0 {
		return fmt.Errorf("%s: %w", keys[0], e.misread[keys[0]])
	}
	return cmp.Or(e.problem, e.refusal)
}

func (e *editor) presets() {
	var items []w.Item
	for _, preset := range importer.Presets() {
		items = append(items, w.Item{Label: nameOf(preset), Note: preset.Calendar.Format(preset.Today), Do: e.changing(func() {
			e.draft, e.ahead = newDraft(preset.Calendar, preset.Today), 0
		})})
	}
	e.Win.Menu(300, items...)
}

// section is one tab: a list of like things, and a way to add another.
type section struct {
	head  w.Node
	count int
	row   func(i int) w.Node
	noun  string
	add   func()
}

func (e *editor) draw() w.Node {
	s := []func() section{e.months, e.week, e.seasons, e.moons, e.eras}[e.tab]()
	labelled := func(label, hint string, value form.Value) w.Node {
		return w.Column(w.Small(label), e.input(label, hint, value)).Gap(2).Grow()
	}
	left := w.Column(
		w.Row(labelled("Calendar's name", "", form.Line(&e.Name)), labelled(todayKey, "", e.todayValue()), e.toggle("Has a year 0", &e.YearZero).Size(0, 32)).Across(w.End),
		w.Row(w.Tabs(&e.tab, "Months", "Week", "Seasons", "Moons", "Eras").Grow(), w.Quiet("plus", "Add "+s.noun, e.changing(func() {
			s.add()
			e.reveal = s.count + 1
		}))),
		s.head,
		w.Keyed(strconv.Itoa(e.tab), w.List{Count: s.count, Gap: 4, Reveal: e.reveal, Row: s.row}),
	).Gap(8).Grow()
	apply := w.Primary("Apply · Enter", e.layer.Confirm)
	foot := w.Node(w.Small("Nothing moves in game time: parties, the journal and events stay as many days from today.").Wrap())
	if e.trouble() != nil {
		apply, foot = w.Dimmed("", "Apply", nil), w.Problem(desk.Sentence(e.trouble()))
	}
	return w.Column(
		w.Row(w.Row(w.Title("Edit the calendar", 22)).Grow(), w.Quiet("calendar-days", "Start from a preset…", e.presets)),
		w.Row(left, e.preview()).Gap(20).Across(w.Stretch).Grow(),
		w.Row(w.Column(foot).Grow(), w.Button("", "Cancel", e.kept.Discard), apply),
	).Gap(8).Pad(14, 20).Grow()
}

func (e *editor) preview() w.Node {
	width, shown := min(280, e.Win.Room().Width/4), e.today+e.ahead
	turn := func(to func(calendar.Page) calendar.Day) func() {
		return func() { e.ahead = to(e.cal.Month(shown)) - e.today }
	}
	return w.Column(
		w.Row(
			w.Row(w.Heading("Preview")).Grow(),
			w.Glyph("chevron-left", "Preview the month before", turn(func(page calendar.Page) calendar.Day { return page.First - 1 })),
			w.Glyph("chevron-right", "Preview the next month", turn(func(page calendar.Page) calendar.Day { return page.Last + 1 })),
		).Gap(2),
		w.Scroll(preview(e.cal, e.today, shown, width)),
	).Gap(4).Size(width, 0)
}
