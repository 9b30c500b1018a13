// Package foraging is the log of every attempt to find food, its totals, and the odds of the next.
package foraging

import (
	"cmp"
	"fmt"
	"io"
	"strings"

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

// View is the foraging log.
type View struct {
	desk.Desk
	tab         int
	filter      forms.Filter
	place       reports.Total
	result      string
	pages       desk.Pages[string, reports.Attempt]
	totals, all desk.Reading[string, reports.ForagingTotals]
	odds        desk.Memo[model.ID, []forager]
}

// New makes the view.
func New(d desk.Desk) desk.View { return &View{Desk: d} }

// Draw draws it.
func (v *View) Draw() w.Node {
	if !reports.Forages(v.Campaign()) {
		return v.offerSwitch()
	}
	tabs := w.Tabs(&v.tab, "Log", "Totals", "Odds here")
	if v.tab == 2 {
		return w.Column(tabs, v.drawOdds()).Gap(10).Grow()
	}
	q, _ := v.filter.Query(v.Desk)
	q.Place, q.What = v.place.ID, v.result
	key := fmt.Sprint(v.filter.Key(), v.place.ID, "|", v.result)
	export := w.Button("download", "CSV", func() {
		files.Save(v.Desk, "Save the foraging log", v.Campaign().Name+" foraging", "csv", func(t *app.Table, out io.Writer) error { return reports.ForagingCSV(t, out, q) })
	})
	body := v.drawLog
	if v.tab == 1 {
		body = v.drawTotals
	}
	filters := w.Flow(
		w.Dropdown("map-pin", cmp.Or(v.place.Name, "Anywhere"), func() { v.choose(v.places) }).Size(170, 32).Named("Place filter"),
		w.Dropdown("", form.Capital(cmp.Or(v.result, "any result")), func() { v.choose(v.results) }).Size(160, 32).Named("Result filter"),
	).Add(v.filter.Controls(v.Desk)...)
	return w.Column(w.Row(tabs.Grow(), export.Size(0, 32)), filters, body(q, key)).Gap(8).Grow()
}

// choose offers a filter's choices, once the whole log has been read for them.
func (v *View) choose(choices func(reports.ForagingTotals) []w.Item) {
	layer := &w.Layer{Width: 260}
	layer.View = func() w.Node {
		all, ready := v.all.Get(v.Desk, "", func(s app.Sight) (reports.ForagingTotals, error) { return reports.TotalForaging(s, app.Query{}) })
		return w.Column(w.Scroll(w.Column(w.Each(choices(all), func(item w.Item) w.Node {
			return item.Node(false, func() {
				layer.Close()
				item.Do()
			})
		})...).Add(w.If(!ready, w.Row(w.Small("Looking for more…")).Pad(4, 10))))).Pad(6, 6).Grow()
	}
	v.Win.Popover(layer)
}

func (v *View) places(all reports.ForagingTotals) (items []w.Item) {
	for _, place := range append([]reports.Total{{}}, all.ByPlace...) {
		items = append(items, w.Item{Label: cmp.Or(place.Name, "Anywhere"), Checked: place.ID == v.place.ID, Do: func() { v.place = place }})
	}
	return items
}

func (v *View) results(all reports.ForagingTotals) (items []w.Item) {
	for _, result := range append([]reports.ResultCount{{}}, all.Results...) {
		items = append(items, w.Item{Label: form.Capital(cmp.Or(result.Name, "any result")), Checked: result.Name == v.result, Do: func() { v.result = result.Name }})
	}
	return items
}

func (v *View) offerSwitch() w.Node {
	game := app.GameOf(v.Campaign())
	other, err := app.FindGame(game.Becomes)
	if err != nil {
		return w.Empty("leaf", game.Name+" has no foraging", "Items and money are only recorded.")
	}
	return w.Empty("leaf", game.Name+" has no foraging",
		"It has no meals or lodging either; items and money are only recorded. "+other.Name+" adds all three. Switching loses nothing, and can be undone.",
		w.Primary("Switch to "+other.Name, func() { v.Do(&app.HouseRules{Switch: other.Key}) }))
}

var columns = w.Cols{
	{Title: "When", Share: 5},
	{Title: "Forager", Share: 4},
	{Title: "Place", Share: 5},
	{Title: "Dice", Share: 4},
	{Title: "Result", Share: 7},
	{Title: "What became of it", Share: 6},
}

func nothingYet() w.Node {
	return w.Empty("leaf", "No foraging to show", "Outside a settlement, set someone's activity to Forage and play the watch. If you have set a filter, widen it.")
}

func (v *View) drawLog(q app.Query, key string) w.Node {
	attempts, more, busy := v.pages.Get(v.Desk, key, func(s app.Sight, before int64) (attempts []reports.Attempt, next int64, err error) {
		q.Before, q.Newest, q.Limit = before, true, desk.PageSize
		if attempts, err = reports.ForagingLog(s, q); len(attempts) == desk.PageSize {
			next = attempts[desk.PageSize-1].ID
		}
		return attempts, next, err
	})
	if len(attempts) == 0 && busy {
		return desk.Waiting()
	} else if len(attempts) == 0 {
		return nothingYet()
	}
	c := v.Campaign()
	narrow := v.Width() < 700 // six columns would break names apart
	list := w.List{Count: len(attempts), Of: key, Gap: 3, NearEnd: more, Row: func(i int) w.Node {
		a, result, fate := attempts[i], theme.Muted, theme.Muted
		if a.N > 0 {
			result = theme.Ink
		}
		if len(a.Fate.Sickened) > 0 {
			fate = theme.Bad
		}
		dice := a.Dice()
		if a.Ruling {
			dice = strings.TrimPrefix(dice+", ruling", ", ")
		}
		if narrow {
			return w.Column(
				w.Title(a.Who.Name, 17).Wrap(), w.Small(c.Watches().Moment(a.At)+" · "+a.Text+" · "+dice).Wrap(),
				w.Flow(w.Text(a.Result()).Size(13).In(result).Wrap(), w.Text(a.Fate.String()).Size(13).In(fate).Wrap()).Gaps(12, 0),
			).Pad(6, 12).Round(6).Fill(theme.Panel)
		}
		return columns.Line(
			w.Column(w.Text(c.Calendar.Short(c.Date(a.At))).Size(13), w.Small(c.Watches().Moment(a.At)).Wrap()),
			w.Title(a.Who.Name, 16).Wrap(), w.Text(a.Text).Size(13).Wrap(), w.Text(dice).Size(13).In(theme.Muted).Wrap(),
			w.Text(a.Result()).Size(13).In(result).Wrap(), w.Text(a.Fate.String()).Size(13).In(fate).Wrap(),
		)
	}}
	if narrow {
		return list
	}
	return columns.Table(list)
}
