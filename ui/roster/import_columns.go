package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bivouac/app/roster"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// columns shows what each column becomes, below a box for each field that none gives.
func (i *importer) columns() *w.Box {
	plan, fills := i.plan, w.Flow()
	missing := slices.DeleteFunc(plan.Missing(), func(f form.Field) bool { return f.Key == "name" })
	for _, f := range missing {
		text, _ := form.Lookup(plan.Fill, f.Key)
		fills.Add(w.Row(w.Small(f.Label), w.Column(w.Input{Key: "Everyone's " + f.Label, Text: text, Changed: func(text string) {
			plan.Fill = form.With(plan.Fill, f.Key, text)
			i.read()
		}}).Size(64, 0)).Gap(4))
	}
	return w.Column(
		w.Heading("Columns"),
		w.If(plan.Sideways, w.Small("The file has a character in each column, so it is read sideways.").Wrap()),
		w.If(len(missing) > 0, forms.Ask(w.Text("No column gives these. Choose one, or fill them in for everyone or for each.").Size(13).Wrap(), fills)),
		w.List{Count: len(plan.Columns), Gap: 4, Row: i.column},
	).Gap(6)
}

func (i *importer) column(index int) w.Node {
	plan, c := i.plan, &i.plan.Columns[index]
	targets := []roster.Target{{}, {Key: "items", Of: string(model.KeyOf(c.Heading))}}
	modifier := false
	for _, f := range form.Shown(plan.Fields()) {
		targets, modifier = append(targets, roster.Target{Key: f.Key}), modifier || f.Key == c.Key && f.Modifier
	}
	if !slices.Contains(targets, c.Target) {
		targets = append(targets, c.Target)
	}
	options := make([]form.Option, len(targets))
	for n, target := range targets {
		options[n] = form.Option{Value: strconv.Itoa(n), Label: plan.Label(target)}
	}
	cells := plan.Cells(*c)
	sample := fmt.Sprintf("%.80s", strings.Join(strings.Fields(strings.Join(cells[:min(len(cells), 3)], " · ")), " "))
	return w.Column(
		w.Row(
			w.Column(w.Text(c.Heading).Bold(), w.Small(sample)).Grow(),
			forms.Dropdown(i.Win, options, strconv.Itoa(slices.Index(targets, c.Target)), func(value string) {
				n, _ := strconv.Atoi(value)
				plan.Assign(index, targets[n])
				i.readAfresh()
			}).Size(190, 32).Named("Column "+c.Heading),
		),
		w.If(plan.Remark(*c) != "", w.Small(form.Capital(plan.Remark(*c))+".").Wrap()),
		w.If(modifier, w.Row(w.Switch("It holds scores", c.Scores, func() {
			c.Scores = !c.Scores
			i.read()
		}).Named(c.Heading+" holds scores"))),
	).Gap(2).Pad(4, 10).Round(6).Fill(theme.Card)
}
