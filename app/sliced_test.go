package app_test

import (
	"errors"
	"slices"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/reports"
	"bivouac/model"
)

func TestASlicedReadingEqualsAWholeOneAndCanBeAbandoned(t *testing.T) {
	g := apptest.New(t, "murdham")
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		g.Add(name, `"coins":9000`)
	}
	g.Town()
	g.Do("advance", `"days":2200`)
	pauses := 0
	whole, sliced := g.Everything(), g.Everything().Sliced(func() bool {
		pauses++
		return true
	})
	coins := []model.FactKind{model.Coin}
	for _, q := range []app.Query{{}, {Newest: true}, {Kinds: coins, Newest: true, Limit: 3500}, {Kinds: coins, Limit: 3001, After: 7}, {After: 15_999, Before: 32_002, Newest: true}} {
		want, _ := whole.Journal(q)
		if got, err := sliced.Journal(q); err != nil || len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%+v: %d entries, want %d (%v)", q, len(got), len(want), err)
		}
	}
	if spent, _, _, err := reports.LedgerTotals(sliced, app.Query{}); err != nil || pauses == 0 || spent[0].Amount != 2200*12*model.MainCoin {
		t.Errorf("after %d pauses, lodging is %v (%v)", pauses, spent, err)
	}
	if _, err := whole.Sliced(func() bool { return false }).Journal(app.Query{}); !errors.Is(err, app.ErrAbandoned) {
		t.Errorf("an abandoned reading gave %v", err)
	}
}
