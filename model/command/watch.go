package command

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Watch plays one watch. Whoever has no order follows their standing one.
type Watch struct {
	model.Unseen
	All  model.Order
	Each []Assignment
}

// Assignment is one character's order.
type Assignment struct {
	Who string
	model.Order
}

// Fields are none: orders have a structure of their own.
func (c *Watch) Fields(model.Scene) []form.Field { return nil }

// For is the order that a character has been given.
func (c *Watch) For(ch *model.Character) model.Order {
	for _, a := range c.Each {
		if strings.EqualFold(a.Who, ch.Name) {
			return a.Order
		}
	}
	return c.All
}

// Assign gives one character an order.
func (c *Watch) Assign(who string, o model.Order) {
	c.Each = append(slices.DeleteFunc(c.Each, func(a Assignment) bool { return strings.EqualFold(a.Who, who) }), Assignment{who, o})
}

// Run plays the watch.
func (c *Watch) Run(t *model.Turn) {
	checkOrder(t, "all", nil, c.All)
	for _, a := range c.Each {
		checkOrder(t, "each", t.Member("each", a.Who), a.Order)
	}
	if t.Failed() {
		return
	}
	t.PlayWatch(c.For)
	t.Label = "watch"
	for _, name := range t.Campaign.Rules.WatchNames() {
		if slices.ContainsFunc(t.Actors, func(a model.Actor) bool { return a.Activity == name.Activity }) {
			t.Label = name.Name
			return
		}
	}
}

// checkOrder refuses a slip even in an order that nobody will carry out.
func checkOrder(t *model.Turn, key string, ch *model.Character, o model.Order) {
	if err := form.Apply(t.Campaign.Rules.AnyOrderFields(t.Scene(ch)), o.Options); err != nil {
		t.Fail(form.Errorf(key, "%s", err))
	}
	a, offered := o.Activity, t.Scene(ch).Activities()
	if a == "" || slices.Contains(offered, a) {
		return
	}
	names := make([]string, len(offered))
	for i, o := range offered {
		names[i] = string(o)
	}
	t.Fail(form.Errorf(key, "these rules have no activity %.40q; they have %s", a, strings.Join(names, ", ")))
}
