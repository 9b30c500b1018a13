package forecast_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/forecast"
	"bivouac/model/procedure/journey"
)

// portrait is all of a party, as text in which an empty list is no list. A rehearsal gives no id to the stacks that it starts, so those are left out.
func portrait(t *testing.T, p *model.Party) string {
	t.Helper()
	p = p.Clone()
	for _, holder := range p.Holders() {
		for i := range p.Pack(holder).Items {
			p.Pack(holder).Items[i].ID = model.ID{}
		}
	}
	text, err := json.Marshal(p)
	for _, ch := range p.Members {
		sheet, sheetErr := ch.Sheet.Encode()
		text, err = append(text, sheet...), errors.Join(err, sheetErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "[]", "null")
}

func TestEveryGameEndsARunAsTheSameDaysPlayedAsCommands(t *testing.T) {
	for _, rules := range games {
		g := unlucky(t, rules)
		g.Watch("other")
		p := planOf(g, 14, usualDay[rules])
		for n := range 20 {
			// Standing orders give way where they aren't possible, as a plan does.
			c, dice, day := new(*g.Campaign()), forecast.DiceOf(n), p.Legs[0].Everyone
			c.Parties = []*model.Party{c.Parties[0].Clone()}
			c.Parties[0].Orders.Activities = day
			for range 14 * len(day) {
				o, err := model.Run(c, model.Request{Command: &command.Watch{}, Dice: dice, World: dice})
				if err != nil {
					t.Fatal(err)
				}
				c = o.After
			}
			c.Parties[0].Orders = scene(g).Party.Orders
			// The run before it must leave no trace.
			party, err := forecast.Rehearse(scene(g), p, n+1, n)
			if got, want := portrait(t, party), portrait(t, c.Parties[0]); err != nil || got != want {
				t.Fatalf("%s, run %d: %v\n got %s\nwant %s", rules, n, err, got, want)
			}
		}
	}
}

func TestEveryGameShowsInAForecastTheHarmOfMarchingOnNothing(t *testing.T) {
	for _, rules := range games {
		g := apptest.New(t, rules)
		g.Add("Ada", "")
		s := scene(g)
		p := forecast.Plan{Legs: []forecast.Leg{{Days: 6, Place: s.Place(), Everyone: slices.Repeat([]model.Activity{model.Travel}, len(s.Campaign.Watches()))}}}
		party, err := forecast.Rehearse(s, p, 0)
		if ada := party.Members[0]; err != nil || !ada.Dead && !s.Campaign.Rules.Conduct().Ailing(ada) {
			t.Fatalf("%s: the march did no harm (%v)", rules, err)
		}
		r, err := forecast.Run(t.Context(), s, p, 1)
		if err != nil || r.End().Chances[forecast.Wear] != 1 || r.Risks[0].Worn == 0 || forecast.Wear.Name(s.Campaign.Spec()) == "" {
			t.Errorf("%s: the forecast missed it: %+v, %v", rules, r, err)
		}
	}
}

func TestTheResultIsTheSameOnAnyCoresAndSeedAndChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, rules := range games {
		g := unlucky(t, rules)
		s, p := scene(g), planOf(g, 8, usualDay[rules])
		before, serials := portrait(t, s.Party), s.Campaign.Serials
		answers := func(cores int, s model.Scene) []any {
			runtime.GOMAXPROCS(cores)
			r, err1 := forecast.Run(t.Context(), s, p, 203)
			lack, err2 := forecast.Provide(t.Context(), s, p, 203)
			recovery, err3 := forecast.Recover(t.Context(), s, p, 203)
			if err := errors.Join(err1, err2, err3); err != nil {
				t.Fatal(err)
			}
			return []any{*r, lack, recovery}
		}
		reseeded := s
		reseeded.Campaign = new(*s.Campaign)
		reseeded.Campaign.Seed++
		if one, many := answers(1, s), answers(7, reseeded); !reflect.DeepEqual(one, many) {
			t.Errorf("%s:\n%+v\n%+v", rules, one, many)
		}
		if portrait(t, s.Party) != before || s.Campaign.Serials != serials {
			t.Errorf("%s: the forecast changed the campaign", rules)
		}
	}
}

func TestWhatCannotBeForecastIsRefusedBeforeAnyRun(t *testing.T) {
	g := company(t, "murdham", "")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, c := range []struct {
		days, runs int
		day, cause string
	}{
		{0, 1, "travel,travel,rest", "from 1 to 3660 days"},
		{1 << 30, 1, "travel,travel,rest", "from 1 to 3660 days"},
		{1, 0, "travel,travel,rest", "1000000 runs"},
		{1, 1 << 30, "travel,travel,rest", "1000000 runs"},
		{3660, forecast.MaxRuns, "travel,travel,rest", "too long"},
		{1, 1, "travel,rest", "a day has 3 watches"},
		{1, 1, "travel,travel,sleep", `no activity "sleep"`},
		{3660, forecast.UsualRuns, "travel,travel,rest", context.Canceled.Error()},
	} {
		if _, err := forecast.Run(stopped, scene(g), planOf(g, c.days, c.day), c.runs); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	g.Do("damage", `"who":"Ada","amount":6`)
	if _, err := forecast.Run(t.Context(), scene(g), planOf(g, 1, usualDay["murdham"]), 1); err == nil || !strings.Contains(err.Error(), "Ada is Dying") {
		t.Errorf("with someone Dying: got %v", err)
	}
}

// BenchmarkForecast times six characters' 30 days on one core. The baseline is
// timed between the runs, so that a busy machine slows both alike.
func BenchmarkForecast(b *testing.B) {
	for _, rules := range games {
		for name, day := range map[string]string{rules: usualDay[rules], rules + "-standing": strings.Repeat(",", strings.Count(usualDay[rules], ","))} {
			b.Run(name, func(b *testing.B) {
				g := company(b, rules, `"ration":120,"water":180`)
				timeRuns(b, g, planOf(g, 30, day))
			})
		}
	}
}

// BenchmarkTrip is a journey of some weeks, half of it with no path, under weather and encounters.
func BenchmarkTrip(b *testing.B) {
	for _, rules := range games {
		b.Run(rules, func(b *testing.B) {
			g, far := company(b, rules, `"ration":600,"water":600`), 20
			if journey.Of(g.Campaign().Spec()).Unit == "mile" {
				far = 300
			}
			g.Do("weather", `"on":true`)
			g.Do("table", `"name":"Beasts","text":"d2\n1 Boar\n2 Wolves"`)
			g.Do("terrain", `"name":"forest","table":"Beasts"`)
			g.Do("set-out", fmt.Sprintf(`"to":"Keep","legs":"%d forest, %[1]d mountains by trail"`, far))
			p, err := forecast.OfTrips(b.Context(), scene(g), nil, journey.TripOf(scene(g).Party))
			if err != nil {
				b.Fatal(err)
			}
			timeRuns(b, g, p)
		})
	}
}

func timeRuns(b *testing.B, g *apptest.Game, p forecast.Plan) {
	const calls = 10_000
	play, random := forecast.Runner(scene(g), p), rand.New(rand.NewPCG(1, 2))
	var played, rolled time.Duration
	watches := 0
	b.ReportAllocs()
	for run := 0; b.Loop(); run++ {
		began := time.Now()
		watches += play(run % forecast.UsualRuns)
		between := time.Now()
		roll(random, calls)
		played, rolled = played+between.Sub(began), rolled+time.Since(between)
	}
	step := float64(played) / float64(watches*len(scene(g).Party.Members))
	call := float64(rolled) / float64(b.N*calls)
	b.ReportMetric(float64(played)/float64(b.N), "ns/op")
	b.ReportMetric(step, "ns/watch")
	b.ReportMetric(call, "ns/IntN")
	b.ReportMetric(step/call, "x-IntN")
}

func roll(random *rand.Rand, calls int) (sum int) {
	for range calls {
		sum += random.IntN(20)
	}
	return sum
}
