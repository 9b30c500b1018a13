package model

import "bivouac/model/form"

// FaceDeath lets nobody die without the GM seeing it. It kills the character or, if the GM spares them, revives them.
func (t *Turn) FaceDeath(ch *Character, rule, why string) {
	fate := t.Choose(ch, Choice{
		What: "death", Title: ch.Name + " would die (" + why + ").", Vital: true, Suggested: []string{"dies"},
		Options: []form.Option{{Value: "dies", Label: "Dies"}, {Value: "spared", Label: "Is spared"}},
	})
	if fate[0] == "dies" {
		t.Kill(ch, rule, why)
		return
	}
	t.Rule(rule, ch, "spared from death")
	t.Campaign.Rules.Sheets().Revive(t, ch)
}
