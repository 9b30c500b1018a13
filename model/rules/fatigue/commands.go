package fatigue

import (
	"bivouac/model"
	"bivouac/model/form"
)

type damage struct{ model.Dose }

func (c *damage) Run(t *model.Turn) {
	t.Label = "damage"
	if ch := t.Living("who", c.Who); ch != nil {
		setHP(t, ch, "F2", of(ch).hp-c.Amount, "damage")
	}
}

type heal struct{ model.Dose }

func (c *heal) Run(t *model.Turn) {
	t.Label = "healing"
	if ch := t.Living("who", c.Who); ch != nil {
		setHP(t, ch, "F2", of(ch).hp+c.Amount, "healing")
	}
}

// recoverHP is rule F4: HP equal to HD, for a level of fatigue.
type recoverHP struct {
	model.Unseen
	model.Target
	game *game
}

func (c *recoverHP) Run(t *model.Turn) {
	t.Label = "Recover"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	t.Forbid("F3", ch, c.game.spent(t.Scene(ch)))
	t.Emit(model.Fact{Kind: recovered, Rule: "F4", Who: ch.Ref()})
	c.game.tire(t, ch, "F4", byRecover, 1)
	s := of(ch)
	setHP(t, ch, "F4", s.hp+max(0, t.Sum(ch, model.Die{Rule: "F4", What: "hit dice"}, s.hd)), byRecover)
}

// push is rule F16.
type push struct {
	model.Unseen
	model.Target
	game *game
}

func (c *push) Run(t *model.Turn) {
	t.Label = "pushing on"
	if ch := t.Living("who", c.Who); ch != nil {
		t.Forbid("F3", ch, c.game.spent(t.Scene(ch)))
		t.Emit(model.Fact{Kind: pushed, Rule: "F16", Who: ch.Ref()})
		c.game.tire(t, ch, "F16", "pushing on", 1)
	}
}

// breather is the short rest of rule F5.
type breather struct {
	model.Unseen
	model.Bare
	game *game
}

func (c *breather) Run(t *model.Turn) {
	t.Label = shortRest
	minutes := model.Time(c.game.Rest.ShortMinutes)
	t.Emit(model.Fact{Kind: model.Waited, Rule: "F5", What: "a short rest", N: int64(minutes)})
	for ch := range t.Party.Active() {
		unstrain(t, ch, shortRest)
	}
	t.Spend(minutes)
}

// unstrain clears recoverable strain, and whatever lasts until a short rest.
func unstrain(t *model.Turn, ch *model.Character, why string) {
	t.Shed(ch, "F5", "strain", &of(ch).strain, 0, why)
	t.Rested(ch, shortRest)
}

// longRest is the extended and the full day's rest of rule F8: watches of sleep.
type longRest struct {
	model.Unseen
	label   string
	watches int
	both    bool // the first watch is for HP and the rest for fatigue
	tend    bool
}

func (c *longRest) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "tend", Label: "Tend wounds where possible", Value: form.Bool(&c.tend)}}
}

func (c *longRest) Run(t *model.Turn) {
	t.Label = c.label
	firstEnds := t.Watches.End(t.Party.Now)
	t.PlaySpan(model.Span{Watches: c.watches, Heedless: true, Orders: func(ch *model.Character) model.Order {
		if ch.WeekLeft > 0 {
			return model.Order{}
		}
		o := model.Order{Activity: model.Sleeping}
		if c.both && t.Party.Now < firstEnds {
			o.Options = form.With(o.Options, "choose", forHP)
		} else if c.both {
			o.Options = form.With(o.Options, "choose", forFatigue)
		}
		if c.tend {
			o.Options = form.With(o.Options, "tend", worst)
		}
		return o
	}})
}
