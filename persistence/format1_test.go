package persistence_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/reports"
	"bivouac/model"
	"bivouac/persistence"
)

// The fixture was made by release 0.1.0, from secrets.jsonl.
const oldSecrets = "testdata/format1/secrets"

func playersText(t *testing.T, table *app.Table) string {
	t.Helper()
	players, err := table.Players()
	must(t, err)
	entries, err := table.PlayersSight(players).Journal(app.Query{})
	must(t, err)
	summary, err := table.Summary(t.Context(), app.Scope{All: true}, nil)
	must(t, err)
	text := fmt.Sprint(summary, entries, players.Campaign.Places, players.Campaign.Events)
	for _, p := range players.Campaign.Parties {
		for _, ch := range p.Members {
			text += fmt.Sprint(p.Name, ch.Pack.Items, ch.Conditions)
		}
	}
	return text
}

func TestFormat1SecretsAreTiedToTheirThingsAndStaySecret(t *testing.T) {
	imported := newPath(t)
	must(t, app.ImportJSON(imported, oldSecrets+".json"))
	table := open(t, copyOf(t, oldSecrets+app.Extension))
	want := dump(t, open(t, imported))
	wantDump(t, table, want)
	text := playersText(t, table)
	for _, secret := range []string{"Cult", "mayor", "Lycanthropy", "Mole", "idol", "erious", "Faerie", "Cabal"} {
		if strings.Contains(text, secret) {
			t.Errorf("%q shows in %s", secret, text)
		}
	}
	for _, known := range []string{"Fair", "Began at Oakby", "Stayed in Elmby", "Minor wound", "7 torches", "Elmby"} {
		if !strings.Contains(text, known) {
			t.Errorf("%q is missing from %s", known, text)
		}
	}
	if ann, _ := table.Campaign().Named("Ann"); ann.Booked != 31*4*model.Hour {
		t.Errorf("%d minutes of Ann's week are left", ann.Booked)
	}

	steps := 0
	for ; len(table.Campaign().Events) != 2 || table.Campaign().Events[0].Secret || table.Campaign().Events[1].Secret; steps++ {
		undo(t, table)
	}
	if text := playersText(t, table); !strings.Contains(text, "Cult meets") || !strings.Contains(text, "Mole") {
		t.Errorf("undoing to before they were hidden doesn't show them: %s", text)
	}
	for range steps {
		redo(t, table)
	}
	wantDump(t, table, want)
}

func TestFormat1SentencesAndSpreadsheetsAreUnchanged(t *testing.T) {
	table := open(t, copyOf(t, oldSecrets+app.Extension))
	var old, now struct{ Journal []struct{ Sentence string } }
	must(t, errors.Join(json.Unmarshal(read(t, oldSecrets+".json"), &old), json.Unmarshal([]byte(dump(t, table)), &now)))
	if len(old.Journal) == 0 || !slices.Equal(old.Journal, now.Journal) {
		t.Error("the journal's sentences have changed")
	}
	for name, write := range map[string]func(*app.Table, io.Writer, app.Query) error{"-ledger.csv": reports.LedgerCSV, "-foraging.csv": reports.ForagingCSV} {
		var got bytes.Buffer
		if must(t, write(table, &got, app.Query{})); !bytes.Equal(got.Bytes(), read(t, oldSecrets+name)) {
			t.Errorf("%s is now:\n%s", name, &got)
		}
	}
}

func TestAFileWithAnythingUnknownNeedsANewerBivouacAndIsLeftAlone(t *testing.T) {
	for version := 1; version <= persistence.Version; version++ {
		for _, change := range []string{
			`UPDATE record SET data = json_set(data, '$.game', 'chess') WHERE kind = 'rules'`,
			`UPDATE record SET data = json_set(data, '$.mood', 1) WHERE kind = 'party'`,
			`UPDATE record SET data = json_set(data, '$.sheet.luck', 1) WHERE kind = 'character'`,
			`INSERT INTO record VALUES ('ship', '1', '{}')`,
		} {
			path := copyOf(t, fixture(version, app.Games[0])+app.Extension)
			db, err := persistence.Connect(path)
			must(t, err)
			_, err = db.Exec(change)
			must(t, errors.Join(err, db.Close()))
			before := read(t, path)
			if _, err := app.Open(path); !errors.Is(err, app.ErrTooNew) || errors.Is(err, app.ErrDamaged) || !bytes.Equal(before, read(t, path)) {
				t.Errorf("format %d, after %s: %v", version, change, err)
			}
		}
	}
}
