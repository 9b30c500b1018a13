package command_test

import (
	"strings"
	"testing"
)

func TestAnEventCanKeepToAWeekdayOfTheMonthAndCanEnd(t *testing.T) {
	g := inCalendar(t, "Gregorian", "28 March 2023")
	for _, step := range [][2]string{
		{`"title":"Feast","date":"1 November","repeat":"years","nth":4,"weekday":"Thursday"`, "Thursday, 23 November 2023, morning; every year on the 4th Thursday of November"},
		{`"number":1,"repeat":"months","nth":"last","until":"1 March 2024"`, "Thursday, 30 November 2023, morning; every month on the last Thursday, until 1 March 2024"},
		{`"number":1,"date":"1 May 2023","nth":1,"weekday":"Monday","by_week":true`, "Monday, 1 May 2023, morning; every month on Monday in the 1st week, until 1 March 2024"},
		{`"number":1,"date":"31 May 2023","nth":"","exact":true,"until":""`, "Wednesday, 31 May 2023, morning; every month on the 31st, when there is one"},
	} {
		if g.Do("event", step[0]); schedules(g)[0] != "Feast: "+step[1] {
			t.Errorf("%s gave %s", step[0], schedules(g)[0])
		}
	}
	for fields, want := range map[string]string{
		`"repeat":"weeks","nth":2`:             "by months or years",
		`"repeat":"years","weekday":"Monday"`:  "say which Monday",
		`"repeat":"days","until":"1 May 2020"`: "before the event's first day",
		`"until":"1 May 2030"`:                 "say what it repeats by",
	} {
		if _, err := g.Try("event", `"title":"Bad",`+fields); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", fields, err)
		}
	}
}

func TestARepeatKeepsItsEndThroughAnEditAndStopsThere(t *testing.T) {
	g := inCalendar(t, "Gregorian", "28 March 2023")
	g.Do("event", `"title":"Rent","date":"1 April 2023","repeat":"months","until":"1 June 2023"`)
	edit(t, g, resize(3, 35))
	e, cal := g.Campaign().Events[0], g.Campaign().Calendar
	var dates []string
	for day, comes := cal.Next(e.Repeat, e.First, e.First); comes && len(dates) < 9; day, comes = cal.Next(e.Repeat, e.First, day+1) {
		dates = append(dates, cal.Short(day))
	}
	if got := strings.Join(dates, ", "); got != "1 April, 1 May, 1 June" {
		t.Errorf("got %s", got)
	}
}
