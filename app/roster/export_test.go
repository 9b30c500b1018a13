package roster_test

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/roster"
)

// rosterRows is the exported roster, and its cells without the last column, which isn't imported.
func rosterRows(t *testing.T, table *app.Table) (text string, rows [][]string) {
	t.Helper()
	var out strings.Builder
	if err := roster.CSV(table, &out, app.Query{}); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for i, row := range rows {
		rows[i] = row[:len(row)-1]
	}
	return out.String(), rows
}

func wantRosterBack(t *testing.T, table *app.Table) (text string) {
	t.Helper()
	text, want := rosterRows(t, table)
	other := rosterTable(t, app.GameOf(table.Campaign()))
	importRosterText(t, other, text)
	if again, got := rosterRows(t, other); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got\n%swant\n%s", again, text)
	}
	return text
}

func TestEachSamplesRosterImportsBack(t *testing.T) {
	for _, table := range apptest.Samples(t) {
		wantRosterBack(t, table)
	}
}

func TestAnAwkwardRosterImportsBack(t *testing.T) {
	g := apptest.New(t, "murdham")
	const scores = `"str":9,"agi":9,"wit":9,`
	g.Roll("add", scores+`"name":"=SUM(A1)","role":"-","coins":0.75,"skills":["song, dance"],"items":{"rope, tarred":2,"10 foot pole":1}`)
	g.Roll("add", scores+`"name":"'Tis \"Zoë\"; Jr.","secret":true,"wage":1.5,"items":{"x ray":1,"dubious ration":2}`)
	g.Roll("add", scores+`"name":"Drained","owner":"=SUM(A1)"`)
	g.Roll("add", scores+`"name":"Fallen"`)
	g.Roll("edit", `"who":"=SUM(A1)","owner":"Fallen"`)
	g.Roll("ability", `"who":"Drained","str":-9`)
	g.Roll("die", `"who":"Fallen"`)
	g.Roll("retire", `"who":"=SUM(A1)"`)
	text := wantRosterBack(t, g.Table)
	for _, want := range []string{"\n'=SUM(A1),'-,", ",0.75,", ",retired,", ",dead,", `""rope, tarred"":2`} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
}

func TestAHighModifierImportsBackAsOne(t *testing.T) {
	g := apptest.New(t, "fatigue")
	g.Roll("add", `"name":"Ogre","max_hp":30,"con":9`)
	if text := wantRosterBack(t, g.Table); !strings.Contains(text, "+9") {
		t.Errorf("the modifier has no sign in\n%s", text)
	}
}
