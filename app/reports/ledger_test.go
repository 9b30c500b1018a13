package reports_test

import (
	"fmt"
	"testing"

	"bivouac/app"
	"bivouac/app/apptest"
	"bivouac/app/reports"
	"bivouac/model"
	"bivouac/model/form"
)

func TestTheLedgerHasRunningBalancesAndTotalsByKind(t *testing.T) {
	g := apptest.New(t, "murdham")
	g.Add("Ivo", `"health":2`)
	g.Do("give", `"who":"Ivo","coins":50`)
	g.Do("move", `"who":"Ivo","coins":5`)
	g.Do("buy", `"who":"Ivo","item":"water","count":3`)
	g.Do("treat", `"who":"Ivo","with":"healer"`)
	g.Do("give", `"who":"Ivo","coins":-0.5`)
	g.Town()
	g.Watch("rest")
	entries, err := g.Journal(app.Query{Kinds: []model.FactKind{model.Coin}})
	var balances []string
	for _, e := range entries {
		balances = append(balances, e.Other.Name+form.Figure(e.Now).String())
	}
	if got := fmt.Sprint(balances); got != "[Ivo50 Ivo45 5 Ivo42 Ivo26 Ivo25½ Ivo21½]" {
		t.Errorf("balances: %s, %v", got, err)
	}
	spent, gained, lost, err := reports.LedgerTotals(g.Everything(), app.Query{})
	got := g.Campaign().Money(gained) + " in, " + g.Campaign().Money(lost) + " out"
	for _, s := range spent {
		got += ", " + s.Kind + " " + g.Campaign().Money(s.Amount)
	}
	if got != "50ʂ in, ½ʂ out, lodging 4ʂ, supplies 3ʂ, wages 0ʂ, healing 16ʂ, upkeep 0ʂ" || err != nil {
		t.Errorf("totals: %s, %v", got, err)
	}
}
