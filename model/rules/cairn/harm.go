package cairn

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/procedure/camp"
)

// hurt is rules K32 and K33.
func (g *game) hurt(t *model.Turn, ch *model.Character, amount int) {
	s := of(ch)
	if amount -= min(s.Armor, g.Pack.MostArmor); amount <= 0 {
		t.Emit(absorbed.For(ch, ""))
		return
	}
	over := amount - s.HP
	t.Set(ch, "K32", hpGauge, &s.HP, max(0, -over), "damage")
	if over == 0 {
		scar := g.Scars[min(amount, len(g.Scars))-1].Name
		t.Emit(scarred.For(ch, scar))
		// What a scar does is the GM's to say (K33), so it goes among their notes.
		if notes, err := form.ParseProse(fmt.Sprintf("%s\nScar, day %d: %s.", ch.Notes, t.Party.Now.Day(), scar)); err == nil {
			ch.Notes = notes
		}
	}
	if over <= 0 {
		return
	}
	shift(t, ch, str, -over, "damage")
	if s.Str.Now() > 0 {
		save := model.Die{Rule: "K32", What: "STR save", Note: "A failure is Critical Damage.", Sides: 20, Target: min(s.Str.Now(), 19), Under: true}
		if t.Check(ch, save) == model.Fail {
			t.Afflict(ch, "K32", model.Condition{Name: critical})
		}
	}
	g.Reconcile(t, ch)
}

// shift moves an attribute, which stops at 0.
func shift(t *model.Turn, ch *model.Character, a attribute, by int, why string) {
	score := of(ch).score(a)
	was := score.Now()
	score.Mark(model.Mark{By: max(0, min(was+by, mostScore)) - was, Why: why, At: t.Party.Now, Secret: t.Concealed()})
	t.Change(ch, "K32", attributeGauges[a], was, score.Now(), why)
}

// Reconcile is the end of rule K32: what an attribute at 0 does.
func (g *game) Reconcile(t *model.Turn, ch *model.Character) {
	s := of(ch)
	if !ch.Dead && s.Str.Now() == 0 {
		t.FaceDeath(ch, "K32", "STR at 0")
	}
	if ch.Dead {
		s.HP, ch.Conditions = 0, slices.DeleteFunc(ch.Conditions, func(c model.Condition) bool { return c.Name == critical })
		return
	}
	for a, name := range [...]string{dex: paralysed, wil: delirious} {
		if c := ch.Condition(name); name != "" && s.score(attribute(a)).Now() == 0 && c == nil {
			t.Afflict(ch, "K32", model.Condition{Name: name, Until: string(camp.FullRest)})
		} else if c != nil && c.Until == string(camp.FullRest) && s.score(attribute(a)).Now() > 0 {
			t.Cure(ch, "K32", name)
		}
	}
}

func (g *game) Revive(t *model.Turn, ch *model.Character) {
	if of(ch).Str.Now() == 0 {
		shift(t, ch, str, 1, "escaping death")
	}
}
