package weather_test

import (
	"slices"
	"testing"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/procedure/weather"
)

func today(g *apptest.Game, party string) string {
	return weather.Of(g.Campaign().Spec()).Today(g.Scene(party)).Name
}

func TestW1WeatherIsOffUntilItIsTurnedOnAndThenRolledOnceADay(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Watches(3, "other")
	if o := g.Scene(apptest.Stock).Overview(); len(o.Readings) > 0 || o.Progress != nil || len(g.Campaign().Records) > 0 || len(g.Entries(model.Rolled)) > 0 {
		t.Errorf("a campaign without weather shows %+v", o)
	}
	g.Do("weather", `"on":true`)
	g.Do("watch", `"world":{"weather":[20]}`)
	g.Refuse("too many dice", "watch", `"world":{"weather":[1]}`)
	g.Said("The weather was harsh: Storm.")
	if g.Do("weather", `"on":false`); today(g, apptest.Stock) != "" {
		t.Error("there is still weather")
	}
}

func TestW1SeasonsAreMatchedByName(t *testing.T) {
	rules := weather.Of(apptest.New(t, "murdham", `weather.season = [{name = "The Dry", as = "summer"}]`).Campaign().Spec())
	for season, want := range map[string]string{"Fall": "autumn", "Deep WINTER": "winter", "the dry": "summer", "": "spring", "The Wet": "spring"} {
		if column, _ := rules.Column(season); weather.Seasons[column] != want {
			t.Errorf("%q is read as %s, want %s", season, weather.Seasons[column], want)
		}
	}
}

func TestW2EveryPartyHasTheForeseenWeatherWhicheverComesFirst(t *testing.T) {
	for _, order := range [][]string{{"Scouts", "The party"}, {"The party", "Scouts"}} {
		g := apptest.New(t, "cairn")
		g.Do("split", `"name":"Scouts"`)
		g.Do("wait", `"party":"Scouts","minutes":70`)
		var foreseen []string
		for day := 1; day <= 200; day++ {
			kind, _ := weather.Of(g.Campaign().Spec()).Foresee(g.Campaign(), day)
			foreseen = append(foreseen, kind.Name)
		}
		for _, party := range order {
			var met []string
			for _, e := range g.Roll("advance", `"days":200,"party":"`+party+`"`) {
				if e.Kind == weather.Dawned.Kind {
					met = append(met, e.What)
				}
			}
			if !slices.Equal(met, foreseen) || !slices.Contains(met, "Catastrophic") {
				t.Errorf("%s met\n%v, not\n%v", party, met, foreseen)
			}
		}
	}
}

func TestW2ThePlayersSeeOnlyTheDaysThatTheyHaveReached(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Do("weather", `"set":"Gale","days":40`)
	g.Watch("other")
	g.Do("weather", `"set":"Rain"`)
	players, err := g.Players()
	if known := players.Campaign; err != nil || weather.Stored(known, 1) != "Rain" || weather.Stored(known, 2)+weather.Stored(known, 40) != "" || weather.Stored(g.Campaign(), 40) != "Gale" {
		t.Errorf("they know %v (%v)", known.Records, err)
	}
}

func TestW3OneSummerDayInTenIsHarshAndOneWinterDayInThree(t *testing.T) {
	rules, harsh := weather.Of(apptest.New(t, "fatigue").Campaign().Spec()), [4]int{}
	for face := 1; face <= rules.Die; face++ {
		for season, name := range model.RowFor(rules.Rows, face).In() {
			if kind, _ := rules.Kind(name); kind.Harsh {
				harsh[season]++
			}
		}
	}
	if harsh != [4]int{3, 2, 4, 7} {
		t.Errorf("of %d days, %v are harsh", rules.Die, harsh)
	}
}
