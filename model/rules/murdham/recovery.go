package murdham

import (
	"slices"
	"strings"

	"bivouac/model"
)

// needsWeek reports whether a character has something that only a full rest mends.
func needsWeek(ch *model.Character) bool {
	for _, a := range abilities {
		score := &of(ch).scores[a]
		if score.now() < score.original && slices.ContainsFunc(score.marks, func(m model.Mark) bool { return !m.Permanent && m.By < 0 }) {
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
	case ch.WeekLeft > 0 || needsWeek(ch):
		return g.camp.CheckIn(t, ch)
	case g.Ailing(ch):
		return model.Order{Activity: model.Rest}
	}
	return model.Order{Activity: g.Idle(t.Scene(ch))}
}
