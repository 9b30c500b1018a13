package summary_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"bivouac/app"
	"bivouac/app/export"
)

var first = app.Scope{Session: 1}

func TestWhatIsMadeSecretLaterLeavesAnEndedSession(t *testing.T) {
	c := pair(t, person("murdham", "Zed", ""), `"start-session"`, `"place","name":"Moor"`, `"watch"`, `"place","name":"Lair"`, `"condition","who":"Ada","name":"Cursed"`,
		`"event","title":"Coven","secret":false,"date":"1 Thaw 1205"`, `"event","title":"Eclipse","secret":false,"date":"2 Thaw 1205"`,
		`"condition","who":"Bram","name":"Marked","secret":true`, `"end-session"`)
	hidden := []string{"Zed", "Lair", "Cursed", "Coven", "Eclipse"}
	expect(t, c.export(first, export.HTML), hidden, nil)
	c.do(`"edit","who":"Zed","secret":true`, `"remove","who":"Zed"`, `"place","name":"Lair","secret":true`, `"condition","who":"Ada","name":"Cursed","secret":true`,
		`"event","number":1,"secret":true`, `"event","number":2,"surprise":true`, `"condition","who":"Bram","name":"Marked","secret":false`)
	expect(t, c.export(first, export.HTML), []string{"Moor"}, append(hidden, "Marked"))
}

func TestAnEndingSurvivesUndoAndAnExport(t *testing.T) {
	c := pair(t, `"start-session"`, `"damage","who":"Ada","amount":2`, `"end-session"`)
	_, err := c.Undo()
	check(t, err)
	c.do(`"damage","who":"Ada","amount":1`, `"end-session"`, `"advance","days":5`)
	expect(t, c.export(first, export.Text), []string{"9 of 12 at the end", "14 Harvest 1204, morning"}, nil)
	var data bytes.Buffer
	check(t, c.ExportJSON(&data))
	from, to := filepath.Join(t.TempDir(), "c.json"), filepath.Join(t.TempDir(), "c"+app.Extension)
	check(t, os.WriteFile(from, data.Bytes(), 0o600))
	check(t, app.ImportJSON(to, from))
	check(t, app.WithConnection(to, func(table *app.Table) error {
		if got, want := (campaign{table, t}).summary(first), c.summary(first); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		return nil
	}))
}

func TestASessionOfFormat1AndDaysGoneByShowNoState(t *testing.T) {
	data, err := os.ReadFile("../../persistence/testdata/format1/murdham" + app.Extension)
	check(t, err)
	path := filepath.Join(t.TempDir(), "old"+app.Extension)
	check(t, os.WriteFile(path, data, 0o600))
	check(t, app.WithConnection(path, func(table *app.Table) error {
		expect(t, campaign{table, t}.export(first, export.Text), []string{"WHAT HAPPENED"}, []string{"fared", "things stand", "coming up"})
		return nil
	}))
	expect(t, pair(t, `"advance","days":3`).export(app.Scope{To: 2880}, export.Text), []string{"Travelled."}, []string{"fared", "things stand"})
}
