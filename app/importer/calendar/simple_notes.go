package calendar

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"bivouac/model/calendar"
)

// simpleNote is a Foundry journal entry.
type simpleNote struct {
	Name    scalar `json:"name"`
	Content scalar `json:"content"`
	Pages   []struct {
		Name scalar `json:"name"`
		Type scalar `json:"type"`
		Text struct {
			Content scalar `json:"content"`
		} `json:"text"`
		Ownership keyed[whole] `json:"ownership"`
	} `json:"pages"`
	Ownership  keyed[whole] `json:"ownership"`
	Permission keyed[whole] `json:"permission"`
	Flags      struct {
		Module struct {
			Data simpleNoteData `json:"noteData"`
		} `json:"foundryvtt-simple-calendar"`
	} `json:"flags"`
}

type simpleNoteData struct {
	Start   *simpleDate `json:"startDate"`
	End     *simpleDate `json:"endDate"`
	Repeats whole       `json:"repeats"`
}

// The values of simpleNoteData.Repeats.
const (
	simpleNever = iota
	simpleWeekly
	simpleMonthly
	simpleYearly
)

// foundryObserver is the lowest level of ownership that can read a note.
const foundryObserver = 2

// foundryInherit is the ownership of a page that goes by its note's.
const foundryInherit = -1

func (r *simpleReader) addNote(data json.RawMessage, index int, preset bool) {
	var note simpleNote
	err := decodeJSON(data, &note)
	event := Event{Title: note.Name.nameOr("Note", index), Hidden: !preset && !note.public()}
	if err == nil {
		err = r.schedule(&event, note.Flags.Module.Data)
	}
	if err != nil {
		r.skipBecause("note", event.Title, err)
		return
	}
	text, secret := splitSecrets(string(note.Content))
	texts, secrets := []string{text}, []string{secret}
	for i, page := range note.Pages {
		if page.Type != "" && page.Type != "text" {
			r.skipBecause("page", page.Name.nameOr("Page", i), errors.New("only the text of a note is imported"))
		}
		text, secret = splitSecrets(string(page.Text.Content))
		if level, set := page.Ownership["default"]; set && level != foundryInherit && level < foundryObserver && !event.Hidden {
			text, secret = "", plainText(string(page.Text.Content))
		}
		texts, secrets = append(texts, text), append(secrets, secret)
	}
	event.Text, event.Notes = tidyLines(strings.Join(texts, "\n\n")), tidyLines(strings.Join(secrets, "\n\n"))
	r.events = append(r.events, event)
}

// public goes by the default alone: the file doesn't say which users are GMs.
func (n *simpleNote) public() bool {
	if n.Ownership != nil {
		return n.Ownership["default"] >= foundryObserver
	}
	return n.Permission["default"] >= foundryObserver
}

func (r *simpleReader) schedule(event *Event, note simpleNoteData) error {
	if note.Start == nil {
		return errors.New("it has no date")
	}
	event.Days = r.daysBetween(note.Start, cmp.Or(note.End, note.Start))
	month, position := r.month(note.Start.Month), int(note.Start.Day)+1
	if month < 0 {
		return errors.New("its month is not in the calendar")
	}
	written, err := r.cal.DayOf(int(note.Start.Year), month, position)
	exists := err == nil
	switch note.Repeats {
	case simpleNever:
		event.First = written
	case simpleWeekly:
		if !exists {
			return err
		}
		column := r.cal.Date(written).Column
		if column < 0 {
			return errors.New("it repeats weekly from a day outside the week")
		}
		event.Repeat = calendar.Repeat{Unit: calendar.Weekly}
		event.First, err = r.earlyDay(inColumn(column))
	case simpleMonthly:
		event.Repeat = calendar.Repeat{Unit: calendar.Monthly, Exact: true}
		event.First, err = r.earlyDate(month, position)
	case simpleYearly:
		event.Repeat = calendar.Repeat{Unit: calendar.Yearly, Exact: true}
		event.First, err = r.earlyDate(month, position)
	default:
		return errors.New("it repeats in a way that Bivouac doesn't know")
	}
	if exists && (err != nil || written < event.First) {
		event.First, err = written, nil
	}
	return err
}

func (r *simpleReader) daysBetween(start, end *simpleDate) int {
	first, errFirst := r.countTo(int(start.Year), r.month(start.Month), int(start.Day)+1)
	last, errLast := r.countTo(int(end.Year), r.month(end.Month), int(end.Day)+1)
	if errFirst != nil || errLast != nil {
		return 1
	}
	return max(int(last-first)+1, 1)
}
