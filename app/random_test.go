package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/command"
)

// TestMain seeds the properties, so that a run is repeatable. Flags still override it.
func TestMain(m *testing.M) {
	apptest.Seed(40)
	os.Exit(m.Run())
}

// expedition is a campaign with something for every verb to work on.
func expedition(t *testing.T, rules string) *apptest.Game {
	t.Helper()
	g := apptest.New(t, rules)
	g.Add("Ivo", `"ranged":"d6"`)
	g.Add("Nell", `"coins":70,"skills":["bushcraft","music"],"items":{"dubious ration":2}`)
	g.Add("Goat", `"kind":"animal","owner":"Ivo","habitat":["hills"],"skills":["hunting"],"wage":1`)
	g.Add("Pim", `"coins":90,"items":{"ration":9,"water":9}`)
	g.Add("Old Tam", "")
	g.Do("retire", `"who":"Old Tam"`)
	g.Do("damage", `"who":"Ivo","amount":3`)
	g.Do("give", `"who":"Ivo","coins":200,"items":{"ration":6,"water":6,"camping kit":1,"trapping kit":1,"medicine box":2,"medical kit":1}`)
	g.Do("condition", `"who":"Nell","name":"Sick"`)
	g.Do("condition", `"who":"Ivo","name":"Sick","permanent":true`)
	g.Do("give", `"coins":100,"items":{"ration":20,"water":20,"camping kit":2}`)
	g.Do("event", `"title":"Rent","repeat":"days","every":2,"cost":3`)
	g.Do("start-session", "")
	g.Do("note", `"text":"A beginning"`)
	g.Do("split", `"name":"Scouts","who":["Pim"]`)
	if _, err := command.Find(script.Verbs(g.Campaign()), "wound"); err == nil {
		g.Do("wound", `"who":"Ivo","severity":"minor"`)
		g.Do("edit", `"who":"Nell","healer":true,"fatigue":3`)
	}
	g.Do("table", `"name":"Beasts","text":"d6\n1-4 Boar\n5-6 2d4 wolves"`)
	g.Do("table", `"name":"Spare","text":"d2\n1 Yes\n2 No"`)
	g.Do("place", `"name":"Town","settlement":true,"table":"Beasts"`)
	g.Do("light", `"who":["Ivo","Nell","Goat"],"item":"rope","minutes":30`)
	g.Do("counter", `"who":"Nell","name":"Sick","max":3`)
	g.Do("route", `"from":"Town","to":"The wilderness","legs":[{"distance":3,"table":"Beasts"},{"distance":2,"terrain":"hills","path":"trail"}]`)
	g.Do("place", `"name":"Ruin","visit":false`)
	g.Do("set-out", `"party":"Scouts","to":"Town"`)
	return g
}

// oneNote stands for a journal in which every entry is a note or, to reverse, a payment.
type oneNote struct{ party model.ID }

func (p oneNote) DayFrom(number int64) ([]model.Entry, error) {
	return []model.Entry{{ID: number, Fact: model.Fact{Kind: model.Noted, Party: p.party}}}, nil
}

func (p oneNote) Around(number int64) ([]model.Entry, error) {
	return []model.Entry{{ID: number, Fact: model.Fact{Kind: model.Coin, Party: p.party, N: int64(-model.MainCoin)}}}, nil
}

func run(c *model.Campaign, line []byte, mode model.Mode) (model.Outcome, error) {
	request, err := script.ParseAction(c, line)
	if err != nil {
		return model.Outcome{}, err
	}
	request.Mode, request.Past = mode, oneNote{c.Parties[0].ID}
	return model.Run(c, request)
}

// wander plays some random actions.
func wander(t *rapid.T, c *model.Campaign) *model.Campaign {
	for range rapid.IntRange(0, 25).Draw(t, "actions") {
		_, line := apptest.RandomAction(t, c)
		if o, err := run(c, line, model.Unattended); err == nil {
			c = o.After
		}
	}
	return c
}

// image is all of a campaign as text, in which no list is told from an empty one.
func image(c *model.Campaign) string {
	definition, _ := json.Marshal(c.Calendar.Definition())
	records, _ := json.Marshal(append(model.Records{}, c.Records...))
	parts := []string{fmt.Sprintln(c.Name, c.Seed, c.Serials, c.FirstDay, c.Redatings, c.Places, c.Events, c.Sessions, c.Buried, c.Spec().Name), c.Spec().Text, string(definition), string(records)}
	for _, p := range c.Parties {
		parts = append(parts, partyImage(p))
	}
	return strings.Join(parts, "\n")
}

func partyImage(p *model.Party) string {
	party := *p
	party.Members, party.States, party.Between = nil, nil, nil
	text := fmt.Sprintf("%+v %s %+v", party, stateImage(p.States), p.Between)
	for _, member := range p.Members {
		ch := *member
		sheet, _ := ch.Sheet.Encode()
		ch.Sheet, ch.States = nil, nil
		text += fmt.Sprintf("\n%+v %s %s", ch, sheet, stateImage(member.States))
	}
	return text
}

func stateImage(states model.States) []byte {
	text, _ := json.Marshal(append(model.States{}, states...))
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
