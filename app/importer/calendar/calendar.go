// Package calendar reads the calendars that the GM already has in other tools, and the presets.
package calendar

import "bivouac/model/calendar"

// Calendar is a calendar with what its file said besides.
type Calendar struct {
	Calendar *calendar.Calendar
	Today    calendar.Day
	Events   []Event
	// Skipped names what could not be carried over, in words for the GM.
	Skipped []string
}

// Event is a note or event from an imported calendar.
type Event struct {
	// Title and Text are plain text.
	Title, Text string
	// Notes are the parts of its text that the source kept from its players.
	Notes string
	First calendar.Day
	// Days is how long each occurrence lasts: at least 1.
	Days   int
	Repeat calendar.Repeat
	// Hidden is true if the source kept the event from its players.
	Hidden bool
	// Surprise is true if they saw it only once its day had come.
	Surprise bool
}
