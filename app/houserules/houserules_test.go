package houserules_test

import (
	"slices"
	"strings"
	"testing"

	"bivouac/app"
	"bivouac/app/houserules"
)

func config(t *testing.T, game string, texts ...string) (houserules.Config, error) {
	t.Helper()
	g, err := app.FindGame(game)
	if err != nil {
		t.Fatal(err)
	}
	return g.Config(texts...)
}

func must(t *testing.T, game string, texts ...string) houserules.Config {
	t.Helper()
	c, err := config(t, game, texts...)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEveryFaultIsReportedWithItsLine(t *testing.T) {
	const rows = "[foraging]\ndie = 4\n[[foraging.row]]\nname = 'a'\nfrom = 1\nto = 2\n[[foraging.row]]\nname = 'b'\n"
	for _, c := range [][2]string{
		{"\n[lodging]\nnigth = 3", `line 3: these rules have no key "lodging.nigth"`},
		{"\n[check]\ndie = 12", `line 2: these rules have no key "check"`},
		{"[rest]\npush_loss = 'two'", "line 2: this is the wrong kind of value"},
		{"[rest]\n\npush_loss = 20", "line 3: rest.push_loss: 20 is outside the range 0 to 19"},
		{"[rest]\npush_loss 2", "line 2:"},
		{"[rest]\npush_loss =\u00a02", "line 2: this has a no-break space"},
		{"[body]\ndisease_loss = “d6”", "line 2: this has curly quotes"},
		{"[lodging]\nfull_rest = 60\nnight = -1", "line 3: lodging.night: -1ʂ is less than nothing"},
		{"\nlodging.night = 0.3", "line 2: lodging.night: money is counted to ¼ʂ"},
		{"\nlodging = { night = 'cheap' }", `line 2: lodging.night: "cheap" isn't an amount`},
		{"\nlodging.night = [4]", "line 2: lodging.night:"},
		{"item = [\n{name = 'a', bulk = 1},\n{name = 'b', bulk = 'x'},\n]", "line 3: item.2.bulk: \"x\" isn't a number"},
		{"[[item]]\nname = 'a'\n[[item]]\nname = 'b'\nprice = true", "line 5: item.2.price:"},
		{"[[item]]\nname = 'a'\n[[item]]\nprice = 1", "line 3: item.2.name: this can't be empty"},
		{"\nbody.disease_loss = 'd1'", "line 2: a die has from 2"},
		{"\nbody.disease_loss = -1", "line 2: body.disease_loss:"},
		{"\nwatches = ['a', 'b', 'c', 'd', 'e']", "line 2: watches: name 2, 3, 4"},
		{"\nwatches = ['day', 'day', 'night']", "line 2: watches: give each a name of its own"},
		{"\nforaging.die = 10", "line 2: foraging.row.6.to: the table has a gap: no row takes a roll of 9"},
		{rows + "from = 4\nto = 4", "line 6: foraging.row.1.to: the table has a gap: no row takes a roll of 3"},
		{rows + "from = 2\nto = 4", "line 9: foraging.row.2.from: two rows take a roll of 2"},
		{rows + "from = 3\nto = 5", "line 10: foraging.row.2.to: a d4 can't show 5"},
		{"\ninjury.row = [{from = 1, to = 6, name = 'a', ability = 'str'}]", "line 2: injury.row.1.loss: give both"},
	} {
		if _, err := config(t, "murdham", c[0]); err == nil || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("%q:\n got %v\nwant %s", c[0], err, c[1])
		}
	}
}

func TestPricesAreShillingsHoweverTheyAreWritten(t *testing.T) {
	for written, want := range map[string]string{"3": "3ʂ", "2.75": "2¾ʂ", "'1½ʂ'": "1½ʂ", `"5"`: "5ʂ", "1_000": "1000ʂ", "6 # dear": "6ʂ"} {
		changes := houserules.Changes(must(t, "murdham"), must(t, "murdham", "lodging.night = "+written))
		if !slices.Equal(changes, []string{"A night's lodging: " + want + ", was 4ʂ"}) {
			t.Errorf("%s: %q", written, changes)
		}
	}
}

func TestATableInTheTextReplacesThatWholeTable(t *testing.T) {
	for _, text := range []string{"item = [{name = 'lamp'}]", "[[item]]\nname = 'lamp'"} {
		items := must(t, "fatigue", text).Build("", "").Spec().Items
		if len(items) != 1 || items[0].Name != "lamp" || items[0].Price.Money != 0 {
			t.Errorf("%q gives %v", text, items)
		}
	}
}

func TestWhatIsExportedImportsAsTheSameRules(t *testing.T) {
	for _, game := range app.Games {
		changed := must(t, game.Key, "watches = ['day', 'night']\nitem = []\ncondition = [{name = 'Cold'}]")
		text, err := houserules.Write(changed)
		if err != nil {
			t.Fatal(err)
		}
		if changes := houserules.Changes(changed, must(t, game.Key, text)); len(changes) > 0 {
			t.Errorf("%s: %q", game.Key, changes)
		}
	}
}

func TestEverySettingHasALabelAndAnOrigin(t *testing.T) {
	for _, game := range app.Games {
		for _, e := range houserules.Entries(must(t, game.Key)) {
			if e.Label == "" || e.Rule == "" {
				t.Errorf("%s: %+v", game.Key, e)
			}
		}
	}
}

func TestRowsCanBeAddedEditedAndRemoved(t *testing.T) {
	c := must(t, "fatigue")
	ladder := func() houserules.Table {
		sections := houserules.Sections(c)
		return sections[slices.IndexFunc(sections, func(s houserules.Section) bool { return s.Label == "Fatigue ladder" })].Tables[0]
	}
	ladder().RemoveRow(0)
	ladder().AddRow()
	if houserules.Check(c) == nil {
		t.Error("a level without a name was accepted")
	}
	rows := ladder().Rows
	if err := rows[5][0].Set("Asleep"); err != nil || houserules.Check(c) != nil || rows[0][0].Value.String() != "Winded" {
		t.Errorf("%v; the ladder starts at %s", err, rows[0][0].Value)
	}
}
