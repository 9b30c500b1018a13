package roster_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/roster"
	"bivouac/model"
	"bivouac/model/form"
)

func rosterTable(t testing.TB, game app.Game) *app.Table {
	t.Helper()
	table, err := app.Create(filepath.Join(t.TempDir(), "roster.bivouac"), app.Setup{Name: "Fen", Game: game})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = table.Close() })
	return table
}

func planFor(table *app.Table, text string) (*roster.Plan, model.Scene, error) {
	s := model.Scene{Campaign: table.Campaign(), Party: table.Campaign().Parties[0]}
	sheets, err := roster.Open(s, strings.NewReader(text))
	if err != nil {
		return nil, s, err
	}
	return roster.Guess(s, sheets[0]), s, nil
}

func readRosterText(table *app.Table, text string) (roster.Roster, error) {
	plan, s, err := planFor(table, text)
	if err != nil {
		return roster.Roster{}, err
	}
	read := plan.Read(s)
	return read, read.Problem
}

func importRosterText(t *testing.T, table *app.Table, text string) roster.Roster {
	t.Helper()
	read, err := readRosterText(table, text)
	if err == nil {
		_, err = table.Do(model.Request{Command: read.Command})
	}
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	return read
}

const plainRoster = "name,str,agi,wit,coins,kind,owner,items\nŻuk,9,8,7,,animal,Ada,\nAda,10,11,12,1.5,,,\"2 rations, rope\"\n"

func TestARosterIsReadAsPeopleSaveIt(t *testing.T) {
	const tabs = "name\tstr\tagi\twit\tcoins\tkind\towner\titems\nŻuk\t9\t8\t7\t\tanimal\tAda\nAda\t10\t11\t12\t1½ʂ\t\t\t2 rations, rope"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(tabs)
		return text
	}
	for name, text := range map[string]string{
		"plain":           plainRoster,
		"pasted":          tabs,
		"UTF-8 mark":      "\uFEFF" + plainRoster,
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
		"CRLF":            strings.ReplaceAll(plainRoster, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(plainRoster, "\n", "\r"),
		"title":           "Name\nThe \"Lanterns\"; spring, 1204\n,,,\n" + plainRoster,
		"empty rows":      strings.ReplaceAll(plainRoster, "\n", ",,\n\n , ,\n"),
		"spaced":          strings.ReplaceAll(plainRoster, ",", ", "),
		"lines in a cell": strings.Replace(plainRoster, "rations, ", "rations\n", 1),
		"JSON in a cell":  strings.Replace(tabs, "2 rations, rope", `{"ration":2,"rope":1}`, 1),
		"header again":    plainRoster + "name,str,agi,wit,coins,kind,owner,items\n",
		"Markdown":        "|name|str|agi|wit|coins|kind|owner|items|\n|---|:-:|--|--|--|--|--|--|\n|Żuk|9|8|7|-|animal|Ada|-|\n|Ada|10|11|12|1.5|||2 rations, rope|",
		"sideways":        "name,Żuk,Ada\nstr,9,10\nagi,8,11\nwit,7,12\ncoins,,1.5\nkind,animal\nowner,Ada\nitems,,\"2 rations, rope\"",
		"a total":         plainRoster + "Total,19,19,19,1.5\n",
		"a workbook":      book(t, nil),
		"semicolons":      "sep=;\n; NAME ;Str;AGI\u00a0;wit;Purse;Kind;Owner;Carries\n;Żuk;9,0;8;7;;Animal;ADA;\n;Ada; 10 ;11;12;1,50;Player character;;2 rations, rope\n",
	} {
		t.Run(name, func(t *testing.T) {
			table := rosterTable(t, app.Games[0])
			read := importRosterText(t, table, text)
			members := table.Campaign().Parties[0].Members
			if len(members) != 2 || len(read.Characters()) != 2 || members[0].Notes+members[1].Notes != "" {
				t.Fatalf("%d joined, from %+v", len(members), read)
			}
			mule, ada := members[0], members[1]
			got := fmt.Sprintln(mule.Name, mule.Kind, mule.Owner == ada.ID, ada.Name, table.Campaign().Money(ada.Pack.Coins), ada.Pack.Items)
			if want := "Żuk animal true Ada 1½ʂ [2 rations 1 rope]\n"; got != want {
				t.Errorf("got %swant %s", got, want)
			}
			if step, err := table.Undo(); err != nil || step.Label != "importing 2 characters" || len(step.Campaign.Parties[0].Members) > 0 {
				t.Errorf("one undo gave %q (%v)", step.Label, err)
			}
		})
	}
}

func TestThousandsSetApartBySpacesAreRead(t *testing.T) {
	read := importRosterText(t, rosterTable(t, app.Games[1]), "name;max_hp;coins\nAda;9;1\u00a0200,50\n")
	if got := read.Characters()[0].Pack.Coins.Number(); got != 1200.5 {
		t.Errorf("the purse holds %v", got)
	}
}

func TestABadRosterIsRefusedWithItsPlaceAndCure(t *testing.T) {
	const head = "name,STR,agi,wit,coins,owner,status\n"
	var crowd strings.Builder
	for i := range 2 * model.MaxCharacters {
		fmt.Fprintf(&crowd, "N%d,9,9,9\n", i)
	}
	table := rosterTable(t, app.Games[0])
	for _, c := range []struct{ text, want string }{
		{"", `a column called "name"`},
		{"Ada,9,9,9\n", `a column called "name"`},
		{head, "no characters"},
		{"name,str\nAda,9", "row 1: Murdham needs a column or a value for each of these: agi, wit"},
		{"name,str,STR\nAda,9,9", "row 1, column STR: two columns"},
		{head + "\nAda,nine,9,9", `row 3, column STR: "nine" isn't a whole number`},
		{head + "\"Ada\nThorn\",9,9,9\nBram,99,9,9", "row 3, column STR: 99 is outside the range"},
		{head + "Ada,0,9,9\nBram,9,9\n", "row 3, column wit: this can't be empty"},
		{head + "Ada,9,9,9\nada,9,9,9", "row 3, column name: there is already someone called Ada"},
		{head + "Ada,9,9,9,1.500", "row 2, column coins: \"1.500\" could be thousands"},
		{head + "Ada,9,9,9,-1", "row 2, column coins"},
		{head + "Ada,9,9,9,,Bram", `row 2, column owner: nobody is called "Bram"`},
		{head + "Ada,9,9,9,,Ada", "row 2, column owner: nobody is their own"},
		{head + "Ada,9,9,9,,,lost", "row 2, column status: \"lost\" isn't one of: active, retired, dead"},
		{"name,str,agi,wit,coins\nAda,9,9,9,1,5", `row 2: "5" has no heading`},
		{head + "Ada,9,9,9\nZo\xeb,9,9,9", `row 3: this isn't Unicode text; in the spreadsheet, save it as "CSV UTF-8"`},
		{"\uFEFF" + head + "Zo\xeb,9,9,9", "row 2: this isn't Unicode"},
		{"n\x00a\x00m\x00e\x00", "row 1: this isn't Unicode"},
		{head + "\"Ada,9,9,9\nBram,9,9,9", "row 2: a cell starts with \""},
		{"str,agi,wit,name\n9,9,9,O\"do\n9,9,9,\"Ada\n9,9,9,Bram", "row 3: a cell starts with \""},
		{head + crowd.String(), "more rows than a campaign holds"},
		{head + strings.Repeat("x,", 2000), "1000 columns at most"},
		{head + strings.Repeat("x", 5<<20), "4 MB at most"},
	} {
		_, err := readRosterText(table, c.text)
		_, placed := errors.AsType[*roster.CellError](err)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.HasPrefix(c.want, "row") && !placed {
			t.Errorf("%.60q gave %v, want %q", c.text, err, c.want)
		}
	}
}

func FuzzRoster(f *testing.F) {
	f.Add(plainRoster, false)
	f.Add("Title\nName;Max HP;HD;recovery;fatigue;status;skills\n'=A;9;2d8;d8-1;2;dead;[\"a\"]\n", true)
	tables := map[bool]*app.Table{false: rosterTable(f, app.Games[0]), true: rosterTable(f, app.Games[2])}
	f.Fuzz(func(t *testing.T, text string, combined bool) {
		read, err := readRosterText(tables[combined], text)
		if err != nil {
			return
		}
		o, err := tables[combined].Preview(model.Request{Command: read.Command})
		if err != nil || o.After.Check() != nil || len(o.After.Parties[0].Members) != len(read.Characters()) {
			t.Fatalf("a roster that was accepted doesn't add its rows (%v)", err)
		}
	})
}

func TestAnAdvanceThatWouldFloodTheJournalIsRefused(t *testing.T) {
	crowd, wordy := apptest.New(t, "fatigue"), apptest.New(t, "fatigue")
	read := "name,max_hp\n"
	for i := range 100 {
		read += fmt.Sprintf("N%d,9\n", i)
	}
	importRosterText(t, crowd.Table, read)
	wordy.Roll("event", `"title":"Sermon","repeat":"days","text":"`+strings.Repeat("x", form.MaxProse)+`"`)
	for _, g := range []*apptest.Game{crowd, wordy} {
		_, err := g.Try("advance", fmt.Sprintf(`"days":%d`, model.MaxDays))
		if err == nil || !strings.Contains(err.Error(), "shorter steps") || g.Campaign().Parties[0].Now != 0 {
			t.Errorf("got %v", err)
		}
	}
}
