package persistence_test

import (
	"os"
	"testing"
	"time"
)

func TestAPollFindsAChangeHoweverLongTheFileLayStill(t *testing.T) {
	for _, still := range []time.Duration{0, time.Hour} {
		table, rival := diverged(t)
		then := time.Now().Add(-still)
		must(t, os.Chtimes(table.Path(), then, then))
		must(t, table.Poll())
		must(t, table.Poll())
		wantCoins(t, table, 1)
		if write(t, table.Path(), read(t, rival)); still == 0 { // a coarse clock hasn't ticked yet
			must(t, os.Chtimes(table.Path(), then, then))
		}
		must(t, table.Poll())
		wantCoins(t, table, 7)
	}
}

func TestAPollPassesOverALockThatAWriteWaitsFor(t *testing.T) {
	table := create(t, newPath(t))
	other, _ := openFile(t, table.Path())
	must(t, other.Exec("BEGIN EXCLUSIVE"))
	must(t, table.Poll())
	released := make(chan error)
	time.AfterFunc(50*time.Millisecond, func() { released <- other.Exec("ROLLBACK") })
	do(t, table, coin)
	must(t, <-released)
}
