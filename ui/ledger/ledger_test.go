package ledger_test

import (
	"testing"

	"bivouac/ui/uitest"
)

func TestTheLedgerHasBalancesAndTotalsAndCanBeFiltered(t *testing.T) {
	gm := uitest.Sample(t, "murdham")
	gm.Tap("Ledger")
	gm.Sees("Supplies 71ʂ", "Wages 32ʂ", "Income 520ʂ", "Wages, for Odo -16ʂ 417ʂ")
	gm.Tap("Kind", "Wages", "Whose purse", "The party's purse")
	gm.Sees("Supplies 0ʂ", "Wages 32ʂ", "Income 0ʂ", "Harvest 1204 Day 2")
	gm.Fill("From day", "2")
	gm.Sees("Wages 16ʂ")
	gm.Tap("Whose purse", "Odo")
	gm.Sees("Wages 0ʂ")
	gm.Given("start-session", "")
	gm.Given("give", `"who":"Odo","coins":7`)
	gm.Tap("Kind", "Every kind", "Session", "Session 2")
	gm.Sees("Income 7ʂ")
}
