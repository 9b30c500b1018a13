package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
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

// Questions draws a card for each of a sheet's dice and choices. Note may add a line to a die's.
func Questions(d desk.Desk, s *plan.Sheet, note func(model.Question) string) []w.Node {
	var cards []w.Node
	// A life at stake comes first, where it can't be out of sight.
	questions := slices.Clone(d.Seen(s).Questions)
	slices.SortStableFunc(questions, func(a, b model.Question) int { return cmp.Compare(rank(a), rank(b)) })
	for _, q := range questions {
		var next func() // Enter goes on to the next blank die; in a dialog with none left to type, it confirms
		if slices.ContainsFunc(questions, isBlank) && (!q.Blank || !d.Win.InDialog()) {
			next = func() { FocusDie(d, s) }
		}
		if q.IsDie() {
			cards = append(cards, dieCard(d, s, q, strings.TrimSpace(note(q)+later(d, q)), next))
		} else {
			cards = append(cards, choice(s, q))
		}
	}
	return cards
}

// later says which watch a die of a long action belongs to.
func later(d desk.Desk, q model.Question) string {
	if watches := d.Campaign().Watches(); q.Key.At >= watches.End(d.Scene().Party.Now) {
		return " " + watches.Moment(q.Key.At) + "."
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

func choice(s *plan.Sheet, q model.Question) w.Node {
	picks := q.Answer.Picks
	return Ask(
		headline(q.Choice.Title, q.Choice.Prompt),
		w.Flow(w.Each(q.Choice.Options, func(o form.Option) w.Node {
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
		})...).Add(everyone(s, q)).Gap(4).Group(),
	)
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

func dieCard(d desk.Desk, s *plan.Sheet, q model.Question, note string, next func()) w.Node {
	die, answer := q.Die, q.Answer
	give := func(a model.Answer) func() {
		return func() {
			delete(s.Typed, q.Key)
			s.Answer(a)
		}
	}
	fresh := model.Answer{Key: q.Key}
	roll, rollLabel := fresh, "Roll"
	if roll.Rolls = answer.Rolls + 1; roll.Rolls > 1 {
		rollLabel = "Again"
	}
	text, typed := s.Typed[q.Key]
	if !typed && q.Roll.Face > 0 {
		text = strconv.Itoa(q.Roll.Face)
	}
	name := form.Capital(die.What)
	if q.Key.Who != "" {
		name = q.Key.Who + "'s " + die.What
	}
	controls := w.Flow(
		w.Input{Key: dieKey(q), Text: text, Hint: fmt.Sprintf("d%d", die.Sides), Width: 52, Changed: func(text string) {
			s.Typed[q.Key] = text
			read, err := q.Read(text)
			if err != nil {
				read = fresh
			}
			s.Answer(read)
		}, Submitted: next},
		w.Quiet("dices", rollLabel, give(roll)).Pad(0, 7).Toggles(),
	).Gap(5)
	if die.Check {
		needs := "Needs"
		if die.Verdicts[0] != "" {
			needs = die.Verdicts[0] + " on"
		}
		note = fmt.Sprintf("%s %s (%.0f%%). %s", needs, model.Threshold(die.Target, die.Under), 100*die.Chance(), note)
		for i, verdict := range []model.Verdict{model.Pass, model.Fail, model.Critical} {
			declared := fresh
			if declared.Verdict = verdict; verdict != model.Critical || die.Critical > 0 {
				controls.Add(w.Pick("", cmp.Or(append(die.Verdicts[:], "")[i], form.Capital(string(verdict))[:4]), q.Roll.Verdict == verdict, give(declared)).Pad(0, 8))
			}
		}
	}
	if !q.Blank && q.Rerolls > 0 {
		again := answer
		again.Reroll = !answer.Reroll
		controls.Add(w.Switch(form.Capital(d.Campaign().Spec().Reroll.Name)+" re-roll", answer.Reroll, func() { s.Answer(again) }))
	}
	if q.Result != "" {
		controls.Add(w.Row(w.Text(form.Capital(q.Result)).Bold().In(theme.AccentInk).Wrap()).Size(0, 28))
	}
	return Ask(w.Row(w.Column(headline(name+".", note)).Grow(), w.If(die.Secret, w.Icon("eye-off", 14, theme.Muted))).Across(w.Start), controls, w.Problem(desk.Sentence(s.Misread(q))))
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

func pickKey(q model.Question, o form.Option) string { return o.Label + " · " + q.Choice.What }

func dieKey(q model.Question) string {
	return fmt.Sprintf("%s's %s, die %d at %d", q.Roller(), q.Die.What, q.Key.N+1, q.Key.At)
}

// DieNote is what a rule says hangs on a die.
func DieNote(q model.Question) string { return q.Die.Note }
