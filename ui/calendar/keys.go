package calendar

import (
	"fyne.io/fyne/v2"

	"bivouac/model/calendar"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	w "bivouac/ui/widgets"
)

// Keys move the selection, turn the pages, and reach every action.
func (v *View) Keys() []w.Binding {
	v.keepUp() // the palette asks before the view has been drawn
	step := func(days int) func() { return func() { v.selected += calendar.Day(days) } }
	show := func(tab int) func() { return func() { v.tab = tab } }
	line := min(v.cal().WeekLength(), v.columns())
	return append(v.actions(),
		w.Binding{Label: "Advance to the selected date", Chord: w.Key(fyne.KeyD), Do: v.advance},
		w.Binding{Label: "Look at today", Chord: w.Bare(fyne.KeyHome), Do: v.goToday},
		w.Binding{Label: "Turn the calendar back", Chord: w.Bare(fyne.KeyLeftBracket), Do: func() { v.turn(-1) }},
		w.Binding{Label: "Turn the calendar on", Chord: w.Bare(fyne.KeyRightBracket), Do: func() { v.turn(1) }},
		w.Binding{Label: "Show the week", Chord: w.Bare(fyne.KeyW), Do: show(weekTab)},
		w.Binding{Label: "Show the month", Chord: w.Bare(fyne.KeyM), Do: show(monthTab)},
		w.Binding{Label: "Show the year", Chord: w.Bare(fyne.KeyY), Do: show(yearTab)},
		w.Binding{Label: "Show the events coming up", Chord: w.Bare(fyne.KeyU), Do: show(comingTab)},
		w.Binding{Chord: w.Bare(fyne.KeyReturn), Do: v.openDay},
		w.Binding{Chord: w.Bare(fyne.KeyLeft), Do: step(-1)},
		w.Binding{Chord: w.Bare(fyne.KeyRight), Do: step(1)},
		w.Binding{Chord: w.Bare(fyne.KeyUp), Do: step(-line)},
		w.Binding{Chord: w.Bare(fyne.KeyDown), Do: step(line)},
	)
}

func (v *View) goToday() { v.selected = v.today }

// turn goes to the next week, month or year, or for -1 the one before.
func (v *View) turn(by int) {
	span := v.cal().Year
	switch v.tab {
	case weekTab:
		span = v.stretch
	case monthTab:
		span = func(day calendar.Day) (first, last calendar.Day) {
			page := v.almanac().leaf(day)
			return page.First, page.Last
		}
	}
	first, last := span(v.selected)
	into, next := v.selected-first, last+1
	if by < 0 {
		next = first - 1
	}
	first, last = span(next)
	v.selected = min(first+into, last)
}

// choose selects a day, and opens it if there is no panel to show it in.
func (v *View) choose(day calendar.Day) {
	if v.selected = day; v.panelWidth() == 0 || v.tab != monthTab {
		v.openDay()
	}
}

func (v *View) actions() []w.Binding {
	return []w.Binding{
		{Label: "Add an event", Chord: w.Key(fyne.KeyN), Do: v.addEvent},
		{Label: "Look at a date…", Chord: w.Key(fyne.KeyG), Do: v.lookAt},
		{Label: "Set today's date…", Do: func() { forms.Offer(v.Desk, forms.For(v.Desk, "set-date", nil)) }},
		{Label: "Edit the calendar…", Chord: w.Key(fyne.KeyE), Do: func() { v.Privately(v.edit) }},
		{Label: "Import a calendar…", Do: func() { v.Privately(v.importFile) }},
	}
}

func (v *View) menu() {
	var items []w.Item
	for _, b := range v.actions() {
		items = append(items, b.Item())
	}
	v.Win.Menu(280, items...)
}

// lookAt asks for a date to turn to.
func (v *View) lookAt() {
	const key = "Date to look at"
	text := dateText(v.cal(), v.selected)
	var problem error
	layer := &w.Layer{Width: 400, Focus: key}
	layer.Confirm = func() {
		day, err := v.cal().ParseNear(text, v.today)
		if problem = err; err == nil {
			v.selected, v.tab = day, monthTab
			layer.Close()
		}
	}
	layer.View = func() w.Node {
		return w.Frame("Look at a date", "Looking never changes today.",
			w.Column(w.Input{Key: key, Text: text, Changed: func(typed string) { text, problem = typed, nil }}, w.Problem(desk.Sentence(problem))).Gap(6),
			w.Button("", "Cancel", layer.Close), w.Primary("Look · Enter", layer.Confirm))
	}
	v.Win.Dialog(layer)
}
