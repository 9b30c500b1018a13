package fatigue

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

func (g *game) Ailing(ch *model.Character) bool {
	s := of(ch)
	return s.hp < s.maxHP() || len(s.levels) > 0 || len(s.wounds) > 0 || s.strain > 0
}

var tendingWorst = []form.Setting{{Key: tending.Key, Text: worst}}

// Convalesce has everyone sleep, since a Healer helps only while resting. A grave
// wound takes the week, where the game has one.
func (g *game) Convalesce(t *model.Turn, ch *model.Character) model.Order {
	wounds := of(ch).wounds
	switch {
	case g.camp != nil && (ch.Booked > 0 || slices.ContainsFunc(wounds, func(w wound) bool { return w.severity.grave() })):
		return g.camp.CheckIn(t, ch)
	case len(wounds) > 0:
		return model.Order{Activity: asleep, Options: tendingWorst}
	}
	return model.Order{Activity: asleep}
}
