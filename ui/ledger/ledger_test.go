package ledger_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestTheLedgerHasBalancesAndTotalsAndCanBeFiltered(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Ledger")
	gm.Sees("Supplies 71ʂ", "Wages 32ʂ", "Income 520ʂ", "Wages, for Odo -16ʂ 417ʂ")
	gm.Tap("Character", "Odo")
	gm.Fill("From day", "2")
	gm.Sees("Supplies 0ʂ", "Wages 16ʂ")
}
