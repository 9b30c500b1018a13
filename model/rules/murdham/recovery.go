package murdham

import (
	"slices"
	"strings"

	"bivouac/model"
)

// needsWeek reports whether a character has something that only a full rest mends.
func needsWeek(ch *model.Character) bool {
	for _, a := range abilities {
		if of(ch).scores[a].Lowered() {
			return true
		}
	}
	return slices.ContainsFunc(ch.Conditions, func(c model.Condition) bool {
		return !c.Permanent && (c.Until == fullRest || strings.EqualFold(c.Name, sick))
	})
}

func (g *game) Ailing(ch *model.Character) bool {
	return of(ch).health < of(ch).maxHealth() || needsWeek(ch)
}

func (g *game) Convalesce(t *model.Turn, ch *model.Character) model.Order {
	switch {
	case ch.Booked > 0 || needsWeek(ch):
		return g.camp.CheckIn(t, ch)
	case g.Ailing(ch):
		return model.Order{Activity: rest}
	}
	return model.Order{Activity: g.Idle(t.Scene(ch))}
}
