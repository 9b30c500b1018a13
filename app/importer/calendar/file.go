package calendar

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

var errNotCalendar = errors.New("this is not a calendar exported from Simple Calendar, Fantasy-Calendar, Calendarium or donjon")

// File is another tool's export, which may hold several calendars.
type File struct {
	// Names has one entry for each of them.
	Names []string
	read  func(d *draft, index int) error
}

// Open reads a JSON export of Simple Calendar, Fantasy-Calendar, Calendarium or donjon.
func Open(r io.Reader) (File, error) {
	data, err := readCalendarText(r)
	if err != nil {
		return File{}, err
	}
	var keys map[string]json.RawMessage
	if err := decodeJSON(data, &keys); err != nil {
		return File{}, err
	}
	var read func(d *draft, data []byte) error
	switch {
	case keys["static_data"] != nil:
		read = (*draft).readFantasy
	case keys["calendars"] != nil || keys["exportVersion"] != nil:
		return openSeveral(data)
	case keys["static"] != nil:
		read = (*draft).readCalendarium
	case keys["calendar"] != nil:
		read = (*draft).readSimplePreset
	case keys["monthSettings"] != nil:
		read = (*draft).readSimpleV1
	case keys["month_len"] != nil:
		read = func(d *draft, data []byte) error { return d.readDonjon(data, keys) }
	default:
		return File{}, errNotCalendar
	}
	return File{Names: []string{""}, read: func(d *draft, _ int) error { return read(d, data) }}, nil
}

// openSeveral takes Simple Calendar's version 2 and Calendarium's settings, which both list calendars.
func openSeveral(data []byte) (File, error) {
	var list struct {
		Version   whole             `json:"exportVersion"`
		Calendars []json.RawMessage `json:"calendars"`
		Notes     json.RawMessage   `json:"notes"`
	}
	switch err := decodeJSON(data, &list); {
	case list.Version > 2:
		return File{}, fmt.Errorf("this Simple Calendar export is version %d, and Bivouac reads up to 2", list.Version)
	case err != nil:
		return File{}, err
	case len(list.Calendars) == 0:
		return File{}, errors.New("this file holds no calendar: make one in the other tool, or export again with one ticked")
	case len(list.Calendars) > MaxCalendars:
		return File{}, fmt.Errorf("the file holds %d calendars, and the most is %d", len(list.Calendars), MaxCalendars)
	}
	heads := make([]struct {
		Name   scalar    `json:"name"`
		Static *struct{} `json:"static"`
	}, len(list.Calendars))
	file := File{read: func(d *draft, index int) error {
		if heads[index].Static != nil {
			return d.readCalendarium(list.Calendars[index])
		}
		return d.readSimpleV2(list.Calendars[index], list.Notes)
	}}
	for i, data := range list.Calendars {
		_ = json.Unmarshal(data, &heads[i]) // a damaged calendar is refused if it is the one chosen
		file.Names = append(file.Names, heads[i].Name.nameOr("Calendar", i))
	}
	return file, nil
}

// Calendar reads one of the file's calendars. It refuses one whose dates it could not reproduce.
func (f File) Calendar(index int) (Calendar, error) {
	var d draft
	if err := f.read(&d, index); err != nil {
		return Calendar{}, err
	}
	if err := checkEventCount(len(d.events)); err != nil {
		return Calendar{}, err
	}
	return Calendar{Calendar: d.cal, Today: d.today, Events: d.events, Skipped: d.skipped}, nil
}
