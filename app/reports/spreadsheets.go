// Package reports is what the GM draws from a campaign's journal: the foraging log,
// the ledger, their spreadsheets, and the players' summaries as files.
package reports

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"bivouac/app"
	"bivouac/app/export"
	"bivouac/app/view"
	"bivouac/model"
)

// LedgerCSV writes the changes to purses that a query picks. It is for the GM,
// so it has the secret ones too.
func LedgerCSV(t *app.Table, w io.Writer, q app.Query) error {
	q.Kinds = []model.FactKind{model.Coin}
	entries, err := t.Journal(q)
	if err != nil {
		return err
	}
	table := view.Table{Columns: entryColumns("purse", "amount", "balance", "kind", "for", "detail", "reason")}
	for _, e := range entries {
		purse := cmp.Or(e.Other.Name, model.PartyPurse)
		table.Rows = append(table.Rows, entryRow(t.Campaign(), e, purse, mainCoins(e.N), mainCoins(e.Now), e.Why, e.Who.Name, e.Text, e.Reason))
	}
	return export.CSV(w, table)
}

// ForagingCSV writes the attempts that a query picks, the secret ones too.
func ForagingCSV(t *app.Table, w io.Writer, q app.Query) error {
	attempts, err := ForagingLog(t.AsWritten(), q)
	if err != nil {
		return err
	}
	table := view.Table{Columns: entryColumns("forager", "place", "dice", "result", "rations", "why_nothing", "fate")}
	for _, a := range attempts {
		table.Rows = append(table.Rows, entryRow(t.Campaign(), a.Entry, a.Who.Name, a.Text, a.Dice(), a.What, strconv.FormatInt(a.N, 10), a.Why, a.Fate.String()))
	}
	return export.CSV(w, table)
}

func mainCoins(amount int64) string {
	return strconv.FormatFloat(model.Money(amount).Number(), 'f', -1, 64)
}

func entryColumns(own ...string) []string {
	return append(append([]string{"day", "date", "watch", "party"}, own...), "secret")
}

// entryRow puts an entry's own cells between those that every entry has.
func entryRow(c *model.Campaign, e app.Entry, own ...string) []string {
	party := ""
	for _, p := range c.Parties {
		if slices.Contains(p.Lineage(), e.Party) {
			party = p.Name
		}
	}
	row := []string{strconv.Itoa(e.At.Day()), c.Calendar.Format(c.Date(e.At)), c.Watches().Name(e.At), party}
	return append(append(row, own...), strconv.FormatBool(e.Secret))
}
