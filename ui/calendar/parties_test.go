package calendar_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestAnAdvanceListsWhatIsOnTheWayAndStopsAtAMarkedEvent(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("give", `"coins":9`)
	gm.Given("event", `"title":"Toll","cost":2`)
	gm.Given("event", `"title":"Ambush","date":"17 Harvest 1204","stop":true`)
	gm.Tap("20 Harvest", "Advance to this date")
	gm.Sees("Day 4, morning: time stops for Ambush.", "Toll", "Upkeep, for Toll: 2", "6 rations eaten")
	gm.Press(uitest.Enter)
	wantDay(t, gm, 4)
	gm.Tap("Advance to this date", "Advance ·")
	wantDay(t, gm, 7)
	gm.Press(uitest.Undo)
	wantDay(t, gm, 4)
}

func TestAStoppedFullRestIsResumedAtNoCost(t *testing.T) {
	gm := atCalendar(t)
	gm.Given("place", `"name":"Oakby","settlement":true`)
	gm.Given("event", `"title":"Riot","date":"17 Harvest 1204","stop":true`)
	gm.Tap("Longer", "Full rest")
	gm.Press(uitest.Enter)
	wantDay(t, gm, 4)
	paid := gm.Party().Wealth()
	gm.Tap("Longer", "Full rest")
	gm.Press(uitest.Enter)
	wantDay(t, gm, 8)
	if got := gm.Party().Wealth(); got != paid {
		t.Errorf("the purses went from %v to %v", paid, got)
	}
}

func TestTwoPartiesGoApartAndComeTogether(t *testing.T) {
	gm := atCalendar(t)
	home := gm.Party().Name
	gm.Given("give", `"coins":10`)
	gm.Tap("Party", "Split the party")
	gm.Type("Scouts")
	gm.Sees("with nobody in it yet")
	gm.Tap("Bram")
	gm.Sees("Scouts takes 5")
	gm.Press(uitest.Enter)
	gm.Given("event", `"title":"Riot","date":"16 Harvest 1204","stop":true,"for":"Scouts"`)
	gm.Tap("Follow "+home, "18 Harvest", "Advance to this date", "Advance ·")
	gm.Sees("1 "+home+" · 18 Harvest, morning", "2 Scouts · 14 Harvest, morning")

	gm.Tap("Party", "Join another party")
	gm.Sees("Scouts has 4 days to catch up", "nobody moves yet")
	gm.Press(uitest.Enter)
	gm.Sees("Time stopped for Riot. Scouts has not caught up, so nobody moves yet", "2 Scouts · 16 Harvest, morning")
	wantDay(t, gm, 5)
	gm.Tap("Follow Scouts")
	wantDay(t, gm, 3)
	gm.Tap("Party", "Join another party")
	gm.Press(uitest.Enter)
	if wantDay(t, gm, 5); gm.Party().Name != home || len(gm.Party().Members) != 2 {
		t.Fatalf("%s is in hand, with %d members", gm.Party().Name, len(gm.Party().Members))
	}
	gm.Tap("15 Harvest")
	gm.Sees("Travel: Ada", "LATER JOINED", "Travel: Bram")
}
