package forms

import (
	"fmt"
	"slices"

	"bivouac/app/plan"
	"bivouac/app/story"
	"bivouac/model"
	"bivouac/ui/desk"
	"bivouac/ui/theme"
	w "bivouac/ui/widgets"
)

// Refusal draws why a sheet can't be played and, if the cause is a rule, the way past it.
func Refusal(d desk.Desk, s *plan.Sheet) w.Node {
	seen := d.Seen(s)
	if raised := s.Raised(); raised != nil && !slices.ContainsFunc(seen.Questions, func(q model.Question) bool { return q.Key == raised.Key }) && d.Discreet() {
		return Ask(w.Text("Show the secrets to see what this waits for.").Bold().Wrap())
	}
	if seen.Err == nil {
		return w.If(s.Request().Overrule, Ask(w.Row(w.Switch("Overruling the rules", true, func() {
			s.Request().Overrule = false
			s.Update()
		}))))
	}
	return w.Card(w.Problem(desk.Sentence(seen.Err)), w.If(plan.IsRule(seen.Err), w.Row(w.Quiet("gavel", "Overrule", func() {
		s.Request().Overrule = true
		s.Update()
	})))).Gap(8).Fill(theme.BadGround)
}

// Preview draws what a sheet will do. Its lines, if there are none, are the quiet ones given.
func Preview(d desk.Desk, s *plan.Sheet, quiet string, more ...story.Line) w.Node {
	seen := d.Seen(s)
	if seen.Err != nil || seen.After == nil {
		return nil
	}
	lines := d.Teller().Preview(seen.Outcome)
	if len(lines) == 0 && quiet != "" {
		lines = []story.Line{{Text: quiet, Tone: model.Routine}}
	}
	if lines = append(lines, more...); len(lines) == 0 {
		return nil
	}
	const most = 80
	if len(lines) > most {
		lines = slices.Concat(lines[:most/2], []story.Line{{Text: fmt.Sprintf("… and %d more …", len(lines)-most), Tone: model.Routine}}, lines[len(lines)-most/2:])
	}
	return w.Card(w.Text("What will happen").Bold()).Gap(1).Pad(7, 10).Add(w.Each(lines, func(line story.Line) w.Node {
		return w.Row(w.If(line.Secret, w.Icon("eye-off", 13, theme.Muted)), w.Text(line.Text).Size(13).In(desk.Ink(line.Tone)).Wrap()).Gap(5)
	})...)
}

// Play commits a sheet, and reports whether it did. If it stops at a question, that gets the focus.
func Play(d desk.Desk, s *plan.Sheet) bool {
	facts, played, err := s.Play()
	if q := s.Raised(); q != nil && (d.Seen(s).Err == nil || s.Misread(*q) != nil) {
		focus(d, *q)
	}
	if d.Report(err); played {
		d.Announce(facts)
	}
	return played
}

// Unheeded stops a sheet at a death that the GM hasn't answered for, and gives that the focus.
func Unheeded(d desk.Desk, s *plan.Sheet) bool {
	stopped := s.Unheeded()
	if stopped {
		focus(d, *s.Raised())
	}
	return stopped
}
