package camp

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// FullRest is the week in a settlement (M8, C4). If some are part of the way
// through one, it goes on with theirs and charges nothing again.
type FullRest struct {
	model.Unseen
	Who   []string // nil is everyone but animals
	Waive []string
	Payer string // pays for those who can't
	// LeaveOut has whoever still can't pay live day by day instead.
	LeaveOut bool
	camp     *Camp
}

func needsSettlement(s model.Scene) string {
	if s.InSettlement() {
		return ""
	}
	return "a full rest needs a settlement"
}

// Fields are who rests, and what to do about those who can't pay.
func (r *FullRest) Fields(s model.Scene) []form.Field {
	who := "Who rests"
	if s.Party.InFullRest() {
		who = "Who rests (those who have begun go on, and don't pay again)"
	}
	return []form.Field{
		{Key: "who", Label: who, Value: &form.List{To: &r.Who, Usual: usualGuests(s.Party)}, Options: s.Party.Names()},
		{Key: "leave_out", Label: "Leave out whoever can't pay", Value: form.Bool(&r.LeaveOut)},
		{Key: "waive", Label: "Waive the cost for", Value: &form.List{To: &r.Waive}, Options: s.Party.Names(), Ruling: true},
		{Key: "payer", Label: "Who pays for those who can't", Value: form.Line(&r.Payer), Options: s.Party.Names(form.Option{Label: "Nobody"}), Ruling: true},
	}
}

func usualGuests(p *model.Party) []string {
	var everyone, resuming []string
	for ch := range p.Active() {
		if ch.WeekLeft > 0 {
			resuming = append(resuming, ch.Name)
		} else if ch.Kind != model.Animal {
			everyone = append(everyone, ch.Name)
		}
	}
	if resuming != nil {
		return resuming
	}
	return everyone
}

// Run charges the guests and plays the week.
func (r *FullRest) Run(t *model.Turn) {
	t.Label = "full rest"
	t.Forbid("M8", nil, needsSettlement(t.Scene(nil)))
	who := r.Who
	if who == nil {
		who = usualGuests(t.Party)
	}
	guests, waived := r.named(t, "who", who), r.named(t, "waive", r.Waive)
	if len(guests) == 0 {
		t.Fail(form.Errorf("who", "nobody is taking the full rest"))
	}
	var short []string
	for ch := range t.Party.Active() {
		if !slices.Contains(guests, ch) || ch.WeekLeft > 0 {
			continue
		}
		if paid := r.charge(t, ch, slices.Contains(waived, ch)); !paid && r.LeaveOut {
			continue
		} else if !paid {
			short = append(short, fmt.Sprintf("%s has %s", ch.Name, t.Party.Means(ch)))
		}
		r.camp.begin(t, ch)
	}
	if len(short) > 0 {
		t.Forbid("M8", nil, fmt.Sprintf("%s of the %s for a full rest", form.And(short), r.camp.Lodging.FullRest))
	}
	watches, length := 0, t.Watches.Length()
	for _, ch := range guests {
		if ch != nil {
			watches = max(watches, int((ch.WeekLeft+length-1)/length))
		}
	}
	if watches == 0 {
		t.Refuse("nobody can pay for the full rest")
	}
	t.PlaySpan(model.Stretch{Watches: watches, Careful: t.Attended(), Orders: func(ch *model.Character) model.Order {
		if ch.WeekLeft > 0 {
			return model.Order{Activity: model.FullRest}
		}
		return model.Order{Activity: t.Campaign.Rules.Idle(t.Scene(ch))}
	}})
}

func (r *FullRest) named(t *model.Turn, key string, names []string) (found []*model.Character) {
	for _, name := range names {
		found = append(found, t.Living(key, name))
	}
	return found
}

// charge reports whether a character's full rest is paid for.
func (r *FullRest) charge(t *model.Turn, ch *model.Character, waived bool) bool {
	cost, cause := r.camp.Lodging.FullRest, model.Cause{Rule: "M8", Why: model.Lodging, For: ch, Note: "a full rest"}
	switch {
	case waived:
		t.Rule("M8", ch, "the cost of the full rest is waived")
	case t.Pay(ch, cost, cause):
	case r.Payer != "" && t.Pay(t.Payer(r.Payer), cost, cause):
		t.Rule("M8", ch, r.Payer+" pays for the full rest")
	default:
		return false
	}
	return true
}

func (c *Camp) begin(t *model.Turn, ch *model.Character) {
	ch.WeekLeft = model.Time(c.Lodging.FullRestDays) * model.Day
	t.Emit(model.Fact{Kind: model.WeekBegan, Rule: "M8", Who: ch.Ref(), N: int64(c.Lodging.FullRestDays)})
}

// CheckIn books a character's full rest unless it has begun, and returns the order that goes on with it.
func (c *Camp) CheckIn(t *model.Turn, ch *model.Character) model.Order {
	if ch.WeekLeft == 0 {
		if !(&FullRest{camp: c}).charge(t, ch, false) {
			t.Forbid("M8", ch, ch.Name+" can't pay for a full rest")
		}
		c.begin(t, ch)
	}
	return model.Order{Activity: model.FullRest}
}

// BreaksOff ends the full rest of an actor who is doing something else, and
// reports whether it did.
func BreaksOff(t *model.Turn, a *model.Actor) bool {
	if a.WeekLeft == 0 || a.Activity == model.FullRest {
		return false
	}
	a.WeekLeft = 0
	t.Emit(model.Fact{Kind: model.WeekBroken, Rule: "M8", Who: a.Ref()})
	return true
}

// Finishes counts a watch of an actor's full rest, and reports whether it was the last.
func Finishes(t *model.Turn, a *model.Actor) bool {
	if a.WeekLeft == 0 || a.Activity != model.FullRest {
		return false
	}
	a.WeekLeft = max(0, a.WeekLeft-t.Span)
	if a.WeekLeft > 0 {
		return false
	}
	a.Settled = [len(model.Needs)]model.Settled{}
	t.Emit(model.Fact{Kind: model.WeekEnded, Rule: "M8", Who: a.Ref()})
	return true
}

// RestsOn counts some minutes towards a character's full rest, and reports whether they
// are taking one. It is only finished by a watch.
func RestsOn(ch *model.Character, minutes model.Time) bool {
	if ch.WeekLeft > 0 {
		ch.WeekLeft = max(1, ch.WeekLeft-minutes)
	}
	return ch.WeekLeft > 0
}
