package fatigue

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// magicHeal is rule F14: it restores HP, or is aimed at one wound and restores none.
type magicHeal struct {
	model.Dose
	wound, by  string
	specialist bool
	game       *game
}

func (c *magicHeal) Fields(s model.Scene) []form.Field {
	return append(c.Dose.Fields(s),
		form.Field{Key: "wound", Label: "Aimed at", Value: form.Line(&c.wound), Options: woundOptions(nil, true, "HP")},
		form.Field{Key: "by", Label: "Caster", Value: form.Line(&c.by), Options: s.Party.Names(form.Option{Label: "Someone else (+0)"})},
		form.Field{Key: "specialist", Label: "Specialist magic or care", Value: form.Bool(&c.specialist)},
	)
}

func (c *magicHeal) Run(t *model.Turn) {
	t.Label = "magical healing"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	if c.wound == "" {
		setHP(t, ch, "F14", of(ch).hp+c.Amount, "magical healing")
		return
	}
	sev := severity(slices.Index(severities, c.wound))
	i := findWound(t, ch, "wound", sev)
	if need := c.game.Wounds.of(sev).Magic; c.Amount < need {
		t.Forbid("F14", ch, fmt.Sprintf("a %s wound takes at least %d healing, not %d", sev, need, c.Amount))
	}
	if sev.grave() && !c.specialist {
		t.Forbid("F14", ch, fmt.Sprintf("a %s wound takes specialist magic or care", sev))
	}
	if t.Failed() {
		return
	}
	t.Because(of(ch).wounds[i].Thing)
	if c.attempt(t, ch, sev).Passed() {
		closeWound(t, ch, "F14", i, "magical healing")
	} else {
		t.Emit(model.Fact{Kind: unhealed, Rule: "F14", Who: ch.Ref(), What: c.wound, Why: "the magic"})
	}
}

// attempt is the target's CON save for a grave wound, and else the caster's roll.
// It is asked of the target, whose fate waits on it.
func (c *magicHeal) attempt(t *model.Turn, ch *model.Character, sev severity) model.Verdict {
	if sev.grave() {
		return t.Check(ch, c.game.check(ch, "F14", "CON save", of(ch).con))
	}
	die := c.game.checkAt("F14", "caster's roll", 0)
	if caster := t.Party.Named(c.by); caster != nil {
		die = c.game.check(caster, "F14", "caster's roll", of(caster).caster)
	}
	return t.Check(ch, die)
}
