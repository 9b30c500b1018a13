package forecast

import (
	"strconv"

	"fyne.io/fyne/v2"

	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
	"bivouac/model/words"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// pens tell the harms apart by pattern as well as by colour.
var pens = map[forecast.Harm]pen{
	forecast.Hunger: {theme.AccentInk, 6, 6},
	forecast.Thirst: {theme.CoolInk, 2, 4},
	forecast.Wear:   {theme.Violet, 14, 4},
	forecast.Death:  {ink: theme.Bad},
}

func (o outlook) charts() w.Node {
	var charts []w.Node
	for _, need := range o.spec.Consumed() {
		charts = append(charts, o.store(need))
	}
	return grid(o.columns(), append(charts, o.chances())...)
}

// results are those of every plan in sight, whose charts share their scales.
func (v *View) results() (results []*forecast.Result) {
	for _, d := range v.drafts {
		if d.job.Result != nil {
			results = append(results, d.job.Result)
		}
	}
	return results
}

func (o outlook) store(need model.NeedSpec) w.Node {
	title, ink := form.Capital(words.Noun(2, string(need.Item))), [...]theme.Colour{model.Food: theme.Good, model.Drink: theme.CoolInk}[need.Need]
	most := 0
	for _, r := range o.results() {
		for _, d := range r.Days {
			most = max(most, d.Left[need.Need].High)
		}
	}
	top := roundUp(most)
	median := line{pen: pen{ink: ink}}
	for _, d := range o.Result.Days {
		band, scale := d.Left[need.Need], float32(top)
		median.values = append(median.values, float32(band.Median)/scale)
		median.low, median.high = append(median.low, float32(band.Low)/scale), append(median.high, float32(band.High)/scale)
	}
	end := o.Result.End().Left[need.Need]
	left := strconv.Itoa(end.Median) + " left"
	if end.Low != end.High {
		left += " (" + strconv.Itoa(end.Low) + " to " + strconv.Itoa(end.High) + ")"
	}
	return o.chart(w.Row(w.Heading(title), w.Spacer(), w.Small(left).In(theme.Ink)), strconv.Itoa(top), strconv.Itoa(top/2),
		w.Small("Median, and 9 runs in 10"), median)
}

// roundUp is a round top for an axis, with a whole number at its middle.
func roundUp(most int) int {
	step := 2
	for next := 10; next < most; next *= 10 {
		step = next
	}
	return max(1, (most+step-1)/step) * step
}

func (o outlook) chances() w.Node {
	var lines []line
	legend := w.Flow().Gaps(8, 0)
	for _, harm := range o.harms {
		l := line{pen: pens[harm]}
		for _, d := range o.Result.Days {
			l.values = append(l.values, float32(d.Chances[harm]))
		}
		lines = append(lines, l)
		sample := plot{steps: 1, lines: []line{{pen: l.pen, values: []float32{0.5, 0.5}}}}
		legend.Add(w.Row(sample.node(fyne.NewSize(22, 10)), w.Small(harm.Name(o.spec))).Gap(2))
	}
	return o.chart(w.Row(w.Heading("Chance by each day")).Size(0, 17), "100%", "50%", legend, lines...)
}

func (o outlook) chart(head w.Node, top, middle string, legend w.Node, lines ...line) w.Node {
	days := 0
	for _, r := range o.results() {
		days = max(days, len(r.Days)-1)
	}
	const height = 124
	small := func(text string) w.Node { return w.Small(text).Size(11) }
	halfway := w.If(days%2 == 0, small(strconv.Itoa(days/2)))
	return panel(head, w.Row(
		w.Column(small(top), w.Spacer(), small(middle), w.Spacer(), small("0")).Across(w.End).Size(0, height),
		w.Column(
			plot{steps: days, ruled: true, lines: lines}.node(fyne.NewSize(60, height)),
			w.Row(w.Row(small("now")).Grow(), halfway, w.Row(small(form.Plural(days, "day"))).Along(w.End).Grow()),
		).Grow(),
	).Gap(4).Across(w.Start), legend).Gap(2).Grow()
}
