package ledger

import (
	"cmp"
	"slices"
	"strconv"

	"bivouac/app"
	"bivouac/app/reports"
	"bivouac/model"
	"bivouac/model/form"
	w "bivouac/ui/widgets"
)

// narrowing is one choice of a filter.
type narrowing struct {
	label  string
	narrow func(*app.Query)
}

func all(label string) narrowing { return narrowing{label, func(*app.Query) {}} }

func kinds() []narrowing {
	of := func(label string, why ...string) narrowing {
		return narrowing{label, func(q *app.Query) { q.Why = why }}
	}
	list := []narrowing{all("Every kind")}
	for _, kind := range reports.SpendingKinds {
		list = append(list, of(form.Capital(kind), kind))
	}
	return append(list, of("Found or lost", model.Given, model.Reversed), of("Sales", model.Sales), of("Shares", model.ShareOut),
		of("Handed over", model.Moved, model.Regrouping, model.Brought, model.Departed))
}

func sessions(c *model.Campaign) []narrowing {
	list := []narrowing{all("Every session")}
	for _, s := range slices.Backward(c.Sessions) {
		list = append(list, narrowing{cmp.Or(s.Title, "Session "+strconv.Itoa(s.Number)), func(q *app.Query) { q.Session = s.Number }})
	}
	return list
}

func purses(c *model.Campaign) []narrowing {
	list := []narrowing{all("Every purse"), {"The party's purse", func(q *app.Query) { q.Purse.Given = true }}}
	for _, p := range c.Parties {
		for _, ch := range p.Members {
			list = append(list, narrowing{ch.Name, func(q *app.Query) { q.Purse, q.Parties = form.Some(ch.ID), nil }})
		}
	}
	return list
}

// query is what the filters pick, and their controls.
func (v *View) query() (q app.Query, controls []w.Node) {
	q, _ = v.filter.Query(v.Desk)
	q.Kinds = []model.FactKind{model.Coin}
	filter := func(name string, chosen *int, list []narrowing) {
		*chosen = min(*chosen, len(list)-1)
		list[*chosen].narrow(&q)
		controls = append(controls, w.If(len(list) > 1, w.Dropdown("", list[*chosen].label, func() {
			items := make([]w.Item, len(list))
			for i, n := range list {
				items[i] = w.Item{Label: n.label, Checked: i == *chosen, Do: func() { *chosen = i }}
			}
			v.Win.Menu(260, items...)
		}).Size(140, 32).Named(name)))
	}
	filter("Kind", &v.kind, kinds())
	filter("Whose purse", &v.purse, purses(v.Campaign()))
	filter("Session", &v.session, sessions(v.Campaign()))
	return q, append(append(controls, v.filter.Days(v.Desk)...), v.filter.Parties(v.Desk))
}
