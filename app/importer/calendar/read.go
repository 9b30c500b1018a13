package calendar

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"bivouac/app/disk"
)

// The limits of a calendar file, all far above real use.
const (
	MaxCalendarBytes  = 16 << 20
	MaxCalendarEvents = 10_000
	MaxCalendars      = 200
	// A small file of tiny values would still decode into gigabytes.
	maxCalendarValues = 1_000_000
)

// Read reads the first calendar of an export, and lists any others as left out.
func Read(r io.Reader) (Calendar, error) {
	file, err := Open(r)
	if err != nil {
		return Calendar{}, err
	}
	cal, err := file.Calendar(0)
	if err != nil {
		return Calendar{}, err
	}
	for _, name := range file.Names[1:] {
		cal.Skipped = append(cal.Skipped, fmt.Sprintf("the calendar %q: the command line takes a file's first, and the window asks which", name))
	}
	return cal, nil
}

func readCalendarText(r io.Reader) ([]byte, error) {
	text := disk.Decoded(r)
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
