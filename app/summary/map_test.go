package summary_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
	"bivouac/app/view"
	"bivouac/model"
	"bivouac/model/command"
)

func names(m view.Map) (all []string) {
	for _, mark := range m.Marks {
		all = append(all, mark.Name)
	}
	return slices.Sorted(slices.Values(all))
}

func (c campaign) position(name string, at model.Point) campaign {
	place, _ := c.Campaign().PlaceNamed(name)
	_, err := c.Do(model.Request{Command: &command.MovePlace{Place: place.ID, Positions: command.Positions{place.ID: at}}})
	check(c.t, err)
	return c
}

// outbound has gone from Oakby to Mill by trail, and is on its way to a tower.
func outbound(t tester, tower model.Point, distance int, more string) campaign {
	return pair(t, oakby, `"set-out","to":"Mill","legs":"1 by trail"`, `"travel-on"`, `"start-session"`,
		fmt.Sprintf(`"set-out","to":"Tower","legs":"%d"%s`, distance, more), `"watch"`).position("Tower", tower)
}

func TestTheMapTellsNothingOfWhereAnUnknownPlaceLiesOrHowFarIsLeft(t *testing.T) {
	near, far := outbound(t, model.Point{X: 5, Y: 90}, 3, ""), outbound(t, model.Point{X: -9000, Y: -400}, 80, "")
	m := near.summary(app.Scope{}).Map
	if !m.Equal(far.summary(app.Scope{}).Map) || !near.screen().Map.Equal(far.screen().Map) || !slices.Equal(names(m), []string{"Mill", "Oakby", "We are here"}) {
		t.Errorf("got %+v and %+v", m, far.summary(app.Scope{}).Map)
	}
	if len(m.Ways) != 2 || m.Ways[0].Trail || m.Ways[0].Dash != 7 || !m.Ways[1].Trail {
		t.Errorf("want the earlier trail in dashes, and then this session's way; got %+v", m.Ways)
	}
	near, far = outbound(t, model.Point{X: 600, Y: 1}, 3, `,"reveal":true`), outbound(t, model.Point{X: 600, Y: 1}, 80, `,"reveal":true`)
	if m := near.screen().Map; !m.Equal(far.screen().Map) || !slices.Contains(names(m), "Tower") {
		t.Errorf("bound for a known place, got %+v and %+v", m, far.screen().Map)
	}
	before, _, set := strings.Cut(near.shown(), "Set out for Tower.")
	if !set || !strings.Contains(before, "Learned of Tower.") {
		t.Errorf("want them to learn of the tower and then set out, in:\n%s", near.shown())
	}
}

func TestARouteIsKnownOnlyOnceItIsTaken(t *testing.T) {
	c := pair(t, oakby, `"place","name":"Mill","visit":false,"reveal":true`, `"route","from":"Oakby","to":"Mill","legs":"1 by road"`)
	if m := c.screen().Map; len(m.Marks) != 2 || len(m.Ways) != 0 {
		t.Errorf("before: %+v", m)
	}
	if m := c.do(`"set-out","to":"Mill"`, `"travel-on"`).screen().Map; len(m.Ways) != 1 || m.Ways[0].Gap != 0 {
		t.Errorf("after: %+v", m)
	}
}

func TestAPartyKnowsWhatAnotherFoundOnlyOnceTheyMeet(t *testing.T) {
	c := company(t, oakby, `"watch"`, `"place","name":"Mill"`, delvers, `"place","party":"Delvers","name":"Vault"`, `"go","party":"Delvers","name":"Mill"`)
	if got := names(c.screen().Map); !slices.Equal(got, []string{"Mill", "Oakby"}) {
		t.Errorf("apart: %q", got)
	}
	if got := names(c.do(rejoin).screen().Map); !slices.Equal(got, []string{"Mill", "Oakby", "Vault"}) {
		t.Errorf("together: %q", got)
	}
}

func TestALargeMapKeepsTheLatestPlacesWithinItsBounds(t *testing.T) {
	c := pair(t, `"watch"`)
	for i := range 60 {
		c.do(fmt.Sprintf(`"place","name":"Milestone %d"`, i))
	}
	m := c.screen().Map
	if len(m.Marks) < 8 || !m.Marks[0].Here || !strings.Contains(m.Marks[0].Name, "59") {
		t.Fatalf("got %+v", m)
	}
	for _, mark := range m.Marks {
		if mark.Label.X < 0 || mark.Label.X > m.Width || mark.Label.Y < 0 || mark.Label.Y > m.Height {
			t.Errorf("%+v is off the map", mark)
		}
	}
}

func TestTheScreenShowsTheLightThatIsKnown(t *testing.T) {
	c := pair(t, `"give","items":{"taper":1}`, `"light","who":"Ada","item":"taper","minutes":60`, `"turn","count":2`)
	if s := c.screen(); s.Clock != "06:20" || !slices.Equal(s.Lights, []view.Figure{{Label: "Taper", Value: "40 minutes", Detail: "Ada"}}) {
		t.Errorf("at %s: %+v", s.Clock, s.Lights)
	}
	if got := c.do(`"turn","count":4`).screen().Lights; len(got) != 1 || got[0].Value != "None" {
		t.Errorf("in the dark: %+v", got)
	}
}

func TestThePrintedCalendarHasMoonsAndOnlyPublicEvents(t *testing.T) {
	c := pair(t, `"event","title":"Fair","secret":false,"date":"29 Harvest 1204","days":3`, `"event","title":"Ambush"`, `"event","title":"Eclipse","secret":false,"surprise":true`)
	year, err := c.PrintedCalendar(model.ID{}, c.Campaign().FirstDay, true)
	check(t, err)
	var busy []string
	days := 0
	for _, month := range year.Months {
		for _, day := range slices.Concat(month.Weeks...) {
			if days += len(day.Moons); day.Events != nil {
				busy = append(busy, fmt.Sprint(day.Label, " ", month.Title, day.Events))
			}
		}
	}
	from, to := c.Campaign().Calendar.Year(c.Campaign().FirstDay)
	if want := []string{"29 Harvest 1204[Fair]", "30 Harvest 1204[Fair]", "1 Leaffall 1204[Fair]"}; !slices.Equal(busy, want) || days != int(to-from+1) {
		t.Errorf("got %q, and a moon on %d days", busy, days)
	}
	for format, want := range map[export.Format]string{export.HTML: "<p>Fair</p>", export.PDF: fmt.Sprintf("/Count %d\n", len(year.Months))} {
		var out strings.Builder
		_, err := export.WriteCalendar(t.Context(), &out, year, export.Options{Format: format})
		if check(t, err); !strings.Contains(out.String(), want) {
			t.Errorf("the %s lacks %q", format, want)
		}
	}
}

// The screen is made again after every action.
func BenchmarkScreen(b *testing.B) {
	for _, places := range []int{3, 300} {
		c := pair(b, `"watch"`)
		for i := range places {
			c.do(fmt.Sprintf(`"place","name":"Milestone %d"`, i))
		}
		b.Run(fmt.Sprint(places, " places"), func(b *testing.B) {
			for b.Loop() {
				c.screen()
			}
		})
	}
}
