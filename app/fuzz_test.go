package app_test

import (
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/script"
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
		coins := model.Currency{{Sign: "gp", Name: "gold", Worth: 240}, {Sign: "ʂ", Name: "shilling", Worth: 12}, {Sign: "d", Name: "penny", Worth: 1}}
		m, err := coins.Parse(text)
		if err != nil {
			return
		}
		if again, err := coins.Parse(coins.Format(m)); err != nil || again != m || max(m, -m) > model.MaxMoney {
			t.Fatalf("%q is %v, and reads back as %v (%v)", text, m, again, err)
		}
	})
}

// FuzzHouseRules holds that rules which are accepted read back as they were saved, and play.
func FuzzHouseRules(f *testing.F) {
	tables := apptest.Samples(f)
	for i, table := range tables {
		f.Add(table.Campaign().Spec().Text, uint8(i))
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
		if err != nil || again.After.Spec().Text != o.After.Spec().Text {
			t.Fatalf("the saved rules read back differently (%v)", err)
		}
		request, err := script.ParseAction(o.After, []byte(`{"do":"advance","days":1}`))
		if err != nil {
			t.Fatal(err)
		}
		if played, err := model.Run(o.After, request); err == nil && played.After.Check() != nil {
			t.Fatal(played.After.Check())
		}
	})
}
