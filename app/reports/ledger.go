package reports

import (
	"slices"

	"bivouac/app"
	"bivouac/model"
)

// Spending is the money spent on one kind of thing.
type Spending struct {
	Kind   string
	Amount model.Money
}

// SpendingKinds are what the ledger totals by.
var SpendingKinds = []string{model.Lodging, model.Supplies, model.Wages, model.Healing, model.Upkeep}

// LedgerTotals sums what a query picks: spending by kind, and what came in or
// went out otherwise. Money that only changed hands within a party counts in neither.
func LedgerTotals(s app.Sight, q app.Query) (spent []Spending, gained, lost model.Money, err error) {
	q.Kinds = []model.FactKind{model.Coin}
	for _, kind := range SpendingKinds {
		spent = append(spent, Spending{Kind: kind})
	}
	sums, err := s.Raw.Sums(q)
	for _, sum := range sums {
		if i := slices.Index(SpendingKinds, sum.Like.Why); i >= 0 {
			spent[i].Amount += model.Money(sum.Out)
		} else if sum.Like.Why == model.Given || sum.Like.Why == model.Sales || sum.Like.Why == model.Reversed {
			gained, lost = gained+model.Money(sum.In), lost+model.Money(sum.Out)
		}
	}
	return spent, gained, lost, err
}
