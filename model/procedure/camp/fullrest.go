package camp

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// FullRest is the activity of going on with a week that is paid for.
const FullRest model.Activity = "full rest"

// Week is a game's long rest in a settlement.
type Week struct {
	Days int
	Cost func(ch *model.Character) model.Money
	// Finish gives a character what the whole week does, and BreakOff, which may be nil, what part of one does.
	Finish, BreakOff func(t *model.Turn, ch *model.Character)
}

// takeWeek books the week and plays it. If some are part of the way
// through one, it goes on with theirs and charges nothing again.
type takeWeek struct {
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
func (r *takeWeek) Fields(s model.Scene) []form.Field {
	who := "Who rests"
	if s.Party.HasBooking() {
		who = "Who rests (those who have begun go on, and don't pay again)"
	}
	return []form.Field{
		{Key: "who", Label: who, Value: &form.List{To: &r.Who, Usual: usualGuests(s.Party)}, Options: s.Party.Names()},
		{Key: "leave_out", Label: "Leave out whoever can't pay", Value: form.Bool(&r.LeaveOut)},
		{Key: "waive", Label: "Waive the cost for", Value: &form.List{To: &r.Waive}, Options: s.Party.Names()},
		{Key: "payer", Label: "Who pays for those who can't", Value: form.Line(&r.Payer), Options: s.Party.Names(form.Option{Label: "Nobody"})},
	}
}

func usualGuests(p *model.Party) []string {
	var everyone, resuming []string
	for ch := range p.Active() {
		if ch.Booked > 0 {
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
func (r *takeWeek) Run(t *model.Turn) {
	t.Label = "full rest"
	t.Forbid(r.camp.Cites.Week, nil, needsSettlement(t.Scene(nil)))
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
		if !slices.Contains(guests, ch) || ch.Booked > 0 {
			continue
		}
		if paid := r.charge(t, ch, slices.Contains(waived, ch)); !paid && r.LeaveOut {
			continue
		} else if !paid {
			short = append(short, fmt.Sprintf("%s has %s of the %s", ch.Name, t.Campaign.Money(t.Party.Means(ch)), t.Campaign.Money(r.camp.Week.Cost(ch))))
		}
		r.camp.begin(t, ch)
	}
	if len(short) > 0 {
		t.Forbid(r.camp.Cites.Week, nil, form.And(short)+" for a full rest")
	}
	watches, length := 0, t.Watches.Length()
	for _, ch := range guests {
		if ch != nil {
			watches = max(watches, int((ch.Booked+length-1)/length))
		}
	}
	if watches == 0 {
		t.Refuse("nobody can pay for the full rest")
	}
	t.PlaySpan(model.Stretch{Watches: watches, Careful: t.Attended(), Orders: func(ch *model.Character) model.Order {
		if ch.Booked > 0 {
			return model.Order{Activity: FullRest}
		}
		return model.Order{Activity: t.Campaign.Rules.Conduct().Idle(t.Scene(ch))}
	}})
}

func (r *takeWeek) named(t *model.Turn, key string, names []string) (found []*model.Character) {
	for _, name := range names {
		found = append(found, t.Living(key, name))
	}
	return found
}

// charge reports whether a character's full rest is paid for.
func (r *takeWeek) charge(t *model.Turn, ch *model.Character, waived bool) bool {
	rule := r.camp.Cites.Week
	cost, cause := r.camp.Week.Cost(ch), model.Cause{Rule: rule, Why: model.Lodging, For: ch, Note: "a full rest"}
	switch {
	case waived:
		t.Rule(rule, ch, "the cost of the full rest is waived")
	case t.Pay(ch, cost, cause):
	case r.Payer != "" && t.Pay(t.Payer(r.Payer), cost, cause):
		t.Rule(rule, ch, r.Payer+" pays for the full rest")
	case t.Afford(ch, cost, cause):
	default:
		return false
	}
	return true
}

func (c *Camp) note(t *model.Turn, p model.Phrase, ch *model.Character) {
	p.Rule = c.Cites.Week
	t.Emit(p.For(ch, ""))
}

func (c *Camp) begin(t *model.Turn, ch *model.Character) {
	ch.Booked = model.Time(c.Week.Days) * model.Day
	c.note(t, WeekBegan, ch)
}

// CheckIn books a character's full rest unless it has begun, and returns the order that goes on with it.
func (c *Camp) CheckIn(t *model.Turn, ch *model.Character) model.Order {
	if ch.Booked == 0 {
		if !(&takeWeek{camp: c}).charge(t, ch, false) {
			t.Forbid(c.Cites.Week, ch, ch.Name+" can't pay for a full rest")
		}
		c.begin(t, ch)
	}
	return model.Order{Activity: FullRest}
}

// breakOff ends the full rest of an actor who is doing something else.
func (c *Camp) breakOff(t *model.Turn, a *model.Actor) {
	a.Booked = 0
	if c.note(t, WeekBroken, a.Character); c.Week.BreakOff != nil {
		c.Week.BreakOff(t, a.Character)
	}
}

// countWeek counts a watch of an actor's full rest, and finishes it with the last.
func (c *Camp) countWeek(t *model.Turn, a *model.Actor) {
	if a.Booked = max(0, a.Booked-t.Span); a.Booked == 0 {
		changeWays(a.Character, func(w *Ways) { w.Food, w.Drink, w.Sleep = "", "", "" })
		c.note(t, WeekEnded, a.Character)
		c.Week.Finish(t, a.Character)
		t.Refill(a.Character, "")
	}
}
