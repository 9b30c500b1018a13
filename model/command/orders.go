package command

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/form"
)

// Orders sets the standing orders of the party, or of one character.
type Orders struct {
	Who      string
	Standing model.Standing
}

// Fields start from the orders as they stand: an activity for each watch of the
// day, and the options that the game lets stand.
func (c *Orders) Fields(s model.Scene) []form.Field {
	watches, now, unset := s.Campaign.Watches(), s.Party.Orders, "The usual"
	if s.Who != nil {
		now, unset = s.Who.Orders, "As the party"
	}
	c.Standing = model.Standing{Activities: make([]model.Activity, len(watches)), Options: now.Options}
	copy(c.Standing.Activities, now.Activities)
	fields := []form.Field{{Key: "who", Label: "For", Value: form.Line(&c.Who), Fixed: true}}
	for i, name := range watches {
		fields = append(fields, form.Field{
			Key: strings.ReplaceAll(strings.ToLower(name), " ", "_"), Label: form.Capital(name), Value: form.Line(&c.Standing.Activities[i]),
			Options: append([]form.Option{{Label: unset}}, form.Choices(s.With(nil).Activities()...)...),
		})
	}
	return append(fields, form.Deferred(inherited(s), &c.Standing.Options)...)
}

// inherited is the standing options as they are without orders of s.Who's own,
// so that a character's can differ from the party's in either direction.
func inherited(s model.Scene) []form.Field {
	var fields []form.Field
	for _, option := range s.Campaign.Spec().Options {
		if option.Stands != nil {
			fields = append(fields, option.Stands.Field(s, model.Order{}, new(form.Setting)))
		}
	}
	if s.Who != nil {
		_ = form.Apply(fields, s.Party.Orders.Options) // these same fields accepted them
	}
	return fields
}

// Run saves the orders.
func (c *Orders) Run(t *model.Turn) {
	t.Label = "standing orders"
	ch := t.Holder("who", c.Who)
	orders := model.Standing{Activities: slices.Clone(c.Standing.Activities)}
	for _, f := range inherited(t.Scene(ch)) {
		usual := f.Value.String()
		if text, given := form.Lookup(c.Standing.Options, f.Key); given {
			if t.Fail(f.Set(text)); f.Value.String() != usual {
				orders.Options = append(orders.Options, form.Setting{Key: f.Key, Text: f.Value.String()})
			}
		}
	}
	whose := "The party's"
	if ch != nil {
		ch.Orders, whose = orders, ch.Name+"'s"
	} else {
		t.Party.Orders = orders
	}
	var plan []string
	for i := range t.Watches {
		plan = append(plan, string(t.Scene(ch).Standing(i)))
	}
	t.Arrange("%s standing orders are now: %s", whose, strings.Join(plan, ", "))
}

// Rota sets who keeps guard at night, in order (S8).
type Rota struct{ Who []string }

// Fields start from the rota as it stands.
func (c *Rota) Fields(s model.Scene) []form.Field {
	for _, ch := range s.Party.Guards() {
		c.Who = append(c.Who, ch.Name)
	}
	return []form.Field{{Key: "who", Label: "The guards, in the order in which you pick them", Value: &form.List{To: &c.Who}, Options: s.Party.Names()}}
}

// Run saves it.
func (c *Rota) Run(t *model.Turn) {
	t.Label = "guard rota"
	var rota []model.ID
	var names []string
	for _, name := range c.Who {
		if ch := t.Living("who", name); ch != nil && !slices.Contains(rota, ch.ID) {
			rota, names = append(rota, ch.ID), append(names, ch.Name)
		}
	}
	if t.Party.Rota = rota; rota == nil {
		t.Arrange("Nobody keeps guard")
	} else {
		t.Arrange("The guard rota is now: %s", strings.Join(names, ", then "))
	}
}
