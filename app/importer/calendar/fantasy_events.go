package calendar

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"

	"bivouac/model/calendar"
)

func (r *fantasyReader) categories() []fantasyCategory {
	return slices.Concat(r.file.Categories, r.file.OldCategories)
}

func (r *fantasyReader) addEvents() {
	// Ids can't be trusted to differ, so a hidden category is known by its name too.
	hidden := map[string]bool{}
	for _, category := range r.categories() {
		if category.Settings.Hide {
			hidden[slugKey(string(category.ID))], hidden[slugKey(category.Name.name())] = true, true
		}
	}
	for i := 0; i < len(r.file.Events) && len(r.events) <= MaxCalendarEvents; i++ {
		r.addEvent(r.file.Events[i], i, hidden)
	}
}

// slugKey is the same for a name and its slug, however the punctuation was treated.
func slugKey(name string) string {
	if name == "-1" {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func (r *fantasyReader) addEvent(data json.RawMessage, index int, hiddenCategories map[string]bool) {
	var source fantasyEvent
	var events []Event
	err := decodeJSON(data, &source)
	if err == nil {
		events, err = r.schedules(&source)
	}
	title := source.Name.nameOr("Event", index)
	if err != nil {
		r.skipBecause("event", title, err)
		return
	}
	text, category := plainText(string(source.Text)), slugKey(string(source.Category))
	hidden := bool(source.Settings.Hide || r.file.Static.Settings.HideEvents) || category != "" && hiddenCategories[category]
	for _, event := range events {
		event.Title, event.Text, event.Hidden = title, text, hidden
		event.Surprise = bool(r.file.Static.Settings.HideFuture)
		event.Days = max(event.Days, 1)
		if source.Data.HasDuration {
			event.Days += max(int(source.Data.Duration), 1) - 1
		}
		r.events = append(r.events, event)
	}
}

// schedules makes one event for each alternative in the source's conditions.
func (r *fantasyReader) schedules(source *fantasyEvent) ([]Event, error) {
	if source.Settings.Helper {
		return nil, errors.New("it is hidden from everyone, as a helper for other events")
	}
	if date := source.Data.Date; len(date) == 3 {
		day, err := r.cal.DayOf(int(date[0]), int(date[1]), int(date[2]))
		return []Event{{First: day}}, err
	}
	if len(source.Data.Conditions) == 0 {
		return nil, errors.New("it has no date")
	}
	choices, err := alternatives(source.Data.Conditions, 0)
	if err != nil {
		return nil, err
	}
	var events []Event
	for _, tests := range choices {
		found, err := r.schedule(tests)
		if err != nil && !errors.Is(err, errNeverFalls) {
			return nil, err
		}
		events = append(events, found...)
	}
	if len(events) == 0 {
		return nil, errNeverFalls
	}
	if gap := calendar.Day(source.Data.Gap); bool(source.Data.HasGap) && gap > 1 {
		// A minimum gap can be dropped only if it never holds the event back.
		first, _ := r.cal.Next(events[0].Repeat, events[0].First, events[0].First)
		next, repeats := r.cal.Next(events[0].Repeat, events[0].First, first+1)
		if len(events) > 1 || repeats && next-first <= gap {
			return nil, errors.New("it has a minimum gap between repeats")
		}
	}
	return events, nil
}
