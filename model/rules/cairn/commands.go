package cairn

import (
	"cmp"

	"bivouac/model"
	"bivouac/model/form"
)

func (g *game) verbs() []model.Verb {
	return []model.Verb{
		{Do: "damage", Label: "Damage", About: "Armour comes off it first.", Scope: model.OnCharacter, New: model.Dosing("damage", g.hurt)},
		{Do: "heal", Label: "Heal", Scope: model.OnCharacter, New: model.Dosing("healing", g.heal)},
		{
			Do: "ability", Label: "Raise or lower an attribute", About: "For traps and poisons, which pass HP by. It lasts until the week's rest.",
			Scope: model.OnCharacter, New: func() model.Command { return &alter{game: g} },
		},
		{Do: "aid", Label: "Bandage", About: "It ends Critical Damage.", Scope: model.OnCharacter, Barred: unhurt, Saves: true, New: model.Deed("bandaging", aid)},
		{Do: "cast", Label: "Cast from a spellbook", About: "It adds a Fatigue.", Scope: model.OnCharacter, New: model.Deed("casting", g.cast)},
		{Do: "short-rest", Label: "Breather", About: "It restores HP, unless they are Deprived.", Scope: model.OnTime, New: func() model.Command { return &takeBreather{game: g} }},
	}
}

func (g *game) heal(t *model.Turn, ch *model.Character, amount int) {
	if ch.Is(deprived) {
		t.Forbid("K18", ch, ch.Name+" is Deprived, so regains no HP")
	}
	if g.full(ch) {
		t.Refuse("%s has no HP until a slot is freed", ch.Name)
	}
	s := of(ch)
	t.Set(ch, "K20", hpGauge, &s.HP, min(s.MaxHP, s.HP+amount), "healing")
}

// alter changes attributes directly (K32).
type alter struct {
	model.Unseen
	model.Target
	by    [len(attributes)]int
	cause string
	game  *game
}

func (c *alter) Fields(model.Scene) (fields []form.Field) {
	for _, a := range attributes {
		fields = append(fields, form.Field{Key: a.key(), Label: a.String(), Hint: "-2 or +1", Value: form.Amount(&c.by[a], -mostScore, mostScore)})
	}
	return c.And(append(fields, form.Field{Key: "cause", Label: "Cause", Hint: "a pit, poison", Value: form.Line(&c.cause)})...)
}

func (c *alter) Run(t *model.Turn) {
	t.Label = "attribute change"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	if c.by == [len(attributes)]int{} {
		t.Refuse("give a change to STR, DEX or WIL")
	}
	for _, a := range attributes {
		shift(t, ch, a, c.by[a], cmp.Or(c.cause, "an effect"))
	}
	c.game.Reconcile(t, ch)
}

func unhurt(s model.Scene) string {
	if s.Who.Is(critical) {
		return ""
	}
	return s.Who.Name + " has no Critical Damage"
}

// aid uses a bandage on Critical Damage (K32).
func aid(t *model.Turn, ch *model.Character) {
	t.Forbid("K32", ch, unhurt(t.Scene(ch)))
	t.Forbid("K32", ch, t.UseUp(ch, bandage, model.Cause{Rule: "K32", Why: model.Used, For: ch}))
	t.Cure(ch, "K32", critical)
}

// cast is rule K19.
func (g *game) cast(t *model.Turn, ch *model.Character) {
	t.Forbid("K32", ch, g.Helpless(ch))
	g.tire(t, ch, "K19", "a spell")
}
