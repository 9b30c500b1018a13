package app

import (
	"slices"

	"bivouac/model"
	"bivouac/persistence"
)

// Ledger returns the changes to purses that a query picks. Each entry's N is the
// amount and its Now the purse's balance afterwards, both in quarter shillings.
func (t *Table) Ledger(q Query) ([]Entry, error) {
	q.Kinds = []model.FactKind{model.Coin}
	return t.Journal(q)
}

// Spending is the money spent on one kind of thing.
type Spending struct {
	Kind   string
	Amount model.Money
}

// SpendingKinds are what the ledger totals by.
var SpendingKinds = []string{model.Lodging, model.Supplies, model.Wages, model.Healing, model.Upkeep}

// LedgerTotals sums what a query picks: spending by kind, and what the GM gave
// and took. Money that only changed hands within a party counts in neither.
func (t *Table) LedgerTotals(q Query) (spent []Spending, gained, lost model.Money, err error) {
	q.Kinds = []model.FactKind{model.Coin}
	totals, err := t.file.Totals(q, persistence.ByWhy)
	of := func(why string) Total {
		if i := slices.IndexFunc(totals, func(t Total) bool { return t.Name == why }); i >= 0 {
			return totals[i]
		}
		return Total{}
	}
	for _, kind := range SpendingKinds {
		spent = append(spent, Spending{Kind: kind, Amount: model.Money(of(kind).Out)})
	}
	return spent, model.Money(of(model.Given).In), model.Money(of(model.Given).Out), err
}
