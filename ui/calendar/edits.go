package calendar

import (
	"encoding/json"
	"errors"

	"bivouac/model/calendar"
)

// edits is all that is kept when the editor is closed without a word.
type edits struct {
	draft
	typed   map[string]string
	misread map[string]error
	opened  calendar.Day // the campaign's today, when they were last shown
	touched bool
}

// savedEdits is edits as they outlast quitting.
type savedEdits struct {
	Edited, Sound  calendar.Definition // as it stands, and as it last made sense
	Date           calendar.Date
	Today, Opened  calendar.Day
	Typed, Misread map[string]string
}

func (e edits) MarshalJSON() ([]byte, error) {
	saved := savedEdits{Edited: e.Definition, Sound: e.cal.Definition(), Date: e.date, Today: e.today, Opened: e.opened, Typed: e.typed, Misread: map[string]string{}}
	for key, err := range e.misread {
		saved.Misread[key] = err.Error()
	}
	return json.Marshal(saved)
}

func (e *edits) UnmarshalJSON(data []byte) error {
	saved := savedEdits{Typed: map[string]string{}}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	cal, err := calendar.New(saved.Sound)
	if err != nil {
		return err
	}
	*e = edits{draft: draft{Definition: saved.Edited, date: saved.Date, cal: cal, today: saved.Today}, typed: saved.Typed, misread: map[string]error{}, opened: saved.Opened, touched: true}
	for key, cause := range saved.Misread {
		e.misread[key] = errors.New(cause)
	}
	e.build()
	return nil
}
