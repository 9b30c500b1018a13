package fatigue

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// magicHeal is rule F14: it restores HP, or is aimed at one wound and restores none.
type magicHeal struct {
	model.Dose
	wound, by, with string
	specialist      bool
	game            *game
}

func (c *magicHeal) Fields(s model.Scene) []form.Field {
	aims := woundOptions(s.Who, s.Who == nil, "HP")
	for i := range aims[1:] {
		aim := &aims[i+1]
		aim.Label += fmt.Sprintf(" wound (takes %d)", c.game.Wounds.of(severity(slices.Index(severities, aim.Value))).Magic)
	}
	return append(c.Dose.Fields(s),
		form.Field{Key: "wound", Label: "Aimed at", Value: form.Line(&c.wound), Options: aims},
		form.Field{Key: "by", Label: "Caster", Value: form.Line(&c.by), Options: s.Party.Names(form.Option{Label: "Someone else (+0)"})},
		form.Field{Key: "with", Label: "Uses up", Hint: "Nothing; or a potion that is carried", Value: form.Line(&c.with), Options: s.Consumables(), Open: true},
		form.Field{Key: "specialist", Label: "Specialist magic or care", Value: form.Bool(&c.specialist)},
	)
}

// spellWords names the caster or the potion, the amount, and what it is aimed at.
func spellWords(_ *model.Spec, f *model.Fact) (string, model.Tone) {
	text := "{who} {gets|got} {n} magical healing"
	if !f.Other.IsParty() {
		text += " from {pack}"
	}
	if f.What != "" {
		text += ", aimed at a {what} wound"
	}
	return text + "{(text)}.", model.Plain
}

// cast uses up any potion, and says who healed by how much.
func (c *magicHeal) cast(t *model.Turn, ch *model.Character, amount int) model.Fact {
	caster := t.Party.Named(c.by)
	if caster != nil {
		t.Forbid("F2", caster, c.game.Helpless(caster))
	}
	fact := spell.For(ch, c.wound)
	fact.Other, fact.N = caster.Ref(), int64(amount)
	if c.with != "" {
		fact.Text = words.Noun(1, t.Scene(ch).ItemName(c.with))
		t.Forbid("F14", ch, t.UseUp(cmp.Or(caster, ch), c.with, model.Cause{Rule: "F14", Why: model.Used, For: ch}))
	}
	return fact
}

func (c *magicHeal) Run(t *model.Turn) {
	t.Label = "magical healing"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	amount := c.Amount.Roll(t, ch, "healing")
	fact := c.cast(t, ch, amount)
	if c.wound == "" {
		t.Emit(fact)
		setHP(t, ch, "F14", of(ch).hp+amount, "magical healing")
		return
	}
	sev := severity(slices.Index(severities, c.wound))
	i := findWound(t, ch, "wound", sev)
	if need := c.game.Wounds.of(sev).Magic; amount < need && !t.Awaits(ch) {
		t.Forbid("F14", ch, fmt.Sprintf("a %s wound takes at least %d healing, not %d", sev, need, amount))
	}
	if sev.grave() && !c.specialist {
		t.Forbid("F14", ch, fmt.Sprintf("a %s wound takes specialist magic or care", sev))
	}
	if t.Failed() {
		return
	}
	wound := of(ch).wounds[i].Thing
	t.Emit(fact.Of(wound))
	t.Because(wound)
	if c.attempt(t, ch, sev).Passed() {
		closeWound(t, ch, "F14", i, "magical healing")
	} else {
		failure := of(ch).wounds[i].fact(unhealed, "F14", ch)
		failure.Why = "the magic"
		t.Emit(failure)
	}
}

// attempt is the target's CON save for a grave wound, and else the caster's roll.
// It is asked of the target, whose fate waits on it.
func (c *magicHeal) attempt(t *model.Turn, ch *model.Character, sev severity) model.Verdict {
	if sev.grave() {
		return t.Check(ch, c.game.check(ch, "F14", "CON save", of(ch).conTerm(), model.Term{}))
	}
	die := c.game.checkAt("F14", "caster's roll", 0)
	if caster := t.Party.Named(c.by); caster != nil {
		die = c.game.check(caster, "F14", "caster's roll", model.Term{Name: "caster", N: of(caster).caster}, model.Term{})
	}
	return t.Check(ch, die)
}
