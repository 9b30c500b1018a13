package forecast

import (
	"fmt"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/forecast"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/forms"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// outlook draws one plan's answers.
type outlook struct {
	*View
	*job
	name  string // empty unless two are compared
	spec  *model.Spec
	harms []forecast.Harm
	width float32
}

// outlooks puts the plans side by side, so that like is level with like.
func (v *View) outlooks() w.Node {
	spec, rows := v.scene.Campaign.Spec(), make([][]w.Node, sections)
	for i, d := range v.drafts {
		o := outlook{View: v, job: &d.job, spec: spec, harms: forecast.Harms(spec), width: v.Width() / float32(len(v.drafts))}
		if len(v.drafts) > 1 {
			o.name = planNames[i]
		}
		for row, section := range o.sections() {
			rows[row] = append(rows[row], section)
		}
	}
	return w.Column(w.Each(rows, func(row []w.Node) w.Node { return grid(len(row), row...) })...).Gap(8)
}

const sections = 4

func (o outlook) sections() [sections]w.Node {
	switch {
	case o.problem != nil:
		return [sections]w.Node{panel(w.Problem(desk.Sentence(o.problem))).Grow()}
	case o.Result == nil:
		return [sections]w.Node{}
	}
	return [...]w.Node{o.figures(), o.advice(), o.charts(), o.risks()}
}

// grid lays cells out in equal columns.
func grid(columns int, cells ...w.Node) *w.Box {
	rows := w.Column().Gap(8)
	for line := range slices.Chunk(cells, max(1, columns)) {
		rows.Add(w.Row(w.Each(line, func(cell w.Node) w.Node { return w.Column(cell).Grow() })...).Across(w.Stretch))
	}
	return rows
}

// columns is how many cards go side by side.
func (o outlook) columns() int { return max(1, int(o.width/210)) }

func alarm(chance float64) theme.Colour {
	if chance > 1-forecast.Sure/100.0 {
		return theme.Bad
	}
	return theme.Ink
}

func (o outlook) figures() w.Node {
	r, figures := o.Result, w.Flow().Gaps(min(34, o.width/22), 6)
	figures.Add(o.arrivals()...)
	for _, harm := range o.harms {
		chance := r.End().Chances[harm]
		figures.Add(w.Figure(harm.Name(o.spec), forecast.Percent(chance), "", alarm(chance)))
	}
	if o.spec.Needs != nil || r.Spent > 0 || r.Unpaid > 0 {
		spread := ""
		if r.Cost.Low != r.Cost.High {
			spread = o.spec.Currency.Typed(r.Cost.Low) + " to " + o.spec.Currency.Format(r.Cost.High)
		}
		figures.Add(w.Figure("Expected cost", o.spec.Currency.Format(r.MeanCost), spread, theme.Ink))
	}
	if r.Unpaid > 0 {
		figures.Add(w.Figure("Can't pay", forecast.Percent(r.Unpaid), "", alarm(r.Unpaid)))
	}
	if r.Foraged > 0 {
		figures.Add(w.Figure("Foraged", strconv.FormatFloat(r.Foraged, 'f', 1, 64), "", theme.Ink))
	}
	if first, last := r.Risks[0], r.Risks[len(r.Risks)-1]; first.Chances != last.Chances || first.Worn != last.Worn {
		figures.Add(w.Figure("Most at risk", first.Name, "", theme.Ink).Widest(240))
	}
	if o.name == "" {
		return panel(figures).Grow()
	}
	return panel(w.Row(w.Title(o.name, 18), w.Small(form.Plural(len(r.Days)-1, "day"))), figures).Grow()
}

// adviceHeight keeps the advice's place while it is worked out, so that the charts don't jump.
const adviceHeight = 96

func (o outlook) advice() w.Node {
	if o.Lack == nil {
		return panel().Size(0, adviceHeight)
	}
	cards := []w.Node{panel(w.Heading("Until survivors recover"), o.recovery("Afterwards", o.Afterwards), o.recovery("From now", o.Now)).Gap(4).Size(0, adviceHeight).Grow()}
	if o.spec.Needs != nil {
		cards = slices.Insert(cards, 0, o.provisions())
	}
	return grid(o.columns(), cards...)
}

func (o outlook) provisions() w.Node {
	lack, title := *o.Lack, w.Heading(fmt.Sprintf("To be %d%% sure", forecast.Sure))
	if len(lack) == 0 {
		var supplies []string
		for _, need := range o.spec.Consumed() {
			supplies = append(supplies, need.Serves)
		}
		return panel(title, w.Text("Enough "+form.And(supplies)).Bold().Wrap(), w.Small("There is nothing to buy.")).Grow()
	}
	price, listed := lack.Price(o.spec)
	label := "Buy for " + o.spec.Currency.Format(price)
	buy := w.Primary(label, func() {
		forms.Attempt(o.Desk, forms.For(o.Desk, "buy", nil, "items", (&form.Counts{To: (*[]form.Count)(&lack)}).String()))
	})
	if !listed {
		label = "No price is listed"
	}
	if o.progress != done || !listed {
		buy = w.Dimmed("", label, nil)
	}
	return panel(title, w.Text(lack.String()+" more").Bold().Wrap(), w.Row(buy.Size(0, 28)),
		w.If(len(o.plan.Extra) > 0, w.Small("This doesn't buy the extra items.").Wrap())).Grow()
}

func (o outlook) recovery(title string, r forecast.Recovery) w.Node {
	usually, but := r.Words(o.spec)
	return w.Column(w.Flow(w.Text(title+":").In(theme.Muted), w.Text(usually).Bold()).Gaps(5, 0), w.If(but != "", w.Small(but).Wrap()))
}

// mostRisks bounds the table, whose tail is those least at risk.
const mostRisks = 12

func (o outlook) risks() w.Node {
	cols := w.Cols{{Title: "By risk", Share: 3}}
	for _, harm := range o.harms {
		cols = append(cols, w.Col{Title: harm.Name(o.spec), Share: max(2, float32(len(harm.Name(o.spec)))/4), Right: true})
	}
	table := panel(cols.Line(w.Each(cols, func(col w.Col) w.Node { return w.Small(col.Title) })...).Gap(4).Pad(0, 0)).Gap(3)
	risks := o.Result.Risks
	for _, risk := range risks[:min(len(risks), mostRisks)] {
		cells := []w.Node{w.Title(risk.Name, 16)}
		for _, harm := range o.harms {
			chance := risk.Chances[harm]
			cells = append(cells, w.Text(forecast.Percent(chance)).Size(13).In(alarm(chance)))
		}
		table.Add(cols.Line(cells...).Gap(4).Pad(0, 0))
	}
	return table.Add(w.If(len(risks) > mostRisks, w.Small(fmt.Sprintf("And %d at less risk.", len(risks)-mostRisks)))).Grow()
}
