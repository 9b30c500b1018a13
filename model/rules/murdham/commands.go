package murdham

import (
	"cmp"
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
)

type damage struct {
	model.Dose
	omen bool
	game *game
}

func (c *damage) Fields(s model.Scene) []form.Field {
	return append(c.Dose.Fields(s), form.Field{Key: "omen", Label: "Spend an omen if it would kill", Value: form.Bool(&c.omen), More: true})
}

func (c *damage) Run(t *model.Turn) {
	t.Label = "damage"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	if amount := c.Amount.Roll(t, ch, "damage"); amount > 0 {
		c.game.hurt(t, ch, amount, c.omen)
	}
}

// shift is a temporary change to abilities.
type shift struct {
	model.Unseen
	model.Target
	by    [len(abilities)]int
	cause string
	omen  bool
	game  *game
}

func (c *shift) Fields(model.Scene) []form.Field {
	var fields []form.Field
	for _, a := range abilities {
		fields = append(fields, form.Field{Key: a.key(), Label: a.String(), Hint: "-2 or +1", Value: form.Amount(&c.by[a], -99, 99)})
	}
	return c.And(append(fields,
		form.Field{Key: "cause", Label: "Cause", Hint: "poison, a blessing", Value: form.Line(&c.cause)},
		form.Field{Key: "omen", Label: "Spend an omen if it would kill", Value: form.Bool(&c.omen), More: true},
	)...)
}

func (c *shift) Run(t *model.Turn) {
	t.Label = "ability change"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	if c.by == [len(abilities)]int{} {
		t.Refuse("give a change to STR, AGI or WIT")
	}
	for _, a := range abilities {
		c.game.shift(t, ch, a, "M2", model.Mark{By: c.by[a], Why: cmp.Or(c.cause, "an effect")})
	}
	c.game.mortal(t, ch, c.omen)
}

// Remedy is a way of restoring health (M16).
type Remedy struct {
	Name    string      `toml:"name" label:"Remedy" required:"yes"`
	Percent int         `toml:"percent" label:"Percent of STR" range:"1,100"`
	Dice    dice.Expr   `toml:"dice" label:"Or dice, up to that"`
	Fee     model.Price `toml:"fee" label:"Fee, if it isn't an item"`
}

type treat struct {
	model.Unseen
	model.Target
	with string
	game *game
}

func unhurt(s model.Scene) string {
	if sheet := of(s.Who); sheet.health == sheet.maxHealth() {
		return s.Who.Name + " is at full health"
	}
	return ""
}

func (c *treat) Fields(model.Scene) []form.Field {
	var names []string
	for _, r := range c.game.Remedies {
		names = append(names, r.Name)
	}
	return c.And(form.Field{Key: "with", Label: "Remedy", Value: form.Line(&c.with), Options: form.Choices(names...), Required: true})
}

func (c *treat) Run(t *model.Turn) {
	t.Label = "remedy"
	ch := t.Living("who", c.Who)
	i := slices.IndexFunc(c.game.Remedies, func(r Remedy) bool { return strings.EqualFold(r.Name, c.with) })
	if i < 0 {
		t.Fail(form.Errorf("with", "the house rules have no such remedy"))
	}
	if t.Failed() {
		return
	}
	remedy := c.game.Remedies[i]
	t.Forbid("M16", ch, unhurt(t.Scene(ch)))
	t.Forbid("M16", ch, obtain(t, ch, remedy))
	t.Emit(treated.For(ch, remedy.Name))
	share := of(ch).maxHealth() * remedy.Percent
	amount := (share + 99) / 100
	if !remedy.Dice.IsZero() {
		amount = max(0, min(t.Sum(ch, model.Die{Rule: "M16", What: "healing"}, remedy.Dice), max(1, share/100)))
	}
	c.game.mend(t, ch, amount)
}

// obtain pays for a remedy or uses one up, or says why it can't.
func obtain(t *model.Turn, ch *model.Character, r Remedy) string {
	if r.Fee.Money > 0 {
		if !t.Pay(ch, r.Fee.Money, model.Cause{Rule: "M16", Why: model.Healing, For: ch, Note: r.Name}) {
			return ch.Name + " can't pay the fee of " + t.Campaign.Money(r.Fee.Money)
		}
		return ""
	}
	return t.UseUp(ch, r.Name, model.Cause{Rule: "M16", Why: model.Used, For: ch})
}

func noOmen(s model.Scene) string {
	if of(s.Who).omens == 0 {
		return s.Who.Name + " has no omen left"
	}
	return ""
}

func (g *game) spendOmen(t *model.Turn, ch *model.Character) {
	t.Forbid("M13", ch, noOmen(t.Scene(ch)))
	if ch.Is(dying) {
		g.cheatDeath(t, ch)
	} else {
		reroll(t, ch)
	}
}
