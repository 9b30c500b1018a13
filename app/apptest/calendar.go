package apptest

import (
	"bivouac/model"
	"bivouac/model/calendar"
	"bivouac/model/command"
)

// EditCalendar is the command that the calendar's editor gives for a change that leaves today's month its name.
func EditCalendar(t interface{ Fatal(...any) }, s model.Scene, change func(*calendar.Definition)) *command.SetCalendar {
	old, was := s.Campaign.Calendar, s.Campaign.Date(s.Party.Now)
	def := old.Definition()
	build := func() *calendar.Calendar {
		cal, err := calendar.New(def)
		if err != nil {
			t.Fatal(err)
		}
		return cal
	}
	change(&def)
	edited := build()
	today, _ := calendar.Translate(old, edited).Day(was)
	def.Hold(old, was, edited, today)
	return &command.SetCalendar{Calendar: build(), Today: today}
}
