package plan

import (
	"bivouac/model"
	"bivouac/model/command"
)

// Orders is the command that plays the coming watch. It goes by id, and passes over
// anyone who isn't there, so it fits both the whole party and what the players know of it.
type Orders struct {
	model.Bare
	each map[model.ID]model.Order
}

// For is the order that a character has been given.
func (o *Orders) For(ch *model.Character) model.Order { return o.each[ch.ID] }

// Run plays the watch.
func (o *Orders) Run(t *model.Turn) {
	var watch command.Watch
	for ch := range t.Party.Active() {
		if order, given := o.each[ch.ID]; given {
			watch.Each = append(watch.Each, &command.Assignment{Who: ch.Name, Order: order})
		}
	}
	watch.Run(t)
}
