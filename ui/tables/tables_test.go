package tables_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"bivouac/model/procedure/encounter"
	"bivouac/ui/tables"
	"bivouac/ui/uitest"
)

const rows, name = "Table's rows", "Table's name"

func open(t *testing.T) *uitest.GM { return uitest.Empty(t, "murdham").Alone(tables.New) }

func withBeasts(t *testing.T) *uitest.GM {
	g := open(t)
	g.Given("table", `"name":"Beasts","text":"d6\n1-4 Boar\n5-6 2d4 wolves, hungry"`)
	g.Given("table", `"name":"Woods","text":"d4\n1-4 Tracks of [beasts]"`)
	return g
}

func wantTables(t *testing.T, g *uitest.GM, want ...string) {
	t.Helper()
	var got []string
	for _, table := range encounter.Tables(g.Table().Campaign()) {
		got = append(got, table.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the tables are %q, want %q", got, want)
	}
}

func TestAPasteIsPreviewedAndOutlivesEscape(t *testing.T) {
	g := open(t)
	g.Sees("No tables yet")
	g.Tap("Paste or type a table")
	g.Fill(rows, "1-3 Boar\n4-6 Wolves")
	g.Fill(name, "Forest")
	g.Settle()
	g.Sees("d6 · 2 rows")
	g.Press(uitest.Escape)
	wantTables(t, g)
	g.Tap("Paste or type a table")
	g.Settle()
	g.Sees("This is what you had typed")
	g.Press(uitest.Play)
	wantTables(t, g, "Forest")
	g.Sees("Roll d6", "Wolves")
}

func TestAnImportKeepsWhatIsTickedAndSaysWhatItReplaces(t *testing.T) {
	g := withBeasts(t)
	path := filepath.Join(t.TempDir(), "page.md")
	page := "## Beasts\n\n|d6|Beast|\n|-|-|\n|1-4|Elk|\n|6|Bear|\n\n## Moods\n\n|d4|Mood|\n|-|-|\n|1-2|Wary|\n|3-4|Kind|\n"
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	g.Tap("Import a file")
	g.Type(path)
	g.Press(uitest.Enter)
	g.Settle()
	g.Sees("replaces yours", "Elk", "Keep 2 tables")
	g.Tap("Keep Beasts", "Keep 1 table")
	wantTables(t, g, "Beasts", "Moods", "Woods")
	g.Tap("Beasts")
	g.Sees("Boar")
}

func TestARenamedTableIsStillDrawnFrom(t *testing.T) {
	g := withBeasts(t)
	g.Given("terrain", `"name":"forest","table":"Beasts","odds":2`)
	g.Tap("Edit")
	g.Fill(name, "Woods")
	g.Press(uitest.Play)
	g.Settle()
	g.Sees("already a table called Woods")
	g.Fill(name, "Game")
	g.Fill(rows, "d8\n1-4\tBoar\n5-6\t2d4 wolves, hungry\n7-8 Elk")
	g.Press(uitest.Play)
	g.Settle()
	wantTables(t, g, "Game", "Woods")
	g.Sees("Game, 2 in 6", "d8 · 3 rows", "2d4 wolves, hungry")
	g.Tap("Woods")
	g.Sees("Tracks of [Game]")
}

func TestSearchRollAndRemove(t *testing.T) {
	g := withBeasts(t)
	g.Given("table", `"name":"Sure","text":"d4\n1-4 Always [Echo]"`)
	g.Given("table", `"name":"Echo","text":"d4\n1-4 this"`)
	g.Fill("Search the tables", "always")
	g.Misses("Beasts")
	g.Tap("Roll d4")
	g.Sees("Always this")
	g.Tap("Remove the table")
	wantTables(t, g, "Beasts", "Echo", "Woods")
}

func TestATerrainGetsATableWhichThenStays(t *testing.T) {
	g := withBeasts(t)
	g.Given("place", `"name":"Mire","terrain":"fen"`)
	g.Tap("Encounters in fen", "Beasts")
	g.Fill("Odds, in 6", "3")
	g.Press(uitest.Enter)
	g.Sees("Beasts, 3 in 6")
	g.Tap("Remove the table")
	g.Sees("encounter table of the terrain fen")
}
