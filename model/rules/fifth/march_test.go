package fifth_test

import (
	"testing"

	"bivouac/app/apptest"
	"bivouac/model/procedure/journey"
)

func setOut(t *testing.T, sheet, legs, terms string, houseRules ...string) *apptest.Game {
	t.Helper()
	g := fed(t, sheet, houseRules...)
	g.Do("set-out", `"to":"Keep","legs":"`+legs+`",`+terms)
	return g
}

func wantLeft(t *testing.T, g *apptest.Game, miles string) {
	t.Helper()
	if got := journey.TripOf(g.Scene(stock).Party).Left().String(); got != miles {
		t.Errorf("%s miles are left, want %s", got, miles)
	}
}

func TestD4TheTerrainCapsThePaceAndARoadLiftsTheCap(t *testing.T) {
	for legs, left := range map[string]string{
		"50 grassland by trail": "35", "50 miles of woods by trail": "38", "50 forest by road": "35", "50 mountains by trail": "41",
		"50 swamp by road": "38", "50 moonscape by trail": "35", "50 arctic by trail": "38", "6 forest by trail, 44 mountain by trail": "39½",
	} {
		g := setOut(t, "", legs, `"pace":"fast"`)
		g.Watch("travel")
		wantLeft(t, g, left)
	}
}

func TestD4HalfSpeedSlowsEveryone(t *testing.T) {
	for _, c := range []struct{ sheet, rule, left string }{
		{`"exhaustion":2`, "", "38"},
		{`"exhaustion":3`, "", "41"},
		{`"exhaustion":3,"speed":"35 ft."`, "", "38"},
		{`"items":{"water":20}`, "", "38"},
		{`"items":{"water":20}`, "load.slows = true", "41"},
	} {
		g := setOut(t, c.sheet, "50 grassland by road", `"pace":"normal"`, c.rule)
		g.Watch("travel")
		wantLeft(t, g, c.left)
	}
}

func TestD5EachHourPastTheEighthIsASaveAndEachFailureHardensTheNext(t *testing.T) {
	g := setOut(t, `"con":2`, "100 grassland by road", `"pace":"fast"`)
	g.Watches(2, "travel")
	g.Watch("travel", 9, 9, 13, 13)
	g.Want("Kay", "exhaustion=2")
	wantLeft(t, g, "54")
}

func TestD44SavesGoByTheHoursReallyTravelled(t *testing.T) {
	g := setOut(t, "", "30 grassland by road", `"pace":"normal"`)
	g.Watches(2, "travel")
	g.Watch("travel", 11, 11) // they arrive after two hours
	g.Want("Kay", "exhaustion=1")
	g.Back()
	g.Do("watch", `"all":{"activity":"travel","hours":1}`, 11)
	wantLeft(t, g, "3")

	g = setOut(t, "", "100 grassland by road", `"pace":"normal"`)
	g.Do("short-rest", "")
	g.Watches(2, "travel")
	wantLeft(t, g, "76")
	g.Watch("travel", 11, 12, 13)
	g.Want("Kay", "exhaustion=0")
}

func TestD5AnHourAtAltitudeCountsTwiceUntilAcclimatised(t *testing.T) {
	g := setOut(t, "", "50 mountain by trail with high altitude", `"pace":"slow"`)
	g.Add("Native", `"high_days":30`)
	g.Watch("travel")
	g.Watch("travel", 12, 14, 16, 17)
	g.Want("Kay", "exhaustion=1")
	wantLeft(t, g, "32")
}

func TestD8TheNavigatorChecksOnceADayAtThePacesEdge(t *testing.T) {
	g := setOut(t, `"survival":3`, "40 swamp", `"pace":"fast"`)
	g.Add("Lou", `"survival":-1`)
	g.Do("watch", `"world":{"lost":[4,11]}`)
	wantLeft(t, g, "40")
	g.Back()
	g.Do("watch", `"world":{"lost":[4,12]}`)
	g.Refuse("too many dice", "watch", `"world":{"lost":[1]}`)
	g.Do("watch", "")
	wantLeft(t, g, "22")

	g = setOut(t, `"survival":9`, "40 grassland", `"pace":"fast"`)
	g.Add("Lou", `"survival":-5,"items":{"map":1}`)
	g.Do("pace", `"navigator":"Lou"`)
	g.Do("watch", `"world":{"lost":[20,4]}`)
	wantLeft(t, g, "40")
	g.Back()
	g.Do("watch", `"world":{"lost":[20,5]}`)
	wantLeft(t, g, "25")
}

func TestD6MountsDoubleOneHourBetweenRests(t *testing.T) {
	const gallop = `"all":{"activity":"travel","gallop":true}`
	g := setOut(t, "", "100 grassland by road", `"pace":"normal"`)
	g.Refuse("isn't mounted", "watch", gallop)
	g.Do("pace", `"by":"mounts"`)
	g.Do("watch", gallop)
	wantLeft(t, g, "85")
	g.Refuse("before a rest", "watch", gallop)
	g.Watch("rest")
	g.Do("watch", gallop)
	wantLeft(t, g, "70")
}

func TestD6AShipSailsDayAndNightAsFarAsTheShore(t *testing.T) {
	g := setOut(t, "", "90 sea by road, 20 hills by road", `"by":"sailing ship"`)
	g.Do("advance", `"days":1`)
	wantLeft(t, g, "62")
	g.Do("advance", `"days":1`)
	wantLeft(t, g, "20")
	g.Watch("travel")
	wantLeft(t, g, "8")

	g = setOut(t, "", "90 river by road", `"by":"rowboat"`)
	g.Do("advance", `"days":1`)
	wantLeft(t, g, "78")
}

func TestJ3TheQuickestWayGoesByThePace(t *testing.T) {
	g := fed(t, "")
	g.Do("place", `"name":"Mill","visit":false`)
	g.Do("place", `"name":"Keep","visit":false`)
	g.Do("route", `"from":"The wilderness","to":"Keep","legs":"40 mountain by trail"`)
	g.Do("route", `"from":"The wilderness","to":"Mill","legs":"30 grassland by road"`)
	g.Do("route", `"from":"Mill","to":"Keep","legs":"30 grassland by road"`)
	for pace, left := range map[string]string{"normal": "40", "fast": "60"} {
		g.Do("set-out", `"to":"Keep","pace":"`+pace+`"`)
		wantLeft(t, g, left)
	}
	g.Refuse("distance in miles", "set-out", `"to":"Keep","legs":"3 hexes of forest"`)
	apptest.New(t, "murdham").Refuse("distance in regions", "set-out", `"to":"Keep","legs":"3 miles of forest"`)
}

func TestD5TravelOnStopsWhereAltitudeMakesADayAForcedMarch(t *testing.T) {
	g := setOut(t, "", "50 mountain by trail with high altitude", `"pace":"slow"`)
	g.Do("travel-on", "", 20, 20, 20, 20)
	g.Said("Time stopped for the strain of high altitude.")
}
