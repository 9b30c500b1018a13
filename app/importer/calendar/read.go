package calendar

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bivouac/app/disk"
)

// The limits of a calendar file, all far above real use.
const (
	MaxCalendarBytes  = 16 << 20
	MaxCalendarEvents = 10_000
	// A small file of tiny values would still decode into gigabytes.
	maxCalendarValues = 1_000_000
)

var errNotCalendar = errors.New("this is not a calendar exported from Simple Calendar, Fantasy-Calendar or donjon")

// Read reads a JSON export of Simple Calendar, Fantasy-Calendar or
// donjon. It refuses a calendar whose dates it could not reproduce.
func Read(r io.Reader) (Calendar, error) {
	data, err := readCalendarText(r)
	if err != nil {
		return Calendar{}, err
	}
	var keys map[string]json.RawMessage
	if err := decodeJSON(data, &keys); err != nil {
		return Calendar{}, err
	}
	var d draft
	switch {
	case keys["static_data"] != nil:
		err = d.readFantasy(data)
	case keys["calendars"] != nil || keys["exportVersion"] != nil:
		err = d.readSimpleV2(data)
	case keys["calendar"] != nil:
		err = d.readSimplePreset(data)
	case keys["monthSettings"] != nil:
		err = d.readSimpleV1(data)
	case keys["month_len"] != nil:
		err = d.readDonjon(data, keys)
	default:
		err = errNotCalendar
	}
	if err == nil {
		err = checkEventCount(len(d.events))
	}
	if err != nil {
		return Calendar{}, err
	}
	return Calendar{Calendar: d.cal, Today: d.today, Events: d.events, Skipped: d.skipped}, nil
}

func readCalendarText(r io.Reader) ([]byte, error) {
	text := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, MaxCalendarBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("the calendar file can't be read: %w", err)
	case len(data) > MaxCalendarBytes:
		return nil, fmt.Errorf("the file is larger than %d MB, the most for a calendar", MaxCalendarBytes>>20)
	case bytes.Count(data, []byte(",")) > maxCalendarValues:
		return nil, fmt.Errorf("the file holds more than %d values, the most for a calendar", maxCalendarValues)
	}
	return data, nil
}

func checkEventCount(n int) error {
	if n > MaxCalendarEvents {
		return fmt.Errorf("the calendar has %d events, and the most is %d", n, MaxCalendarEvents)
	}
	return nil
}

// decodeJSON words its errors for someone who has never seen Go.
func decodeJSON[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("the file is not JSON, or is damaged at line %d", line)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return errNotCalendar
		}
		return fmt.Errorf("the setting %q can't be %s", mismatch.Field, mismatch.Value)
	}
	return err
}

// Load reads another tool's calendar from a file, or finds a preset by name.
func Load(source string) (Calendar, error) {
	for _, preset := range Presets() {
		if strings.EqualFold(preset.Calendar.Definition().Name, source) {
			return preset, nil
		}
	}
	return disk.Read(source, Read)
}
