package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Join moves characters into another party. If all of them go, the parties merge.
// The earlier side catches up first: the whole of it by the real rules, or
// off-screen and free.
type Join struct {
	To    string
	Who   []string // none is everyone
	Alone bool     // their followers and animals stay
	Free  bool
	Here  bool // the others come to where this party is
}

func isAlone(s model.Scene) string {
	if len(s.Campaign.Parties) == 1 {
		return "there is no other party"
	}
	return ""
}

// Fields are where to, who, and how to catch up.
func (c *Join) Fields(s model.Scene) []form.Field {
	var others []form.Option
	for _, p := range s.Campaign.Parties {
		if p.ID != s.Party.ID {
			others = append(others, form.Option{Value: p.Name, Label: p.Name + " (" + s.Campaign.Watches().When(p.Now) + ", " + p.Place + ")"})
		}
	}
	if len(others) == 1 && c.To == "" {
		c.To = others[0].Value
	}
	return []form.Field{
		{Key: "to", Label: "Join", Value: form.Line(&c.To), Options: others, Required: true},
		{Key: "free", Label: "Catch up off-screen, for free", Value: form.Bool(&c.Free)},
		{Key: "here", Label: "They meet here, at " + s.Party.Place, Value: form.Bool(&c.Here)},
		{Key: "who", Label: "Who goes (everyone, if none is picked)", Value: &form.List{To: &c.Who}, Options: everyone(s.Party)},
		followersField(&c.Alone),
	}
}

// Run catches up and joins. If an event or a death stops the catching up, the
// time that was played stands and nobody has moved.
func (c *Join) Run(t *model.Turn) {
	other, err := t.Campaign.PartyNamed(c.To)
	if err != nil || other.ID == t.Party.ID {
		t.Fail(form.Errorf("to", "name another party to join"))
		return
	}
	from, to := t.Party, t.Own(other)
	t.Label = "joining " + to.Name
	merge := len(c.Who) == 0 || len(members(t, c.Who, c.Alone)) == len(from.Members)
	earlier, later := from, to
	if to.Now < from.Now {
		earlier, later = to, from
	}
	switch t.ActFor(earlier); {
	case t.Failed():
		return
	case !c.Free:
		if start := t.Watches.Start(later.Now); earlier.Now < start {
			t.Arrange("%s has %s to catch up", earlier.Name, t.Watches.Left(earlier.Now, start))
		}
		if !catchUp(t, later.Now) {
			t.Label = "catching up"
			t.Arrange("%s has not caught up, so nobody moves yet; join again to go on", earlier.Name)
			return
		}
		t.MoveClock(later.Now)
	case merge || earlier == to:
		if t.Watches.Start(earlier.Now) < t.Watches.Start(later.Now) {
			t.Rule("", nil, earlier.Name+" catches up off-screen")
		}
		t.Skip(later.Now)
	}
	t.ActFor(from)
	movers := from.Members
	if !merge {
		movers = members(t, c.Who, c.Alone)
	}
	transfer(t, from, to, slices.Clone(movers))
	t.MoveClock(to.Now)
	if place, _ := t.Campaign.PlaceNamed(from.Place); from.Place != to.Place && c.Here {
		arrive(t, place)
		t.Label = "joining " + to.Name
	} else if from.Place != to.Place {
		t.Arrange("They meet at %s", to.Place)
	}
	if merge {
		shareStock(t, from, to, 1, 1)
		to.Absorbed = slices.Concat(to.Absorbed, from.Lineage())
		t.Arrange("%s is now part of %s", from.Name, to.Name)
		t.Campaign.Parties = slices.DeleteFunc(t.Campaign.Parties, func(p *model.Party) bool { return p == from })
		rehome(t.Campaign, from.ID, to.ID)
	}
}

// rehome gives a merged party's events to the party that it joined.
func rehome(c *model.Campaign, from, to model.ID) {
	if !slices.ContainsFunc(c.Events, func(e model.Event) bool { return e.Party == from }) {
		return
	}
	c.Events = slices.Clone(c.Events)
	for i := range c.Events {
		if c.Events[i].Party == from {
			c.Events[i].Party = to
		}
	}
}
