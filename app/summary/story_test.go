package summary_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
	"bivouac/app/summary"
	"bivouac/model"
)

func TestTheStoryIsShortLinesInTheOrderOfEvents(t *testing.T) {
	for name, test := range map[string]struct{ actions, want []string }{
		"routine days fold": {[]string{`"advance","days":3`}, []string{"14–16 Harvest: Travelled."}},
		"a note breaks a fold": {
			[]string{`"advance","days":2`, `"note","who":"Ada","text":"Saw a wolf.","secret":false`, `"watch"`},
			[]string{"14–15 Harvest: Travelled.", "16 Harvest: Ada: Saw a wolf."},
		},
		"an event has its own day": {
			[]string{`"event","title":"Fair","secret":false`, `"advance","days":3`},
			[]string{"14 Harvest: Travelled.", "15 Harvest: Fair.", "16 Harvest: Travelled."},
		},
		"like troubles fold": {
			[]string{`"give","hidden":true,"items":{"water":-40}`, `"advance","days":3`},
			[]string{"14–16 Harvest: Travelled. Ada and Bram went thirsty (each day)."},
		},
		"small ups and downs, and a passing blessing, have no line": {
			[]string{`"condition","who":"Ada","name":"Bless","effect":"helpful","minutes":1`, `"damage","who":"Ada","amount":2`, `"heal","who":"Ada","amount":1`, `"omen","who":"Ada"`, `"watch"`},
			[]string{"14 Harvest: Travelled."},
		},
		"what wears off the same day has no line, but a rescue has": {
			[]string{`"condition","who":"Ada","name":"Dazed","minutes":5`, `"condition","who":"Bram","name":"Trapped"`, `"wait","minutes":10`, `"end-condition","who":"Bram","name":"Trapped"`},
			[]string{"14 Harvest: Bram: Trapped. Bram: Trapped ended."},
		},
		"a condition of any name, and its end, each have their day": {
			[]string{`"condition","who":"Ada","name":"Arm injury","watches":4`, `"condition","who":"Ada","name":"Arm injury","watches":5`, `"advance","days":2`},
			[]string{"14 Harvest: Ada: Arm injury.", "15 Harvest: Ada: Arm injury ended."},
		},
		"a reason is told only if it is public": {
			[]string{`"damage","who":"Ada","amount":1,"reason":"the traitor"`, `"damage","who":["Ada","Bram"],"amount":2,"reason":"a rockfall","public_reason":true`, `"give","coins":9,"reason":"the hoard.","public_reason":true`},
			[]string{"14 Harvest: Ada's health fell from 11 to 9 (a rockfall). Bram's health fell from 12 to 10 (a rockfall). The party's purse gained 9ʂ (the hoard)."},
		},
		"purchases and turns are totals": {
			[]string{`"buy","item":"ration"`, `"buy","item":"ration","count":2`, `"turn","count":4`, `"turn","count":3`},
			[]string{"14 Harvest: Spent 12ʂ on supplies. Explored for 1 hour 10 minutes."},
		},
		"treasure is told once": {
			[]string{`"give","items":{"idol":1,"key":2}`, `"share","coins":60`},
			[]string{"14 Harvest: The party's stock gained 1 idol and 2 keys. Shared out 60ʂ (30ʂ a share)."},
		},
		"days in a town": {
			[]string{`"place","name":"Oakby","settlement":true`, `"advance","days":3`},
			[]string{"14 Harvest: Began at Oakby.", "15–16 Harvest: Stayed in Oakby."},
		},
		"those who rejoin bring their days apart": {
			[]string{`"split","name":"Scouts","who":["Bram"]`, `"watch","all":"other"`, `"watch","party":"Scouts"`, `"join","party":"Scouts","to":"The party"`},
			[]string{"14 Harvest: Bram left for Scouts.", "14 Harvest (Scouts): Travelled.", "14 Harvest: Bram came over from Scouts."},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := pair(t, `"start-session"`).do(test.actions...).story(app.Scope{}); !slices.Equal(got, test.want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(test.want, "\n"))
			}
		})
	}
}

func TestTheTableHasEachOnesStartLowestAndEnd(t *testing.T) {
	c := pair(t, person("murdham", "Cole", ""), `"damage","who":"Ada","amount":1`, `"start-session"`, `"damage","who":"Ada","amount":5`, `"damage","who":"Ada","amount":2`,
		`"heal","who":"Ada","amount":4`, `"ability","who":"Bram","wit":-1`, `"condition","who":"Bram","name":"Sick"`, `"die","who":"Cole"`)
	var got []string
	for _, row := range c.summary(app.Scope{}).Fared.Rows {
		got = append(got, strings.Join(row.Cells(), "|"))
	}
	if want := []string{
		"Ada|11|4|8 of 12|Incapacitated (10 minutes)|A day rest with food, drink and sleep", "Bram|12|12|12 of 12|WIT 11 of 12, Sick (0 of 3 saves)|A full rest: 64ʂ", "Cole|12|0|Dead||",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongJournalIsReadWhole(t *testing.T) {
	c := pair(t, `"give","items":{"ration":1000,"water":1000}`, `"start-session"`, `"advance","days":500`)
	expect(t, c.export(app.Scope{}, export.Text), []string{"14 Harvest 1204 – ", "1206\n- Travelled.\n\n", "Used up: 1000 rations and 1000 water"}, nil)
}

func TestAScopePicksItsDays(t *testing.T) {
	c := pair(t, `"start-session","title":"One"`, `"advance","days":2`, `"start-session","title":"Two"`, `"advance","days":20`)
	for want, scope := range map[string]app.Scope{
		"Two: Test · Session 2 · 16 Harvest – 5 Leaffall 1204":  {},
		"One: Test · Session 1 · 14–15 Harvest 1204":            {Session: 1},
		"15–16 Harvest: Test · 15–16 Harvest 1204":              {From: model.DayStart(2), To: model.DayStart(4)},
		"Since day 30: Test · Nothing to tell yet":              {From: model.DayStart(30)},
		"The story so far: Test · 14 Harvest – 5 Leaffall 1204": {All: true},
	} {
		if d := c.summary(scope); d.Title+": "+d.Subtitle != want {
			t.Errorf("got %s: %s, want %s", d.Title, d.Subtitle, want)
		}
	}
	for _, scope := range []app.Scope{{Session: 3}, {From: model.Day, To: model.Day}, {For: model.ID{1}}} {
		if _, err := c.Summary(t.Context(), scope, nil); err == nil {
			t.Errorf("%+v wasn't refused", scope)
		}
	}
}

func TestACharactersSummaryFollowsThemBetweenParties(t *testing.T) {
	c := pair(t, `"note","text":"Before.","secret":false`, `"damage","who":"Ada","amount":1`, `"damage","who":"Bram","amount":2`,
		`"split","name":"Scouts","who":["Bram"]`, `"note","text":"At camp.","secret":false`, `"note","party":"Scouts","text":"Ahead.","secret":false`)
	expect(t, c.export(c.scopeFor("Bram"), export.Text), []string{"Before.", "Bram: Health 12 at the start, 10 at the lowest", "Ahead."}, []string{"At camp.", "Ada:"})
}

// The time for each entry stays level as the campaign grows.
func BenchmarkWholeCampaign(b *testing.B) {
	for _, weeks := range []int{50, 200, 800} {
		c := start(b, "murdham", `"give","items":{"ration":50000,"water":50000}`)
		for _, name := range []string{"Ada", "Bram", "Cole", "Dara", "Eli", "Fay"} {
			c.do(person("murdham", name, ""))
		}
		for range weeks {
			c.do(`"start-session"`, `"note","text":"Wolves.","secret":false`, `"damage","who":"Ada","amount":2`, `"advance","days":7`)
		}
		last, err := c.Journal(app.Query{Newest: true, Limit: 1})
		check(b, err)
		players, err := c.Players()
		check(b, err)
		var readers []model.ID
		for _, ch := range players.Campaign.Parties[0].Members {
			readers = append(readers, ch.ID)
		}
		for _, n := range []int{1, len(readers)} {
			b.Run(fmt.Sprintf("%d players/%d entries", n, last[0].ID), func(b *testing.B) {
				for b.Loop() {
					_, err := summary.WriteEach(b.Context(), players, app.Scope{All: true}, readers[:n], nil)
					check(b, err)
				}
			})
		}
		b.Run(fmt.Sprintf("an ended session/%d entries", last[0].ID), func(b *testing.B) {
			for b.Loop() {
				c.summary(app.Scope{Session: weeks - 1})
			}
		})
		for _, format := range []export.Format{export.HTML, export.PDF} {
			b.Run(fmt.Sprintf("%s/%d entries", format, last[0].ID), func(b *testing.B) {
				for b.Loop() {
					_, err := export.Write(b.Context(), io.Discard, c.summary(app.Scope{All: true}), export.Options{Format: format})
					check(b, err)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/float64(last[0].ID), "ns/entry")
			})
		}
	}
}

func TestAJourneyIsToldFromWhereItBeganWithItsStopsAndItsHarshWeather(t *testing.T) {
	c := pair(t, `"place","name":"Oakby","settlement":true`, `"place","name":"Mill","visit":false`, `"place","name":"Tower","visit":false`,
		`"route","from":"Oakby","to":"Mill","legs":"5 by road"`, `"route","from":"Mill","to":"Tower","legs":"1 by road"`,
		`"weather","set":"Clear"`, `"weather","set":"Storm","in":1`, `"set-out","to":"Tower"`, `"travel-on"`)
	expect(t, c.export(app.Scope{All: true}, export.Text), []string{"14 Harvest · Clear\n", "- Began at Oakby.\n- Set out.\n", "15 Harvest · Storm\n", "- Reached Mill.\n", "- Reached Tower.\n"}, nil)
}
