package model

import (
	"cmp"
	"iter"
	"slices"

	"bivouac/model/calendar"
)

// MaxEvents bounds a campaign's events.
const MaxEvents = 10_000

// Event is something on the calendar. It has no "done" flag to fall out of step:
// a party meets each occurrence as it plays past the moment at which that begins.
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
	Payer    ID // the party that was in hand when its cost was set
	EachPays bool
	// Since is when it was given its dates. No party can have met it before then.
	Since Time
	// Pinned are days, in order, on which it came before an edit to the calendar gave it
	// another day of that month. In those months it stays where it came.
	Pinned []calendar.Day
	// Imported tells which entry of a calendar's file it came from, however it has been changed since.
	Imported uint64
}

// Concerns reports whether a party meets the event.
func (e *Event) Concerns(party ID) bool { return e.Party == ID{} || e.Party == party }

// Next is the first day, at or after from, on which the event begins.
func (e *Event) Next(cal *calendar.Calendar, from calendar.Day) (calendar.Day, bool) {
	day, ok := cal.Next(e.Repeat, e.First, from)
	for _, pin := range e.Pinned {
		if ok && cal.SameMonth(pin, day) {
			day, ok = cal.Next(e.Repeat, e.First, day+1)
		}
		if pin >= from && (!ok || pin < day) {
			return pin, true
		}
	}
	return day, ok
}

// Starts yields the days from first to last on which the event begins.
func (e *Event) Starts(cal *calendar.Calendar, first, last calendar.Day) iter.Seq[calendar.Day] {
	return func(yield func(calendar.Day) bool) {
		for from := first; from <= last; {
			day, ok := e.Next(cal, from)
			if !ok || day > last || !yield(day) {
				return
			}
			from = day + 1
		}
	}
}

// Payer is the one party that pays an event's cost, unless each does. An event
// from before payers were recorded falls to the campaign's first party.
func (c *Campaign) Payer(e *Event) ID {
	payer := cmp.Or(e.Party, e.Payer)
	if payer == (ID{}) {
		return c.Heir(NthID(c.Seed, "party", 1)).ID
	}
	for _, p := range c.Parties {
		if slices.Contains(p.Absorbed, payer) {
			return p.ID
		}
	}
	return payer
}

// Charges reports whether an event that a party meets costs it anything.
func (c *Campaign) Charges(e *Event, party ID) bool {
	return e.Cost > 0 && (e.EachPays || c.Payer(e) == party)
}

// occur records that an event came: now, unless the date jumps within this watch
// and that would put it under the wrong one.
func (t *Turn) occur(e *Event, o Occurrence) {
	f := Fact{Kind: Occurred, What: e.Title, Text: e.Text}.Of(e.Thing)
	if t.Campaign.Date(t.Party.Now) != o.Date {
		f.At = o.At
	}
	t.Emit(f)
}

// meetEvents meets all that the party has yet to, up to the end of a watch.
func (t *Turn) meetEvents(from, to Time) {
	for e, o := range t.eventsBefore(from, to) {
		was := t.Because(e.Thing)
		t.occur(e, o)
		if t.Campaign.Charges(e, t.Party.ID) && !t.Pay(nil, e.Cost, Cause{Why: Upkeep, Note: e.Title}) {
			t.Owe(nil, "S4", e.Title, e.Cost)
		}
		t.Because(was)
	}
	t.Party.Met = max(t.Party.Met, to)
}

// DrawLevel meets the events that another party at the same moment has met and this
// one hasn't, as can be after a change of watches. The two can then merge without
// missing an event or meeting one twice.
func (t *Turn) DrawLevel(with *Party) { t.meetEvents(t.Party.Now, with.Met) }

// Skip moves the party's clock off-screen: no rule applies and nothing is paid,
// but the events on the way are still met.
func (t *Turn) Skip(to Time) {
	for t.Watches.End(t.Party.Now) <= to {
		end := t.Watches.End(t.Party.Now)
		for e, o := range t.eventsBefore(t.Watches.Start(t.Party.Now), end) {
			t.occur(e, o)
		}
		t.Party.Met = max(t.Party.Met, end)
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
	for e, o := range t.eventsBefore(t.Watches.Start(t.Party.Now), end) {
		if e.Stops && o.At >= t.Party.Warned {
			t.Party.Warned = end
			t.Emit(Fact{Kind: Stopped, Text: "for " + e.Title}.Of(e.Thing))
			return true
		}
	}
	return false
}

// Downtime is Skip for whole watches, but stops at an event that is marked to (S11). It reports whether it got there.
func (t *Turn) Downtime(to Time) bool {
	for t.Party.Now < to {
		if t.stopsForEvent() {
			return false
		}
		t.Skip(t.Watches.End(t.Party.Now))
	}
	return true
}
