package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Ask is a card for something that waits on the GM.
func Ask(children ...w.Node) *w.Box { return w.Card(children...).Gap(5).Pad(7, 10).Fill(theme.Ask) }

// Questions draws a sheet's dice and choices: a card for each or, if several characters have some, one card
// with a row for each of them. Note may add a line to a die's. Before has the choices that go first in a character's row.
func Questions(d desk.Desk, s *plan.Sheet, note func(model.Question) string, before map[string][]w.Node) (cards []w.Node) {
	// A life at stake comes first, where it can't be out of sight.
	questions := slices.Clone(d.Seen(s).Questions)
	slices.SortStableFunc(questions, func(a, b model.Question) int { return cmp.Compare(rank(a), rank(b)) })
	table := newRows(d, questions, before)
	for _, q := range questions {
		ask := die{Desk: d, sheet: s, Question: q, note: strings.TrimSpace(note(q) + later(d, q))}
		// Enter goes on to the next blank die; in a dialog with none left to type, it confirms.
		if slices.ContainsFunc(questions, isBlank) && (!q.Blank || !d.Win.InDialog()) {
			ask.next = func() { FocusDie(d, s) }
		}
		switch {
		case table.takes(q):
			table.add(ask)
		case q.IsDie():
			cards = append(cards, ask.card())
		default:
			cards = append(cards, Ask(headline(q.Choice.Title, q.Choice.Prompt), picks(s, q)))
		}
	}
	return append(cards, table.draw())
}

// later says when a die of a long action falls.
func later(d desk.Desk, q model.Question) string {
	if watches := d.Campaign().Watches(); q.Key.At >= watches.End(d.Scene().Party.Now) {
		return " " + watches.Moment(q.Key.At) + "."
	} else if q.Key.At > d.Scene().Party.Now {
		return " " + q.Key.At.Clock() + "."
	}
	return ""
}

func isBlank(q model.Question) bool { return q.Blank }

func rank(q model.Question) int {
	if q.Choice.Vital {
		return 0
	}
	return 1
}

// headline runs a card's bold title and its plain remark together, word by word.
func headline(title, remark string) w.Node {
	words := w.Flow().Gaps(4, 0)
	for word := range strings.FieldsSeq(title) {
		words.Add(w.Text(word).Bold())
	}
	for word := range strings.FieldsSeq(remark) {
		words.Add(w.Text(word))
	}
	return words
}

func picks(s *plan.Sheet, q model.Question) *w.Box {
	picks := q.Answer.Picks
	return w.Flow(w.Each(q.Choice.Options, func(o form.Option) w.Node {
		return w.Pick("", o.Label, slices.Contains(picks, o.Value), func() {
			switch i := slices.Index(picks, o.Value); {
			case q.Choice.Several && i >= 0:
				s.Answer(model.Answer{Key: q.Key, Picks: slices.Concat(picks[:i], picks[i+1:])})
			case q.Choice.Several:
				s.Answer(model.Answer{Key: q.Key, Picks: append(slices.Clone(picks), o.Value)})
			case i < 0: // the longest-standing pick gives way
				s.Answer(model.Answer{Key: q.Key, Picks: append(slices.Clone(picks[1:]), o.Value)})
			}
		}).Pad(0, 7).Named(pickKey(q, o))
	})...).Add(everyone(s, q)).Gap(4).Group()
}

// everyone picks all of a choice that takes several or, if they are picked already, none.
func everyone(s *plan.Sheet, q model.Question) w.Node {
	var picks []string
	all := len(q.Answer.Picks) == len(q.Choice.Options)
	for i := 0; i < len(q.Choice.Options) && !all; i++ {
		picks = append(picks, q.Choice.Options[i].Value)
	}
	return w.If(q.Choice.Several && len(q.Choice.Options) > 1, w.Pick("", "All", all, func() { s.Answer(model.Answer{Key: q.Key, Picks: picks}) }).Pad(0, 7))
}

// FocusDie puts the cursor in a sheet's first blank die.
func FocusDie(d desk.Desk, s *plan.Sheet) {
	questions := d.Seen(s).Questions
	if i := slices.IndexFunc(questions, isBlank); i >= 0 {
		focus(d, questions[i])
	}
}

// FocusSheet gives the focus to a sheet's first question, from where Tab reaches the rest.
func FocusSheet(d desk.Desk, s *plan.Sheet) {
	if questions := d.Seen(s).Questions; len(questions) > 0 {
		focus(d, questions[0])
	}
}

// focus gives a question the focus, which also scrolls it into sight.
func focus(d desk.Desk, q model.Question) {
	if q.IsDie() {
		d.Win.Focus(dieKey(q))
	} else {
		d.Win.Focus(pickKey(q, q.Choice.Options[0]))
	}
}

func pickKey(q model.Question, o form.Option) string {
	return strings.TrimSpace(o.Label + " · " + q.Choice.What + " " + q.Key.Who)
}

func dieKey(q model.Question) string {
	return fmt.Sprintf("%s's %s, die %d at %d", q.Roller(), q.Die.What, q.Key.N+1, q.Key.At)
}

// DieNote is what a rule says hangs on a die.
func DieNote(q model.Question) string { return q.Die.Note }
