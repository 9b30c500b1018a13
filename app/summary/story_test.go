package summary_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
	"bivouac/model"
)

func TestTheStoryReadsAsAPersonWouldTellIt(t *testing.T) {
	for name, test := range map[string]struct{ actions, want []string }{
		"routine days fold": {
			[]string{`"advance","days":3`},
			[]string{"Days 1–3: The party travelled and camped. 6 rations eaten and 6 water drunk."},
		},
		"a note breaks a fold": {
			[]string{`"advance","days":2`, `"note","who":"Ada","text":"Saw a wolf.","secret":false`, `"watch"`},
			[]string{"Days 1–2: The party travelled and camped. 4 rations eaten and 4 water drunk.", "Day 3: Ada: Saw a wolf. The party travelled."},
		},
		"an event keeps its day within a fold": {
			[]string{`"event","title":"Fair","secret":false`, `"advance","days":3`},
			[]string{"Days 1–3: The party travelled and camped. Day 2: Fair. 6 rations eaten and 6 water drunk."},
		},
		"like troubles fold, with their total": {
			[]string{`"give","hidden":true,"items":{"water":-40}`, `"advance","days":3`},
			[]string{"Days 1–3: The party travelled and camped. Ada and Bram went thirsty every day, losing a total of 3 AGI each. 6 rations eaten."},
		},
		"places make a journey": {
			[]string{`"watch"`, `"place","name":"Ford"`, `"watch"`, `"place","name":"Oakby","settlement":true`, `"watch"`},
			[]string{"Day 1: The party travelled by way of Ford to Oakby and took lodgings. 8ʂ for lodging."},
		},
		"one is singular": {
			[]string{`"omen","who":"Ada"`, `"buy","item":"ration"`, `"give","coins":2`, `"give","coins":3`},
			[]string{"Day 1: Ada lost 1 omen. The party bought 1 ration for 4ʂ and gained 5ʂ."},
		},
		"several are plural": {
			[]string{`"damage","who":"Ada","amount":6`, `"damage","who":"Bram","amount":6`, `"wait","minutes":10`},
			[]string{"Day 1: Ada and Bram were briefly Incapacitated, losing 6 health each."},
		},
		"a dip shows how low it went": {
			[]string{`"damage","who":"Ada","amount":5`, `"heal","who":"Ada","amount":2`, `"condition","who":"Bram","name":"Marsh fever"`},
			[]string{"Day 1: Ada fell to 7 health, but recovered to 9 health. Bram gained the condition Marsh fever."},
		},
		"those who rejoin bring their days apart": {
			[]string{`"split","name":"Scouts","who":["Bram"]`, `"watch","all":"other"`, `"watch","party":"Scouts"`, `"join","party":"Scouts","to":"The party"`},
			[]string{"Day 1: Bram split off as Scouts. The party saw to other matters.", "Day 1, apart: Bram travelled.", "Day 1: Bram rejoined the party."},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := pair(t, `"start-session"`).do(test.actions...).story(app.Scope{}); !slices.Equal(got, test.want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(test.want, "\n"))
			}
		})
	}
}

func TestALongJournalIsReadWhole(t *testing.T) {
	c := pair(t, `"give","items":{"ration":1000,"water":1000}`, `"start-session"`, `"advance","days":500`)
	want := []string{"Days 1–500: The party travelled and camped. 1000 rations eaten and 1000 water drunk."}
	if got := c.story(app.Scope{}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAScopePicksItsDays(t *testing.T) {
	c := pair(t, `"start-session","title":"One"`, `"advance","days":2`, `"start-session","title":"Two"`, `"advance","days":20`)
	for want, scope := range map[string]app.Scope{
		"Two: Session 2 · Days 3–22 · 16 Harvest – 5 Leaffall 1204":  {},
		"One: Session 1 · Days 1–2 · 14–15 Harvest 1204":             {Session: 1},
		"15–16 Harvest: Days 2–3 · 15–16 Harvest 1204":               {From: model.DayStart(2), To: model.DayStart(4)},
		"Since day 30: Nothing to tell yet":                          {From: model.DayStart(30)},
		"The story so far: Days 1–22 · 14 Harvest – 5 Leaffall 1204": {All: true},
	} {
		if d := c.summary(scope); d.Title+": "+d.Span != want {
			t.Errorf("got %s: %s, want %s", d.Title, d.Span, want)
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
	expect(t, c.export(c.scopeFor("Bram"), export.Text), []string{"Before.", "Bram lost 2 health", "Ahead."}, []string{"At camp.", "Ada lost"})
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
	told := fmt.Sprint(c.summary(app.Scope{All: true}).Story)
	for _, want := range []string{"began at Oakby, travelled and camped", "The weather was harsh: Storm.", "by way of Mill to Tower"} {
		if !strings.Contains(told, want) {
			t.Errorf("%q isn't in %s", want, told)
		}
	}
}
