package cli_test

import (
	"strings"
	"testing"

	"bivouac/app/cli"
)

const tablesPage = `## Beasts

| d6 | Beast |
|---|---|
| 1-4 | Boar |
| 6 | 2d4 wolves |

## Prices

| Item | Cost |
|---|---|
| Rope | 5 |
| Lamp | 10 |

## Moods

| d4 | Mood |
|---|---|
| 1-2 | Wary |
| 3-4 | Kind |
`

func TestAnImportKeepsTheRollableTablesAsOneStep(t *testing.T) {
	begin(t, "murdham", map[string]string{"page.md": tablesPage})
	wantParts(t, succeed(t, "", "tables c --import page.md"), "Added Beasts (d6, 2 rows).\n  ", "Left out Prices", "Added Moods")
	wantParts(t, succeed(t, "", "tables c --json"), `"die": "d6"`, `"from": 6`, `"text": "2d4 wolves"`)
	wantParts(t, succeed(t, "", "undo c"), "importing 2 tables")
	if got := succeed(t, "", "tables c --json"); got != "[]\n" {
		t.Errorf("after undo there are %s", got)
	}
	succeed(t, "", "redo c")
	wantParts(t, succeed(t, "", "tables c --import page.md"), "Replaced Beasts")
	if got := succeed(t, "", "tables c"); got != "Beasts (d6, 2 rows)\nMoods (d4, 2 rows)\n" {
		t.Errorf("the list is %q", got)
	}
}

func TestAFileWithNoTableIsRefusedByName(t *testing.T) {
	begin(t, "murdham", map[string]string{"empty.md": ""})
	if r := call("", "tables", "c", "--import", "empty.md"); r.status != cli.Refused || !strings.Contains(r.err, "empty.md") {
		t.Errorf("%+v", r)
	}
}

func TestNewTurnsTheWeatherOnOrOff(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]bool{"a --rules murdham": false, "b --rules murdham --weather": true, "c --rules cairn": true, "d --rules cairn --weather=false": false} {
		succeed(t, "", "new "+args)
		if got := strings.Contains(succeed(t, "", "show "+args[:1]), "Weather"); got != want {
			t.Errorf("after new %s, weather is %v", args, got)
		}
	}
}
