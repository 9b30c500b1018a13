// Package apptest plays campaigns in tests: a real file, actions as the command
// line takes them, and dice that the test gives.
package apptest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/script"
	"bivouac/model"
	"bivouac/model/command"
	"bivouac/model/form"
)

// Game is a campaign under test. Its methods fail the test where they can't go on.
type Game struct {
	*app.Table
	t testing.TB
}

// New starts an empty campaign of a rule set, with any house rules as lines of TOML.
func New(t testing.TB, rules string, houseRules ...string) *Game {
	t.Helper()
	game, err := app.FindGame(rules)
	if err != nil {
		t.Fatal(err)
	}
	setup := app.Setup{Name: "Test", Game: game, Seed: form.Some[uint64](1), HouseRules: strings.Join(houseRules, "\n")}
	table, err := app.Create(filepath.Join(t.TempDir(), "test"+app.Extension), setup)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := table.Close(); err != nil {
			t.Error(err)
		}
	})
	return &Game{Table: table, t: t}
}

// Line writes an action, given its fields as the inside of a JSON object.
func Line(do, fields string) []byte {
	return fmt.Appendf(nil, `{%s}`, join(`"do":"`+do+`"`, fields))
}

func join(fields ...string) string {
	return strings.Join(slices.DeleteFunc(fields, func(f string) bool { return f == "" }), ",")
}

func withDice(fields string, dice []int) string {
	faces, _ := json.Marshal(append([]int{}, dice...))
	return join(fields, `"dice":`+string(faces))
}

// Try runs an action. Bivouac rolls, unless the fields give dice.
func (g *Game) Try(do, fields string) ([]app.Entry, error) {
	request, err := script.ParseAction(g.Campaign(), Line(do, fields))
	if err != nil {
		return nil, err
	}
	return g.Table.Do(request)
}

// Roll is Try for an action that must succeed.
func (g *Game) Roll(do, fields string) []app.Entry {
	g.t.Helper()
	entries, err := g.Try(do, fields)
	if err != nil {
		g.t.Fatalf("%s: %v", Line(do, fields), err)
	}
	return entries
}

// Do runs an action that must call for exactly these dice.
func (g *Game) Do(do, fields string, dice ...int) []app.Entry {
	g.t.Helper()
	return g.Roll(do, withDice(fields, dice))
}

// Refuse runs an action that must be refused for this cause, and change nothing.
func (g *Game) Refuse(cause, do, fields string) {
	g.t.Helper()
	before := g.Campaign()
	if _, err := g.Try(do, fields); err == nil || !strings.Contains(err.Error(), cause) {
		g.t.Fatalf("%s: got %v, want a refusal with %q", Line(do, fields), err, cause)
	}
	if g.Campaign() != before {
		g.t.Fatalf("%s was refused, but changed the campaign", Line(do, fields))
	}
}

// Add adds a character. Unless the fields say otherwise they have 30 HP, HD 5,
// and 10 in whatever else their sheet requires.
func (g *Game) Add(name, fields string) {
	g.t.Helper()
	var usual []string
	for _, f := range new(command.Add).Fields(g.Scene(Stock)) {
		value := map[string]string{"max_hp": "30", "hd": "5"}[f.Key]
		if key := `"` + f.Key + `"`; (f.Required || value != "") && f.Key != "name" && !strings.Contains(fields, key) {
			usual = append(usual, key+":"+cmp.Or(value, "10"))
		}
	}
	g.Do("add", join(append(usual, `"name":"`+name+`"`, fields)...))
}

// Watch plays a watch in which everyone does the same.
func (g *Game) Watch(activity string, dice ...int) []app.Entry {
	g.t.Helper()
	return g.Do("watch", `"all":"`+activity+`"`, dice...)
}

// Watches plays several such watches, none of which may call for a die.
func (g *Game) Watches(n int, activity string) {
	g.t.Helper()
	for range n {
		g.Watch(activity)
	}
}

// Town takes the party to a settlement.
func (g *Game) Town() {
	g.t.Helper()
	g.Do("place", `"name":"Town","settlement":true`)
}

// Back undoes the last action.
func (g *Game) Back() {
	g.t.Helper()
	if _, err := g.Undo(); err != nil {
		g.t.Fatal(err)
	}
}

// Preview starts a draft of an action, as the window would.
func (g *Game) Preview(do, fields string) *app.Draft {
	g.t.Helper()
	request, err := script.ParseAction(g.Campaign(), Line(do, fields))
	if err != nil {
		g.t.Fatal(err)
	}
	draft := g.Draft(request.Party, request.Command)
	draft.Request.World = request.World
	draft.Update()
	return draft
}

// Entries returns the journal's entries of these kinds, or all of them.
func (g *Game) Entries(kinds ...model.FactKind) []app.Entry {
	g.t.Helper()
	entries, err := g.Journal(app.Query{Kinds: kinds})
	if err != nil {
		g.t.Fatal(err)
	}
	return entries
}

// Sentences are the entries' sentences.
func Sentences(entries []app.Entry) []string {
	sentences := make([]string, len(entries))
	for i, e := range entries {
		sentences[i] = e.Sentence
	}
	return sentences
}

// Said checks that the journal has this sentence.
func (g *Game) Said(sentence string) {
	g.t.Helper()
	if said := Sentences(g.Entries()); !slices.Contains(said, sentence) {
		g.t.Errorf("the journal lacks %q; it has:\n%s", sentence, strings.Join(said, "\n"))
	}
}

// Samples opens each game's sample campaign.
func Samples(t testing.TB) (tables []*app.Table) {
	for _, game := range app.Games {
		table, err := script.CreateSample(filepath.Join(t.TempDir(), "sample.bivouac"), app.Setup{Game: game})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = table.Close() })
		tables = append(tables, table)
	}
	return tables
}
