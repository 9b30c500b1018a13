package persistence

import (
	"slices"

	"bivouac/model"
	"bivouac/model/calendar"
)

// oldEvents finds which event a format 1 entry means by a title.
type oldEvents struct {
	firstDay calendar.Day
	byTitle  map[string][]model.ID // every event that has had it
	history  map[model.ID][]eventState
	final    map[model.ID]savedEvent
}

// eventState is an event as an entry left it. A removed one has no title.
type eventState struct {
	entry  int64
	title  string
	secret bool
}

func newOldEvents(firstDay calendar.Day, events []savedEvent) oldEvents {
	o := oldEvents{firstDay, map[string][]model.ID{}, map[model.ID][]eventState{}, map[model.ID]savedEvent{}}
	slices.SortFunc(events, func(a, b savedEvent) int { return a.Number - b.Number })
	for _, e := range events {
		o.final[e.ID] = e
		o.titled(e.ID, e.Title)
	}
	return o
}

func (o oldEvents) titled(id model.ID, title string) {
	if !slices.Contains(o.byTitle[title], id) {
		o.byTitle[title] = append(o.byTitle[title], id)
	}
}

func (o oldEvents) set(id model.ID, title string, e *Entry) {
	o.titled(id, title)
	o.history[id] = append(o.history[id], eventState{e.ID, title, e.Secret})
}

// remove picks among events of one title by their secrecy, and by which of them are still on the calendar.
func (o oldEvents) remove(title string, e *Entry) model.ID {
	id := o.best(title, e, func(_ savedEvent, kept bool) bool { return !kept })
	o.history[id] = append(o.history[id], eventState{entry: e.ID})
	return id
}

// best is the event that an entry most likely means, or nothing.
func (o oldEvents) best(title string, e *Entry, likely func(final savedEvent, kept bool) bool) (best model.ID) {
	most := -1
	for _, id := range o.byTitle[title] {
		score := 2 // an imported event has no line of its own
		for _, state := range o.history[id] {
			switch {
			case state.entry > e.ID:
			case state.title != title:
				score = 0
			case state.secret == e.Secret:
				score = 4
			default:
				score = 1
			}
		}
		if final, kept := o.final[id]; likely(final, kept) {
			score++
		}
		if score > most {
			best, most = id, score
		}
	}
	return best
}

// tieEvents runs once the whole journal is replayed, since an imported event's number may come to light late.
func (o oldEvents) tieEvents(entries []Entry) {
	var last *Entry
	for i := range entries {
		switch e := &entries[i]; {
		case e.Kind == model.Occurred:
			today := o.firstDay + calendar.Day(e.At/model.Day)
			e.About = o.best(e.What, e, func(final savedEvent, _ bool) bool { return final.First == today || final.Repeat.Unit != calendar.Once })
			last = e
		case last == nil || last.At != e.At:
		case e.Kind == model.Coin && e.Text == last.What, e.Kind == model.Unpaid && e.What == last.What:
			e.Source = last.About
		}
	}
}
