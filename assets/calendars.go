package assets

import _ "embed" // for the preset files

var (
	//go:embed calendars/common.toml
	commonCalendar string
	//go:embed calendars/lantern.toml
	lanternCalendar string
	//go:embed calendars/gregorian.toml
	gregorianCalendar string
)

// Calendars returns the preset calendars as TOML, the default first.
func Calendars() []string {
	return []string{commonCalendar, lanternCalendar, gregorianCalendar}
}
