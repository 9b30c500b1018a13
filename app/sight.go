package app

import (
	"context"
	"slices"
	"sync"

	"bivouac/app/audience"
	"bivouac/app/summary"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/persistence"
)

// Sight is a campaign and its journal as someone sees them: the GM, or the players.
type Sight struct {
	Campaign *model.Campaign
	// Raw is the same journal, with its entries not yet finished for their reader.
	Raw audience.Journal
	// dress finishes an entry for its reader.
	dress  func(Entry) Entry
	length int64 // of the journal
}

// Everything is the GM's sight. It marks as secret each entry that has become so since it was written.
func (t *Table) Everything() Sight {
	secrets := sync.OnceValue(t.state.Secrets)
	return Sight{Campaign: t.state, Raw: t.file, length: t.file.Length(), dress: func(e Entry) Entry {
		e.Secret = secrets().Cover(&e.Fact)
		return e
	}}
}

// Players is what the players may know, as things stand.
func (t *Table) Players() (*audience.View, error) {
	if t.outline == nil {
		outline, err := t.file.Journal(Query{Kinds: audience.OutlineKinds})
		if err != nil {
			return audience.Of(t.state, t.file, nil), err
		}
		t.outline = append([]Entry{}, outline...)
	}
	if t.players == nil {
		t.players = audience.Of(t.state, t.file, t.outline)
	}
	return t.players, nil
}

// PlayersSight is the players' view as a Sight.
func (t *Table) PlayersSight(v *audience.View) Sight {
	return Sight{Campaign: v.Campaign, Raw: v, length: t.file.Length(), dress: v.Tell}
}

// extendOutline keeps the outline up to date without reading the journal again.
func (t *Table) extendOutline(a persistence.Action) {
	if t.outline == nil || len(a.Amendments) > 0 {
		t.outline = nil
		return
	}
	for _, e := range a.Entries {
		if slices.Contains(audience.OutlineKinds, e.Kind) {
			t.outline = append(t.outline, e)
		}
	}
}

// Journal returns the entries that a query picks.
func (s Sight) Journal(q Query) (entries []Entry, err error) {
	err = s.Raw.Walk(q, func(e Entry) error {
		entries = append(entries, s.dress(e))
		return nil
	})
	return entries, err
}

// AsWritten is the GM's sight with each entry as it was saved.
func (t *Table) AsWritten() Sight {
	return Sight{Campaign: t.state, Raw: t.file, length: t.file.Length(), dress: func(e Entry) Entry { return e }}
}

// Scope is what a players' summary covers.
type Scope = summary.Scope

// Summary is the players' summary of a scope. Progress may be nil.
func (t *Table) Summary(ctx context.Context, scope Scope, progress func(float64)) (view.Document, error) {
	players, err := t.Players()
	if err != nil {
		return view.Document{}, err
	}
	return summary.Write(ctx, players, scope, progress)
}

// PlayerScreen is what a party's players may see now.
func (t *Table) PlayerScreen(party model.ID) (view.Screen, error) {
	players, err := t.Players()
	if err != nil {
		return view.Screen{}, err
	}
	return summary.Screen(players, party)
}

// PrintedCalendar is the players' calendar for the month, or the year, that holds a day.
func (t *Table) PrintedCalendar(party model.ID, day calendar.Day, wholeYear bool) (view.Calendar, error) {
	players, err := t.Players()
	if err != nil {
		return view.Calendar{}, err
	}
	return summary.Calendar(players, party, day, wholeYear)
}
