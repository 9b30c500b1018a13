package app_test

import (
	"bytes"
	"path/filepath"
	"testing"

	"bivouac/app"
	"bivouac/assets"
	"bivouac/model"
	"bivouac/model/dice"
)

func FuzzDice(f *testing.F) {
	for _, seed := range []string{"d6", "D8 + 1", "2d6−1", "3", "9999999d9999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := dice.Parse(text)
		if err != nil {
			return
		}
		if again, err := dice.Parse(e.String()); err != nil || again != e || e.Count > dice.MaxCount || e.Sides > dice.MaxSides {
			t.Fatalf("%q is %+v, and reads back as %+v (%v)", text, e, again, err)
		}
	})
}

func FuzzMoney(f *testing.F) {
	for _, seed := range []string{" 12 ", "12ʂ", "1,5", "½", "-3", "1 1/2", "1.500", "1000000000", "1000000000¼", "1 200,5", "99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := model.ParseMoney(text)
		if err != nil {
			return
		}
		if again, err := model.ParseMoney(m.String()); err != nil || again != m || max(m, -m) > model.MaxMoney {
			t.Fatalf("%q is %s, and reads back as %s (%v)", text, m, again, err)
		}
	})
}

// sampleTables opens each game's sample campaign.
func sampleTables(f testing.TB) (tables []*app.Table) {
	for _, game := range app.Games {
		table, err := app.CreateSample(filepath.Join(f.TempDir(), "sample.bivouac"), app.Setup{Game: game})
		if err != nil {
			f.Fatal(err)
		}
		f.Cleanup(func() { _ = table.Close() })
		tables = append(tables, table)
	}
	return tables
}

// FuzzAction holds that whatever the model accepts can be saved, read and undone.
func FuzzAction(f *testing.F) {
	for i, game := range app.Games {
		actions, err := assets.Samples.ReadFile("samples/" + game.Key + ".jsonl")
		if err != nil {
			f.Fatal(err)
		}
		for line := range bytes.Lines(actions) {
			f.Add(line, uint8(i))
		}
	}
	tables := sampleTables(f)
	f.Fuzz(func(t *testing.T, line []byte, game uint8) {
		table := tables[int(game)%len(tables)]
		request, err := app.ParseAction(table.Campaign(), line)
		if err != nil {
			return
		}
		o, err := table.Preview(request)
		if err != nil || len(o.Facts) == 0 {
			return
		}
		if _, err = table.Commit(o); err == nil {
			_, err = table.Undo()
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

// FuzzHouseRules holds that rules which are accepted read back as they were saved, and play.
func FuzzHouseRules(f *testing.F) {
	tables := sampleTables(f)
	for i, table := range tables {
		f.Add(table.Campaign().Rules.Text(), uint8(i))
	}
	f.Add("watches = ['day', 'night']\n[rest]\nunmet_loss = 2", uint8(0))
	f.Add("check = {die = 6, roll_under = true}\n[[fatigue]]\nname = 'a'\n[[fatigue]]\nname = 'b'", uint8(1))
	f.Fuzz(func(t *testing.T, text string, game uint8) {
		table := tables[int(game)%len(tables)]
		o, err := table.Preview(model.Request{Command: &app.HouseRules{TOML: text}})
		if err != nil {
			return
		}
		again, err := model.Run(o.After, model.Request{Command: &app.HouseRules{}})
		if err != nil || again.After.Rules.Text() != o.After.Rules.Text() {
			t.Fatalf("the saved rules read back differently (%v)", err)
		}
		request, err := app.ParseAction(o.After, []byte(`{"do":"advance","days":1}`))
		if err != nil {
			t.Fatal(err)
		}
		if played, err := model.Run(o.After, request); err == nil && played.After.Check() != nil {
			t.Fatal(played.After.Check())
		}
	})
}
