package plan

import (
	"bivouac/model"
)

// duty is the time for which someone stands guard.
type duty struct{ from, until model.Time }

// Guard sets a character to other things in this watch and in the rest of the day's.
func (p *Planner) Guard(ch *model.Character) {
	now := p.scene().Party.Now
	p.Assign(func(*model.Character) model.Activity { return model.Other }, ch)
	p.guards[ch.ID] = duty{from: now, until: model.DayStart(now.Day() + 1)}
}

func (p *Planner) postGuards(watch *Orders, at model.Time) {
	for _, ch := range p.company() {
		if d := p.guards[ch.ID]; d.from <= at && at < d.until {
			watch.each[ch.ID] = model.Order{Activity: model.Other}
		}
	}
}
