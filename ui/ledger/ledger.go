// Package ledger is where the money came from and went.
package ledger

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"bivouac/app"
	"bivouac/app/reports"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/files"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// View is the ledger, newest first.
type View struct {
	desk.Desk
	filter               forms.Filter
	kind, session, purse int // each is a place in its list of choices; 0 is all
	pages                desk.Pages[string, app.Entry]
	totals               desk.Reading[string, []reports.Spending]
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

var columns = w.Cols{
	{Title: "When", Share: 7},
	{Title: "Purse", Share: 5},
	{Title: "What for", Share: 9},
	{Title: "Amount", Share: 5, Right: true},
	{Title: "Balance", Share: 5, Right: true},
}

// Draw draws the ledger.
func (v *View) Draw() w.Node {
	q, controls := v.query()
	key := fmt.Sprint(v.filter.Key(), v.kind, v.session, v.purse)
	entries, more, busy := v.pages.Get(v.Desk, key, desk.Entries(q))
	totals, _ := v.totals.Get(v.Desk, key, func(s app.Sight) ([]reports.Spending, error) {
		spent, gained, lost, err := reports.LedgerTotals(s, q)
		return slices.Concat(spent, []reports.Spending{{Kind: "other costs", Amount: lost}, {Kind: "income", Amount: gained}}), err
	})
	body := columns.Table(w.List{Count: len(entries), Of: key, NearEnd: more, Row: func(i int) w.Node { return v.row(entries[i]) }})
	if len(entries) == 0 && busy {
		body = desk.Waiting()
	} else if len(entries) == 0 {
		body = w.Empty("coins", "No money has moved", "Press the purse at the top to add some. Lodging, wages and purchases then appear here by themselves.")
	}
	export := w.Button("download", "CSV", func() {
		files.Save(v.Desk, "Save the ledger", v.Campaign().Name+" ledger", "csv", func(t *app.Table, out io.Writer) error { return reports.LedgerCSV(t, out, q) })
	})
	return w.Column(
		w.Row(w.Flow(controls...).Grow(), export.Size(0, 32)).Across(w.Start),
		w.Flow(w.Each(totals, func(total reports.Spending) w.Node {
			figure := w.Figure(form.Capital(total.Kind), v.Campaign().Money(total.Amount), "", theme.Ink).Pad(6, 12).Round(8).Fill(theme.Panel)
			return w.If(total.Amount > 0 || len(v.Campaign().Spec().Needs) > 0, figure)
		})...),
		body,
	).Gap(10).Grow()
}

func (v *View) row(e app.Entry) w.Node {
	amount, ink := v.Campaign().Money(model.Money(e.N)), theme.Ink
	if e.N > 0 {
		amount, ink = "+"+amount, theme.Good
	}
	what := form.Capital(e.Why)
	switch {
	case e.Why == model.Given && e.N > 0:
		what = "Received"
	case e.Why == model.Given:
		what = "Spent or lost"
	case e.Why == model.ShareOut && e.N > 0:
		what = "A share"
	case e.Why == model.Moved && e.N > 0:
		what = "From " + cmp.Or(e.Who.Name, "the party")
	case e.Why == model.Moved:
		what = "To " + cmp.Or(e.Who.Name, "the party")
	case e.Who != e.Other && !e.Who.IsParty():
		what += ", for " + e.Who.Name
	}
	if e.Text != "" {
		what += ": " + e.Text
	}
	if e.Reason != "" {
		what += " (" + e.Reason + ")"
	}
	return columns.Line(
		w.Column(w.Text(v.Campaign().Calendar.Format(v.Campaign().Date(e.At))).Size(13).Wrap(), w.Small(v.Campaign().Watches().Moment(e.At)).Wrap()), w.Text(cmp.Or(e.Other.Name, v.Campaign().Heir(e.Party).Name)).Wrap(),
		v.Said(app.Entry{Fact: e.Fact}, w.Text(what).Wrap()), w.Text(amount).Bold().In(ink), w.Text(v.Campaign().Money(model.Money(e.Now))).In(theme.Muted),
	)
}
