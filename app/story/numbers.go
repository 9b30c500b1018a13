package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// shift is how one character's numbers move.
type shift struct {
	names  []string // and any others whose numbers fall by just as much
	own    string   // in their own figures: "STR falls to 7"
	losses string   // by how much, if every one is a plain loss: "1 STR"
	Line
}

// numbers words a preview's changes: a line for each character, or one for all who fare alike.
func (t Teller) numbers(changes []model.Fact) []Line {
	lines, changes := t.mending(slices.DeleteFunc(changes, func(c model.Fact) bool { return c.Was == c.Now }))
	var shifts []shift
	for len(changes) > 0 {
		who := changes[0].Who
		s := t.shiftOf(slices.DeleteFunc(slices.Clone(changes), func(c model.Fact) bool { return c.Who.ID != who.ID }))
		changes = slices.DeleteFunc(changes, func(c model.Fact) bool { return c.Who.ID == who.ID })
		if i := slices.IndexFunc(shifts, func(o shift) bool { return s.losses != "" && o.losses == s.losses && o.Line == s.Line }); i >= 0 {
			shifts[i].names = append(shifts[i].names, who.Name)
		} else {
			shifts = append(shifts, s)
		}
	}
	for _, s := range shifts {
		if s.Text = s.names[0] + "'s " + s.own + "."; len(s.names) > 1 {
			s.Text = form.And(few(s.names)) + " each lose " + s.losses + "."
		}
		lines = append(lines, s.Line)
	}
	return lines
}

func (t Teller) shiftOf(changes []model.Fact) shift {
	s := shift{names: []string{changes[0].Who.Name}, Line: Line{Tone: model.Good}}
	var own, losses []string
	for _, c := range changes {
		own = append(own, t.fill("{what} "+strings.Replace(movement(t.spec, &c), " from {was}", "", 1), &c, Present, nil))
		if gauge := t.spec.Gauge(c.What); c.Now < c.Was && !gauge.Burden && !gauge.Plural {
			losses = append(losses, gauge.Amount(c.Was-c.Now))
		}
		if s.Secret = s.Secret || c.Secret; toneOf(t.spec, &c) == model.Bad {
			s.Tone = model.Bad
		}
	}
	if s.own = form.And(own); len(losses) == len(own) {
		s.losses = form.And(losses)
	}
	return s
}

// mending tells in one line of all those whose only change is the same number
// getting better, as in a quiet night. It returns the other changes.
func (t Teller) mending(changes []model.Fact) (lines []Line, others []model.Fact) {
	var mended []model.Fact
	for _, c := range changes {
		alone := !slices.ContainsFunc(changes, func(o model.Fact) bool { return o.Who.ID == c.Who.ID && o.What != c.What })
		if alone && !c.Secret && toneOf(t.spec, &c) == model.Good && (mended == nil || mended[0].What == c.What) {
			mended = append(mended, c)
		} else {
			others = append(others, c)
		}
	}
	if len(mended) < 2 {
		return nil, changes
	}
	names := make([]string, len(mended))
	for i, c := range mended {
		names[i] = fmt.Sprintf("%s (%s)", c.Who.Name, cmp.Or(c.Text, fmt.Sprint(c.Now)))
	}
	return []Line{{Text: form.Capital(mended[0].What) + " improves for " + form.And(few(names)) + ".", Tone: model.Good}}, others
}
