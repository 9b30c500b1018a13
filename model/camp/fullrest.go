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
	Who   []string // nil is everyone but animals
	Waive []string
	Payer string // pays for those who can't
	camp  *Camp
}

func needsSettlement(s model.Scene) string {
	if s.InSettlement() {
		return ""
	}
	return "a full rest needs a settlement"
}

// Fields are who rests, and what to do about those who can't pay.
func (r *FullRest) Fields(s model.Scene) []form.Field {
	if r.Who == nil {
		r.Who = usualGuests(s.Party)
	}
	who := "Who rests"
	if s.Party.InFullRest() {
		who = "Who rests (those who have begun go on, and don't pay again)"
	}
	return []form.Field{
		{Key: "who", Label: who, Value: &form.List{To: &r.Who}, Options: s.Party.Names()},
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
	guests, waived := r.named(t, "who", r.Who), r.named(t, "waive", r.Waive)
	if len(guests) == 0 {
		t.Fail(form.Errorf("who", "nobody is taking the full rest"))
	}
	watches := 0
	for ch := range t.Party.Active() {
		if slices.Contains(guests, ch) {
			if ch.WeekLeft == 0 {
				r.book(t, ch, slices.Contains(waived, ch))
			}
			watches = max(watches, ch.WeekLeft)
		}
	}
	t.PlaySpan(model.Span{Watches: watches, Careful: t.Attended(), Orders: func(ch *model.Character) model.Order {
		if ch.WeekLeft > 0 {
			return model.Order{Activity: model.FullRest}
		}
		return r.camp.Game.Idle(t, ch)
	}})
}

func (r *FullRest) named(t *model.Turn, key string, names []string) (found []*model.Character) {
	for _, name := range names {
		found = append(found, t.Living(key, name))
	}
	return found
}

func (r *FullRest) book(t *model.Turn, ch *model.Character, waived bool) {
	cost, cause := r.camp.Lodging.FullRest, model.Cause{Rule: "M8", Why: model.Lodging, For: ch, Note: "a full rest"}
	switch {
	case waived:
		t.Rule("M8", ch, "the cost of the full rest is waived")
	case t.Pay(ch, cost, cause):
	case r.Payer != "" && t.Pay(t.Payer(r.Payer), cost, cause):
		t.Rule("M8", ch, r.Payer+" pays for the full rest")
	default:
		t.Forbid("M8", ch, fmt.Sprintf("%s has %s of the %s for a full rest", ch.Name, t.Party.Means(ch), cost))
	}
	ch.WeekLeft = r.camp.Lodging.FullRestDays * len(t.Watches)
	t.Emit(model.Fact{Kind: model.WeekBegan, Rule: "M8", Who: ch.Ref(), N: int64(r.camp.Lodging.FullRestDays)})
}

// CheckIn books a character's full rest unless it has begun, and returns the order that goes on with it.
func (c *Camp) CheckIn(t *model.Turn, ch *model.Character) model.Order {
	if ch.WeekLeft == 0 {
		(&FullRest{camp: c}).book(t, ch, false)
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
	if a.WeekLeft--; a.WeekLeft > 0 {
		return false
	}
	a.Settled = [len(model.Needs)]model.Settled{}
	t.Emit(model.Fact{Kind: model.WeekEnded, Rule: "M8", Who: a.Ref()})
	return true
}
