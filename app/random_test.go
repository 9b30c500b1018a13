package app_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/model"
	"bivouac/model/form"
)

// TestMain seeds the properties, so that a run is repeatable. Flags still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// expedition is a campaign with something for every verb to work on.
func expedition(t *testing.T, rules string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, rules)
	g.Add("Ivo", `"coins":200,"ranged":"d6","items":{"ration":6,"water":6,"camping kit":1,"trapping kit":1,"medicine box":2,"medical kit":1}`)
	g.Add("Nell", `"coins":70,"skills":["bushcraft","music"],"items":{"dubious ration":2}`)
	g.Add("Goat", `"kind":"animal","owner":"Ivo","habitat":["hills"],"skills":["hunting"],"wage":1`)
	g.Add("Pim", `"coins":90,"items":{"ration":9,"water":9}`)
	g.Add("Old Tam", "")
	g.Do("retire", `"who":"Old Tam"`)
	g.Do("damage", `"who":"Ivo","amount":3`)
	g.Do("condition", `"who":"Nell","name":"Sick"`)
	g.Do("condition", `"who":"Ivo","name":"Sick","permanent":true`)
	g.Do("give", `"coins":100,"items":{"ration":20,"water":20,"camping kit":2}`)
	g.Do("event", `"title":"Rent","repeat":"days","every":2,"cost":3`)
	g.Do("start-session", "")
	g.Do("note", `"text":"A beginning"`)
	g.Do("split", `"name":"Scouts","who":["Pim"]`)
	if rules != "murdham" {
		g.Do("wound", `"who":"Ivo","severity":"minor"`)
		g.Do("edit", `"who":"Nell","healer":true,"fatigue":3`)
	}
	g.Town()
	return g
}

var samples = map[string][]string{
	"name":  {"Sick", "Town", "The wilderness", "Sick", "Dying", "Addicted", "Ulla", "Rangers", "Ivo"},
	"items": {"2 rations", "1 water, 1 camping kit", "-1 ration", "1 fresh ration", "1 field kitchen", "1 dose"},
	"item":  {"ration", "medical kit", "fresh ration", "rope"},
	"toml":  {"", "watches = ['day', 'night']", "lodging.night = 0.25", "check.roll_under = true", "rest.push_watches = 0"},
	"date":  {"15 Harvest 1204", "17 Harvest 1204", "1 Thaw 1204"},
	"to":    {"16 Harvest 1204", "20 Harvest 1204"},

	"switch": {"combined"},
	"number": {"1", "2"},
	"days":   {"1", "14", "3"},
	"ranged": {"d4", "d8+1"},
}

var numbers = []string{"1", "2", "3", "4", "9", "12", "0", "-2"}

func pick[T any](t *rapid.T, from []T) T { return rapid.SampledFrom(from).Draw(t, "") }

func names(p *model.Party) []string {
	all := []string{"Nobody"}
	for _, ch := range p.Members {
		all = append([]string{ch.Name}, all...)
	}
	return all
}

func randomValue(t *rapid.T, s model.Scene, f form.Field) string {
	_, toggle := form.Kind(f.Value).(form.Toggle)
	switch {
	case len(f.Options) > 0:
		return pick(t, f.Options).Value
	case toggle:
		return pick(t, []string{"true", "false"})
	case f.Key == "who":
		return pick(t, names(s.Party))
	case samples[f.Key] != nil:
		return pick(t, samples[f.Key])
	}
	return pick(t, numbers)
}

func randomFields(t *rapid.T, s model.Scene, fields []form.Field) map[string]any {
	object := map[string]any{}
	for _, f := range fields {
		// A long form gets few of its fields, or nearly every action would be refused.
		if f.Required || f.Key == "title" || rapid.IntRange(0, len(fields)).Draw(t, "") == 1 {
			object[f.Key] = randomValue(t, s, f)
		}
	}
	return object
}

func randomOrders(t *rapid.T, s model.Scene) map[string]any {
	each := map[string]any{}
	for ch := range s.Party.Active() {
		activity := pick(t, s.With(ch).Activities())
		order := randomFields(t, s, s.Campaign.Rules.OrderFields(s.With(ch), activity))
		order["activity"], each[ch.Name] = activity, order
	}
	return map[string]any{"each": each}
}

// randomAction is a line for the command line, of any verb. Many are refused.
func randomAction(t *rapid.T, c *model.Campaign) (do string, line []byte) {
	verbs, s := app.Verbs(c), model.Scene{Campaign: c, Party: pick(t, c.Parties)}
	do, action := "watch", map[string]any(nil)
	// Rapid favours small numbers, which would leave the last verbs untried.
	if n := rapid.Uint32().Draw(t, "verb") * 2654435761 >> 8; n%4 == 0 {
		action = randomOrders(t, s)
	} else {
		verb := verbs[int(n/4)%len(verbs)]
		do, action = verb.Do, randomFields(t, s, verb.New().Fields(s))
	}
	action["do"], action["party"] = do, s.Party.Name
	action["overrule"], action["hidden"] = rapid.IntRange(0, 5).Draw(t, "") == 3, rapid.IntRange(0, 9).Draw(t, "") == 5
	line, _ = json.Marshal(action)
	t.Logf("%s", line)
	return do, line
}

func run(c *model.Campaign, line []byte, mode model.Mode) (model.Outcome, error) {
	request, err := app.ParseAction(c, line)
	if err != nil {
		return model.Outcome{}, err
	}
	request.Mode = mode
	return model.Run(c, request)
}

// wander plays some random actions.
func wander(t *rapid.T, c *model.Campaign) *model.Campaign {
	for range rapid.IntRange(0, 25).Draw(t, "actions") {
		_, line := randomAction(t, c)
		if o, err := run(c, line, model.Unattended); err == nil {
			c = o.After
		}
	}
	return c
}

// image is all of a campaign as text, in which no list is told from an empty one.
func image(c *model.Campaign) string {
	definition, _ := json.Marshal(c.Calendar.Definition())
	parts := []string{fmt.Sprintln(c.Name, c.Seed, c.Serials, c.FirstDay, c.Places, c.Events, c.Sessions, c.Rules.Key()), c.Rules.Text(), string(definition)}
	for _, p := range c.Parties {
		parts = append(parts, partyImage(p))
	}
	return strings.Join(parts, "\n")
}

func partyImage(p *model.Party) string {
	party := *p
	party.Members = nil
	text := fmt.Sprintf("%+v", party)
	for _, member := range p.Members {
		ch := *member
		sheet, _ := ch.Sheet.Encode()
		ch.Sheet = nil
		text += fmt.Sprintf("\n%+v %s", ch, sheet)
	}
	return text
}

func same(t *rapid.T, what, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\n", "\n"), strings.Split(want+"\n", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:\n got %s\nwant %s", what, gotLines[i], wantLines[i])
		}
	}
}

func inEachGame(t *testing.T, test func(t *testing.T, g *apptest.Game)) {
	for _, game := range app.Games {
		t.Run(game.Key, func(t *testing.T) { test(t, expedition(t, game.Key)) })
	}
}
