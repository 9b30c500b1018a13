package calendar_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestTheGMChoosesAmongAFilesCalendars(t *testing.T) {
	const months = `"static": {"weekdays": [{"name": "Up"}], "months": [{"name": "Sun", "length": 9}]}`
	gm := atCalendar(t)
	gm.Tap("Calendar menu", "Import a calendar")
	pick(gm, written(t, `{"calendars": [{"name": "Broken", "static": {}}, {"name": "Hill", "current": {"year": 8, "day": 2}, `+months+`}]}`))
	gm.Tap("Broken")
	gm.Sees("number of months")
	gm.Tap("Hill", "Use this calendar")
	gm.Sees("Up, 2 Sun 8")
}

func TestTheEditorChangesErasWeeksAndPhases(t *testing.T) {
	gm := atCalendar(t)
	edit(gm)
	gm.Tap("Month 1's menu", "Its own week or numbers")
	gm.Fill("Month 1's week", "Toil, Toil, Ease")
	gm.Tap("Eras", "Add an era")
	gm.Fill("Era 1's name", "Second Age")
	gm.Fill("Era 1's year", "1193")
	gm.Tap("Moons", "Moon 1's phases and resets", "Moon 1's own phases")
	gm.Fill("Moon 1's phase 1: name", "Shut")
	gm.Fill("Moon 1's age", "0")
	gm.Tap("Apply")
	gm.Sees("14 Harvest 12 Second Age", "Shut")
	if week := gm.Table().Campaign().Calendar.Definition().Months[0].Weekdays; len(week) != 3 {
		t.Errorf("the first month's week is %q", week)
	}
	gm.Press(uitest.Undo)
	gm.Sees("14 Harvest 1204")
}
