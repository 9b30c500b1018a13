package calendar_test

import (
	"math"
	"testing"

	"bivouac/ui/uitest"
)

func TestShorteningNextMonthKeepsTodayAndTheDatesOfEvents(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("event", `"title":"Feast","date":"1204-11-1","repeat":"years"`)
	before := gm.Table().Campaign()
	edit(gm)
	gm.Fill("Month 10's days", "2")
	gm.Fill("Month 10's days", "28")
	gm.Sees("Today is Thirdday, 14 Harvest 1204.")
	gm.Tap("Week", "Add a weekday")
	gm.Sees("Today is Thirdday, 14 Harvest 1204.")
	gm.Tap("A weekday later")
	gm.Sees("Today is Fourthday, 14 Harvest 1204.")
	gm.Tap("Today is a weekday earlier", "Apply")
	gm.Sees("Thirdday, 14 Harvest 1204")
	c := gm.Table().Campaign()
	if was, now := before.Calendar.Moons(before.Date(0))[0], c.Calendar.Moons(c.Date(0))[0]; math.Abs(was.Turn-now.Turn) > 1e-6 {
		t.Errorf("the moon went from %v to %v", was, now)
	}
	if date := c.Calendar.Date(c.Events[0].First); date.Year != 1204 || date.Month != 10 || date.Number != 1 {
		t.Errorf("the feast is on %+v", date)
	}
}

func TestSettingTheDateShowsWhatItSkipsAndLeavesPlayedDaysWhereTheyWere(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("event", `"title":"Duel","date":"20 Harvest 1204"`)
	gm.Given("advance", `"days":2`)
	gm.Tap("Calendar menu", "Set today's date")
	gm.Type("25 Harvest 1204")
	gm.Sees("This skips Duel on Secondday, 20 Harvest 1204.")
	gm.Press(uitest.Enter)
	gm.Sees("25 Harvest 1204", "Today · day 3")
	c := gm.Table().Campaign()
	if played, jumped := c.Periods(c.FirstDay+1), c.Periods(c.FirstDay+2); len(played) != 1 || played[0].From.Day() != 2 || jumped != nil {
		t.Errorf("the 15th is %v, and the 16th %v", played, jumped)
	}
}

func TestImportingAgainPreviewsTheDateThatIsKept(t *testing.T) {
	gm := atCalendar(t)
	for _, today := range []string{"Today is Up, 1 Sun 77.", "Today is Down, 4 Sun 77."} {
		gm.Tap("Calendar menu", "Import a calendar")
		pick(gm, written(t, donjon))
		gm.Sees(today)
		gm.Tap("Use this calendar")
		gm.Given("advance", `"days":3`)
	}
	gm.Sees("7 Sun 77")
}
