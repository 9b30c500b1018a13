package forms

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// rows is the card that has a row for each character, with their choices before the dice that those decide.
type rows struct {
	names []string // in the roster's order; none if the questions are few enough for cards
	cells map[string][]w.Node
	usual string // the die that the heading names, so that no row has to
}

func inRow(q model.Question) bool { return q.Key.Who != "" && !q.Choice.Vital }

func newRows(d desk.Desk, questions []model.Question, before map[string][]w.Node) *rows {
	r, count := &rows{cells: map[string][]w.Node{}}, map[string]int{}
	for _, ch := range d.Scene().Party.Members {
		if len(before[ch.Name]) > 0 || slices.ContainsFunc(questions, func(q model.Question) bool { return inRow(q) && q.Key.Who == ch.Name }) {
			r.names, r.cells[ch.Name] = append(r.names, ch.Name), before[ch.Name]
		}
	}
	const fewest = 3
	if len(r.names) < fewest && len(before) == 0 {
		return &rows{}
	}
	for _, q := range questions {
		if count[q.Die.What]++; inRow(q) && q.IsDie() && (r.usual == "" || count[q.Die.What] > count[r.usual]) {
			r.usual = q.Die.What
		}
	}
	return r
}

func (r *rows) takes(q model.Question) bool { return inRow(q) && slices.Contains(r.names, q.Key.Who) }

func (r *rows) add(ask die) {
	var cells []w.Node
	when := later(ask.Desk, ask.Question)
	switch {
	case !ask.IsDie():
		cells = []w.Node{w.Row(w.If(when != "", w.Small(ask.Key.At.Clock())), picks(ask.sheet, ask.Question)).Gap(4)}
	case ask.Die.What == r.usual && when == "":
		cells = []w.Node{ask.cell(), w.If(!ask.Die.Check && ask.note != "", w.Small(ask.note).Wrap())}
	case ask.Die.What == r.usual:
		cells = []w.Node{w.Row(w.Small(ask.Key.At.Clock()), ask.cell()).Gap(4)}
	default:
		cells = []w.Node{w.Row(w.Small(form.Capital(ask.Die.What)), ask.cell()).Gap(4)}
	}
	if ask.IsDie() {
		cells = append(append(cells, ask.aftermath()...), ask.problem())
	}
	r.cells[ask.Key.Who] = append(r.cells[ask.Key.Who], cells...)
}

func (r *rows) draw() w.Node {
	if len(r.names) == 0 {
		return nil
	}
	card := Ask(w.If(r.usual != "", w.Row(w.Icon("dices", 14, theme.Muted), w.Text(form.Capital(r.usual)).Size(13).Bold().Wrap()).Gap(5))).Gap(3).Pad(6, 8)
	for _, name := range r.names {
		card.Add(w.Row(w.Row(w.Text(name).Size(13).Bold()).Size(70, 28), w.Flow(r.cells[name]...).Gaps(4, 2).Grow()).Gap(4).Across(w.Start))
	}
	return card
}
