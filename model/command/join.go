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
			others = append(others, form.Option{Value: p.Name, Label: p.Name + " (" + s.Campaign.Watches().When(p.Now) + ", " + (model.Scene{Campaign: s.Campaign, Party: p}).Place().Name + ")"})
		}
	}
	if len(others) == 1 && c.To == "" {
		c.To = others[0].Value
	}
	return []form.Field{
		{Key: "to", Label: "Join", Value: form.Line(&c.To), Options: others, Required: true},
		{Key: "free", Label: "Catch up off-screen, for free", Value: form.Bool(&c.Free)},
		{Key: "here", Label: "They meet here, at " + s.Place().Name, Value: form.Bool(&c.Here)},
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
	merge := c.merges(t)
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
		t.MoveClock(max(earlier.Now, later.Now))
	case merge || earlier == to:
		if t.Watches.Start(earlier.Now) < t.Watches.Start(later.Now) {
			t.Rule("", nil, earlier.Name+" catches up off-screen")
		}
		t.Skip(later.Now)
	}
	if merge {
		t.ActFor(to)
		t.MoveClock(max(from.Now, to.Now))
		t.DrawLevel(from)
		t.ActFor(from)
		t.DrawLevel(to)
	}
	t.ActFor(from)
	here, movers := c.Here, c.movers(t)
	if merge && len(movers) < len(from.Members) {
		leaveBehind(t, movers)
	}
	if merge && t.Campaign.Conceals(to) && !t.Campaign.Conceals(from) { // the party that the players follow lives on
		from, to, here, movers = to, from, !here, slices.Clone(to.Members)
	}
	meet(t, from, to, movers, here)
	if t.Label = "joining " + to.Name; merge {
		absorb(t, from, to)
	}
}

func (c *Join) movers(t *model.Turn) []*model.Character {
	if len(c.Who) == 0 {
		return slices.Clone(t.Party.Members)
	}
	return members(t, c.Who, c.Alone)
}

// merges reports whether everyone goes, as far as the players can tell.
func (c *Join) merges(t *model.Turn) bool {
	movers, all := c.movers(t), t.Party.Members
	known := count(movers, isKnown)
	return len(movers) == len(all) || known > 0 && known == count(all, isKnown) && !t.Party.Secret
}

// leaveBehind makes a secret party, of the same name, of those who aren't moving.
func leaveBehind(t *model.Turn, movers []*model.Character) {
	from, rest := t.Party, offshoot(t, t.Party.Name)
	rest.Secret = true
	transfer(t, from, rest, slices.DeleteFunc(slices.Clone(from.Members), func(ch *model.Character) bool { return slices.Contains(movers, ch) }))
	t.Arrange("Those who stay behind in %s are all secret, so that party is too", rest.Name)
}

// meet moves characters, and brings their new party to them if they meet where they were.
func meet(t *model.Turn, from, to *model.Party, movers []*model.Character, here bool) {
	// The players know only as much of this arrival as they do of the other party and where it is.
	host := model.Thing{ID: from.ID, Secret: t.Campaign.Conceals(from)}
	transfer(t, from, to, movers)
	t.MoveClock(to.Now)
	switch place := (model.Scene{Campaign: t.Campaign, Party: from}).Place(); {
	case place == t.Place && from.Place == to.Place:
	case here:
		was := t.Because(host)
		if from.Between == nil {
			arrive(t, place)
		} else { // they take up its journey
			to.Place, to.Underway, to.States = from.Place, from.Underway, from.States
			t.Enter("J3", from.Between)
		}
		t.Because(was)
	default:
		t.Arrange("They meet at %s", t.Place.Name)
	}
}

// absorb ends a party that has been emptied, giving its stock, its past and its events to the other.
func absorb(t *model.Turn, from, to *model.Party) {
	t.Because(from.Thing)
	shareStock(t, from, to, 1, 1)
	to.Rota = slices.Concat(to.Rota, slices.DeleteFunc(slices.Clone(from.Rota), func(id model.ID) bool { return slices.Contains(to.Rota, id) }))
	to.Absorbed = slices.Concat(to.Absorbed, from.Lineage())
	t.Arrange("%s is now part of %s", from.Name, to.Name)
	t.Campaign.Parties = slices.DeleteFunc(t.Campaign.Parties, func(p *model.Party) bool { return p == from })
	rehome(t.Campaign, from, to)
}

// rehome gives a merged party's events to the party that it joined. Those of a secret party stay secret.
func rehome(c *model.Campaign, from, to *model.Party) {
	if !slices.ContainsFunc(c.Events, func(e model.Event) bool { return e.Party == from.ID }) {
		return
	}
	c.Events = slices.Clone(c.Events)
	for i := range c.Events {
		if e := &c.Events[i]; e.Party == from.ID {
			e.Party, e.Secret = to.ID, e.Secret || from.Secret
		}
	}
}
