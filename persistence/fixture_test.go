package persistence_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/persistence"
)

var makeFixtures = flag.Bool("make-fixtures", false, "make the current format's fixtures, where they are missing")

func missing(path string) bool {
	_, err := os.Stat(path)
	return err != nil
}

// scripted are the games that have a script of their own in testdata.
func scripted() []app.Game {
	return slices.DeleteFunc(slices.Clone(app.Games), func(game app.Game) bool { return missing("testdata/" + game.Key + ".jsonl") })
}

// sampleScript is actions that leave every kind of record in a campaign.
func sampleScript(t *testing.T, game app.Game) []string {
	t.Helper()
	text := string(read(t, "testdata/"+game.Key+".jsonl")) + string(read(t, "testdata/every-game.jsonl"))
	return strings.Split(strings.TrimSpace(text), "\n")
}

func fixture(version int, game app.Game) string {
	return filepath.Join("testdata", fmt.Sprint("format", version), game.Key)
}

// fixtureSetup has a seed that a JSON number couldn't hold.
func fixtureSetup(game app.Game) app.Setup {
	return app.Setup{Name: "Łódź", Game: game, Seed: form.Some[uint64](1<<64 - 1)}
}

func makeFixture(t *testing.T, game app.Game) {
	stem := fixture(persistence.Version, game)
	must(t, os.MkdirAll(filepath.Dir(stem), 0o777))
	table, err := app.Create(newPath(t), fixtureSetup(game))
	must(t, err)
	do(t, table, append(sampleScript(t, game), coin)...)
	undo(t, table)
	if _, err := table.SaveCopy(stem + app.Extension); !errors.Is(err, app.ErrExists) {
		must(t, err)
		write(t, stem+".json", []byte(dump(t, table)))
	}
	must(t, table.Close())
}

func TestEachFormatsFixtureOpensWholeAndUndoes(t *testing.T) {
	for _, game := range scripted() {
		if *makeFixtures {
			makeFixture(t, game)
		}
		for version := 1; version <= persistence.Version; version++ {
			stem := fixture(version, game)
			if version < persistence.Version && missing(stem+app.Extension) {
				continue // the game came later
			}
			t.Run(stem, func(t *testing.T) {
				imported := newPath(t)
				must(t, app.ImportJSON(imported, stem+".json"))
				want := dump(t, open(t, imported))
				table := open(t, copyOf(t, stem+app.Extension))
				must(t, table.Check())
				if wantDump(t, table, want); version == persistence.Version {
					wantDump(t, table, string(read(t, stem+".json")))
				}
				wantEveryKind(t, table.Campaign())

				steps := 0
				for back, _ := table.Labels(); back != ""; back, _ = table.Labels() {
					undo(t, table)
					steps++
				}
				entries, err := table.Journal(app.Query{})
				if c := table.Campaign(); err != nil || len(entries)+len(c.Parties[0].Members)+len(c.Events)+len(c.Sessions) > 0 {
					t.Fatalf("undoing %d steps didn't empty the campaign (%v)", steps, err)
				}
				for range steps {
					redo(t, table)
				}
				wantDump(t, table, want)
				redo(t, table)
				do(t, table, `{"do":"watch"}`)
			})
		}
	}
}

func wantEveryKind(t *testing.T, c *model.Campaign) {
	t.Helper()
	ada, _ := c.Named("Ada")
	if len(c.Parties) != 2 || len(c.Places) != 3 || len(c.Events) != 2 || len(c.Sessions) != 2 || ada == nil || !ada.Is("Cursed") {
		t.Fatalf("the campaign lacks records: %+v", c)
	}
}

func TestTonesKeepTheirSavedNumbers(t *testing.T) {
	if got := [...]model.Tone{model.Plain, model.Routine, model.Good, model.Bad}; got != [...]model.Tone{0, 1, 2, 3} {
		t.Errorf("the tones are %v", got)
	}
}
