package calendar

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"bivouac/assets"
	"bivouac/model/calendar"
)

// Presets returns the built-in calendars, the default first.
func Presets() []Calendar {
	var presets []Calendar
	for _, text := range assets.Calendars() {
		preset, err := readPreset(text)
		if err != nil {
			// The files are compiled in, so only a broken build can get here.
			panic(fmt.Sprintf("built-in calendar: %v", err))
		}
		presets = append(presets, preset)
	}
	return presets
}

func readPreset(text string) (Calendar, error) {
	var file struct {
		Today    string              `toml:"today"`
		Calendar calendar.Definition `toml:"calendar"`
	}
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return Calendar{}, err
	}
	cal, err := calendar.New(file.Calendar)
	if err != nil {
		return Calendar{}, err
	}
	today, err := cal.Parse(file.Today)
	return Calendar{Calendar: cal, Today: today}, err
}
