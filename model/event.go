package model

import (
	"cmp"
	"iter"

	"bivouac/model/calendar"
)

// MaxEvents bounds a campaign's events.
const MaxEvents = 10_000

// Event is something on the calendar. It has no "done" flag to fall out of step:
// a party meets it whenever it plays the watch in which the event begins.
type Event struct {
	Thing
	Number int // how the command line refers to it
	Title  string
	Text   string
	Notes  string // for the GM alone
	First  calendar.Day
	Offset Time // from the start of the day to its watch
	Days   int  // how long it lasts; 0 is one watch
	Repeat calendar.Repeat
	// Surprise keeps the event from the players until it comes.
	Surprise bool
	Stops    bool
	Cost     Money
	Party    ID // the only party that it concerns, or nobody for all
}

// Concerns reports whether a party meets the event.
func (e *Event) Concerns(party ID) bool { return e.Party == ID{} || e.Party == party }

// Starts yields the days from first to last on which the event begins.
func (e *Event) Starts(cal *calendar.Calendar, first, last calendar.Day) iter.Seq[calendar.Day] {
	return func(yield func(calendar.Day) bool) {
		for from := first; from <= last; {
			day, ok := cal.Next(e.Repeat, e.First, from)
			if !ok || day > last || !yield(day) {
				return
			}
			from = day + 1
		}
	}
}

// eventsIn yields the acting party's events that begin in a part of one day.
func (t *Turn) eventsIn(from, to Time) iter.Seq[*Event] {
	return func(yield func(*Event) bool) {
		c, today := t.Campaign, t.Campaign.Date(from)
		for i := range c.Events {
			e := &c.Events[i]
			if e.First > today {
				return // they are in order of their first days
			}
			if e.First < today && e.Repeat.Unit == calendar.Once {
				continue
			}
			if at := from - from%Day + e.Offset; at < from || at >= to || !e.Concerns(t.Party.ID) {
				continue
			}
			if day, ok := c.Calendar.Next(e.Repeat, e.First, today); ok && day == today && !yield(e) {
				return
			}
		}
	}
}

func (e *Event) occurrence() Fact {
	return Fact{Kind: Occurred, What: e.Title, Text: e.Text}.Of(e.Thing)
}

func (t *Turn) meetEvents(from, to Time) {
	for e := range t.eventsIn(from, to) {
		was := t.Because(e.Thing)
		t.Emit(e.occurrence())
		if e.Cost > 0 && !t.Pay(nil, e.Cost, Cause{Why: Upkeep, Note: e.Title}) {
			t.Emit(Fact{Kind: Unpaid, Rule: "S4", What: e.Title, N: int64(e.Cost)})
		}
		t.Because(was)
	}
}

// Skip moves the party's clock off-screen: no rule applies and nothing is paid,
// but the events on the way are still met.
func (t *Turn) Skip(to Time) {
	for t.Watches.End(t.Party.Now) <= to {
		end := t.Watches.End(t.Party.Now)
		for e := range t.eventsIn(t.Watches.Start(t.Party.Now), end) {
			t.Emit(e.occurrence())
		}
		t.MoveClock(end)
	}
	t.MoveClock(max(to, t.Party.Now))
}

// CompareEvents orders events by what a reader sees, so that a secret one never
// changes the order of the others.
func CompareEvents(a, b Event) int {
	return cmp.Or(cmp.Compare(a.First, b.First), cmp.Compare(a.Offset, b.Offset), cmp.Compare(a.Title, b.Title),
		cmp.Compare(a.Text, b.Text), CompareIDs(a.ID, b.ID))
}

// stopsForEvent stops the party short of an event in the coming watch that is
// marked to stop, unless it has stopped there already, and reports whether it did.
func (t *Turn) stopsForEvent() bool {
	end := t.Watches.End(t.Party.Now)
	for e := range t.eventsIn(t.Watches.Start(t.Party.Now), end) {
		if e.Stops && t.Party.Warned != end {
			t.Party.Warned = end
			t.Emit(Fact{Kind: Stopped, Text: "for " + e.Title}.Of(e.Thing))
			return true
		}
	}
	return false
}
