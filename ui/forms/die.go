package forms

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"bivouac/app/plan"
	"bivouac/model"
	"bivouac/model/form"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// die is a question of a sheet, with what it takes to draw it as a die.
type die struct {
	desk.Desk
	model.Question
	sheet *plan.Sheet
	note  string
	next  func()
}

func (d die) give(a model.Answer) func() {
	return func() {
		a.Key = d.Key
		delete(d.sheet.Typed, d.Key)
		d.sheet.Answer(a)
	}
}

func (d die) name() string {
	if d.Key.Who != "" {
		return d.Key.Who + "'s " + d.Die.What
	}
	return form.Capital(d.Die.What)
}

// remark is what the die needs, how that comes about, and what hangs on it.
func (d die) remark() string {
	if !d.Die.Check {
		return d.note
	}
	if d.Die.Verdicts[0] != "" && d.Die.Under { // its buttons say what comes of that
		return "On " + model.Faces{From: 1, To: d.Die.Target}.String() + ". " + d.note
	}
	sum := strings.TrimPrefix(d.Die.Sum()+"; ", "; ")
	return fmt.Sprintf("Needs %s (%s%.0f%%). %s", model.Threshold(d.Die.Target, d.Die.Under), sum, 100*d.Die.Chance(), d.note)
}

func (d die) input(width float32) w.Node {
	text, typed := d.sheet.Typed[d.Key]
	if !typed && d.Question.Roll.Face > 0 {
		text = strconv.Itoa(d.Question.Roll.Face)
	}
	return w.Input{Key: dieKey(d.Question), Text: text, Hint: d.Die.Name(), Width: width, Submitted: d.next, Changed: func(text string) {
		d.sheet.Typed[d.Key] = text
		read, err := d.Read(text)
		if err != nil {
			read = model.Answer{Key: d.Key}
		}
		d.sheet.Answer(read)
	}}
}

func (d die) rolling() w.Item {
	item := w.Item{Label: "Roll", Icon: "dices", Do: d.give(model.Answer{Rolls: d.Answer.Rolls + 1})}
	if d.Answer.Rolls > 0 {
		item.Label = "Again"
	}
	return item
}

// verdicts are the ways of declaring a check: a pass, a failure and perhaps a critical.
func (d die) verdicts() (items []w.Item) {
	for i, verdict := range []model.Verdict{model.Pass, model.Fail, model.Critical} {
		if d.Die.Check && (verdict != model.Critical || d.Die.Critical > 0) {
			label := cmp.Or(append(d.Die.Verdicts[:], "")[i], form.Capital(string(verdict))[:4])
			items = append(items, w.Item{Label: label, Checked: d.Question.Roll.Verdict == verdict, Do: d.give(model.Answer{Verdict: verdict})})
		}
	}
	return items
}

// aftermath is the offer of a re-roll, and what came of the die.
func (d die) aftermath() (nodes []w.Node) {
	if again := d.Answer; !d.Blank && d.Rerolls > 0 {
		again.Reroll = !again.Reroll
		nodes = append(nodes, w.Switch(form.Capital(d.Campaign().Spec().Reroll.Name)+" re-roll", d.Answer.Reroll, func() { d.sheet.Answer(again) }))
	}
	return append(nodes, w.If(d.Result != "", w.Row(w.Text(form.Capital(d.Result)).Bold().In(theme.AccentInk).Wrap()).Size(0, 28)))
}

func (d die) problem() w.Node { return w.Problem(desk.Sentence(d.sheet.Misread(d.Question))) }

func (d die) card() w.Node {
	roll := d.rolling()
	controls := w.Flow(d.input(52), w.Quiet(roll.Icon, roll.Label, roll.Do).Pad(0, 7).Toggles()).Gap(5)
	for _, verdict := range d.verdicts() {
		controls.Add(w.Pick("", verdict.Label, verdict.Checked, verdict.Do).Pad(0, 8))
	}
	title := w.Row(w.Column(headline(d.name()+".", d.remark())).Grow(), w.If(d.Die.Secret, w.Icon("eye-off", 14, theme.Muted))).Across(w.Start)
	return Ask(title, controls.Add(d.aftermath()...), d.problem())
}

// cell is the die within a row. Its target opens all that a card would say and offer.
func (d die) cell() *w.Box {
	open := func() {
		d.Win.Menu(300, append([]w.Item{{Label: d.name() + ". " + d.remark()}, d.rolling()}, d.verdicts()...)...)
	}
	cell := w.Row(d.input(46)).Gap(1)
	if !d.Die.Check {
		return cell.Add(w.Glyph("dices", d.rolling().Label+": "+d.name(), d.rolling().Do).Toggles())
	}
	target := strconv.Itoa(d.Die.Target) + "+"
	if d.Die.Under {
		target = "≤" + strconv.Itoa(d.Die.Target)
	}
	cell.Add(w.Row(w.Small(target)).Along(w.Centre).Size(28, 26).Round(6).Named("The target of " + d.name()).Explain(d.remark()).Tap(open))
	for i, verdict := range d.verdicts()[:2] {
		cell.Add(w.Pick([]string{"check", "x"}[i], "", verdict.Checked, verdict.Do).Pad(0, 0).Size(24, 26).Tip(verdict.Label))
	}
	return cell
}
