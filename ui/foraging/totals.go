package foraging

import (
	"fmt"
	"strconv"

	"bivouac/app"
	"bivouac/app/reports"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

func panel(title string, children ...w.Node) *w.Box {
	return w.Column(w.Title(title, 18)).Add(children...).Gap(6).Pad(10, 14).Round(8).Fill(theme.Panel)
}

func (v *View) drawTotals(q app.Query, key string) w.Node {
	totals, ready := v.totals.Get(v.Desk, key, func(s app.Sight) (reports.ForagingTotals, error) { return reports.TotalForaging(s, q) })
	if len(totals.ByForager) == 0 && !ready {
		return desk.Waiting()
	} else if len(totals.ByForager) == 0 {
		return nothingYet()
	}
	return w.Scroll(w.Column(
		w.If(totals.Results != nil, chart(totals.Results)),
		w.Row(tally("forager", totals.ByForager).Grow(), tally("place", totals.ByPlace).Grow()).Across(w.Stretch),
	).Gap(8))
}

// chart sets how often each result came up beside how often the die should give it.
func chart(results []reports.ResultCount) w.Node {
	most := 1.0
	for _, r := range results {
		most = max(most, float64(r.Count), r.Expected)
	}
	legend := w.Row(w.Dot(10, true, theme.Accent), w.Small("Rolled (upper bar)"), w.Dot(10, true, theme.Muted), w.Small("Expected (lower bar)")).Gap(6)
	return panel("Results against expectation", legend).Add(w.Each(results, func(r reports.ResultCount) w.Node {
		return w.Row(
			w.Row(w.Text(form.Capital(r.Name))).Size(140, 0),
			w.Column(w.Bar(float32(float64(r.Count)/most), 10, theme.Accent), w.Bar(float32(r.Expected/most), 4, theme.Muted)).Gap(3).Grow(),
			w.Row(w.Text(strconv.Itoa(r.Count)).Bold(), w.Small(fmt.Sprintf("against %.1f", r.Expected))).Size(130, 0),
		).Gap(12)
	})...)
}

func tally(by string, totals []reports.Total) *w.Box {
	cols := w.Cols{{Title: by, Share: 5}, {Title: "Rolls", Share: 2, Right: true}, {Title: "With food", Share: 3, Right: true}, {Title: "Rations", Share: 3, Right: true}}
	heading := cols.Line(w.Each(cols, func(c w.Col) w.Node { return w.Heading(c.Title) })...).Pad(0, 0)
	return panel("Totals by "+by, heading).Add(w.Each(totals, func(t reports.Total) w.Node {
		return cols.Line(w.Text(t.Name), w.Text(strconv.Itoa(t.Attempts)), w.Text(strconv.Itoa(t.Finds)), w.Text(strconv.Itoa(t.Rations)).Bold()).Pad(0, 0)
	})...)
}

// forager is someone's odds, where the party is.
type forager struct {
	name string
	camp.Odds
}

func (v *View) drawOdds() w.Node {
	scene := v.Scene()
	if why := reports.NoForaging(scene); why != "" {
		return w.Empty("leaf", "No odds here", form.Capital(why)+". Go to another place to see its odds.")
	}
	foragers := v.odds.Get(v.Desk, scene.Party.ID, func() (foragers []forager, _ error) {
		for ch := range v.Scene().Party.Active() {
			if odds, ok := reports.Odds(scene.With(ch)); ok && ch.Kind != model.Animal {
				foragers = append(foragers, forager{ch.Name, odds})
			}
		}
		return foragers, nil
	})
	if len(foragers) == 0 {
		return w.Empty("leaf", "Nobody can forage", "Add a character on the roster.")
	}
	return w.Column(
		w.Small("For one watch at "+scene.Place().Name+" ("+scene.Place().Describe(scene.Campaign.Spec())+"), foraging alone. The odds are exact.").Wrap(),
		w.List{Count: len(foragers), Gap: 6, Row: func(i int) w.Node { return drawForager(foragers[i]) }},
	).Gap(6).Grow()
}

func drawForager(f forager) w.Node {
	rows := w.Flow().Gap(4).Across(w.Start)
	for _, row := range f.Rows {
		verdict, ink := fmt.Sprintf("%.2f rations", row.Expected), theme.Ink
		if row.Food == 0 {
			verdict, ink = row.Why, theme.Muted
		}
		rows.Add(w.Column(w.Text(row.Faces.String()+": "+row.Name).Size(13).In(ink), w.Small(verdict).Wrap()).Size(136, 0))
	}
	return w.Column(w.Row(
		w.Row(w.Title(f.name, 19)).Grow(),
		w.Text(fmt.Sprintf("%.1f%% for food", 100*f.Any)).Bold(),
		w.Text(fmt.Sprintf("· %.2f rations on average, from %s", f.Expected, form.Plural(f.Rolls, "roll"))).In(theme.Muted),
	), rows).Gap(4).Pad(8, 14).Round(8).Fill(theme.Panel)
}
