package fatigue

import (
	"bivouac/model"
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
	t.Forbid("F4", ch, c.game.noRecover(t.Scene(ch)))
	t.Emit(model.Fact{Kind: recovered, Rule: "F4", Who: ch.Ref()})
	c.game.tire(t, ch, "F4", byRecover, 1)
	s := of(ch)
	setHP(t, ch, "F4", s.hp+max(0, t.Sum(ch, model.Die{Rule: "F4", What: "hit dice"}, s.hd)), byRecover)
}

// noRecover says why Recover is out of reach, or would cost a level for nothing.
func (g *game) noRecover(s model.Scene) string {
	if sheet := of(s.Who); sheet.hp == sheet.maxHP() {
		return s.Who.Name + " is at full HP"
	}
	return g.spent(s)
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
