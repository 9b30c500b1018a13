package light

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
	"bivouac/model/words"
)

// Kindle lights something, or lights again what was put out (L2).
type Kindle struct {
	model.Target
	Item    string
	Minutes int
}

// Fields are who lights what.
func (c *Kindle) Fields(s model.Scene) []form.Field {
	var options []form.Option
	if s.Who != nil {
		for _, source := range Of(s.Campaign.Spec()).AtHand(s) {
			options = append(options, form.Choices(source.Name)...)
		}
	}
	if len(options) > 0 && c.Item == "" {
		c.Item = options[0].Value
	}
	return c.And(
		form.Field{Key: "item", Label: "Light", Hint: "A torch, or a spell", Value: form.Line(&c.Item), Options: options, Open: true, Required: true},
		form.Field{Key: "minutes", Label: "For minutes", Hint: "By the rules", Value: form.Amount(&c.Minutes, 1, form.MaxCount)},
	)
}

// Run lights it. A light that the rules don't list needs its minutes, and uses nothing up.
func (c *Kindle) Run(t *model.Turn) {
	t.Label = "lighting the " + words.Noun(1, c.Item)
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	if f, borne := flameOf(ch, c.Item); borne && f.Left > 0 {
		f.Ends, f.Left = t.Party.Now+f.Left, 0
		setFlame(ch, f.Name, f)
		t.Emit(f.fact(lit, ch))
		return
	} else if borne && f.Burns(t.Party.Now) {
		t.Refuse("%s's %s is already burning", ch.Name, f.Name)
	}
	sources := Of(t.Spec).sources(t.Spec)
	i := slices.IndexFunc(sources, func(s Source) bool { return s.is(c.Item) || model.KeyOf(s.Fuel) == model.KeyOf(c.Item) })
	f := Flame{Name: c.Item, Length: model.Time(c.Minutes)}
	switch {
	case i >= 0:
		f.Name, f.Fuel = sources[i].Name, sources[i].burns()
		if f.Length == 0 {
			f.Length = model.Time(sources[i].Minutes)
		}
		if sources[i].is(c.Item) && !t.Party.Holds(ch, model.KeyOf(c.Item)) {
			t.Forbid("L2", ch, "there is no "+words.Noun(1, f.Name)+" to hand")
		}
	case c.Minutes == 0:
		t.Fail(form.Errorf("minutes", "the house rules list no light called %.60q, so say how long it lasts", c.Item))
	}
	kindle(t, ch, f)
}

// kindle starts a whole flame, for one of its fuel.
func kindle(t *model.Turn, ch *model.Character, f Flame) {
	was := t.Because(model.Thing{})
	if f.Fuel != "" {
		t.Forbid("L2", ch, t.UseUp(ch, f.Fuel, model.Cause{Rule: "L2", Why: model.Used, For: ch}))
	}
	from := t.Because(was)
	if f.Of, f.Renew, f.Ends = from.ID, false, 0; f.Length > 0 {
		f.Ends = t.Party.Now + f.Length
	}
	setFlame(ch, f.Name, f)
	t.Emit(f.fact(lit, ch).Of(from))
}

// Douse puts a light out. It keeps whatever time it has left.
type Douse struct {
	model.Target
	Item string
}

// Fields are whose light, and which.
func (c *Douse) Fields(model.Scene) []form.Field {
	return c.And(form.Field{Key: "item", Label: "Light", Value: form.Line(&c.Item), Required: true})
}

// Run puts it out. One that has just burnt out is then not renewed.
func (c *Douse) Run(t *model.Turn) {
	t.Label = "putting out the " + words.Noun(1, c.Item)
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	f, borne := flameOf(ch, c.Item)
	if !borne || !f.Burns(t.Party.Now) && !f.Renew {
		t.Fail(form.Errorf("item", "%s has no %s burning", ch.Name, words.Noun(1, c.Item)))
		return
	}
	if f.Left, f.Ends = f.Ends-t.Party.Now, 0; f.Left > 0 {
		setFlame(ch, f.Name, f)
	} else {
		setFlame(ch, f.Name)
	}
	t.Emit(f.fact(doused, ch))
}

// Turns plays dungeon turns (L1).
type Turns struct{ Count int }

// Fields are how many.
func (c *Turns) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "count", Label: "Turns", Hint: "1", Value: form.Amount(&c.Count, 1, 1000)}}
}

// Run plays them, until something needs the GM.
func (c *Turns) Run(t *model.Turn) {
	remember(t)
	length, played := Of(t.Spec).Turn, 0
	for going := true; going && played < max(1, c.Count) && !t.Failed(); {
		for _, l := range Borne(t.Scene(nil)) {
			if l.Renew && t.Party.Holds(l.Bearer, model.KeyOf(l.Fuel)) {
				kindle(t, l.Bearer, l.Flame)
			}
		}
		began, wasLit := t.Party.Now, Longest(t.Scene(nil)) != 0
		t.Emit(model.Fact{Kind: turned.Kind, Rule: turned.Rule, N: int64(length), Now: int64(t.Party.Turns + 1)})
		going, played = t.PlayTurn(length), played+1
		why := t.Halted()
		if !markBurnt(t, began) && wasLit && going {
			going, why = false, "as the last light goes out"
		}
		if !going && played < c.Count {
			t.Emit(model.Fact{Kind: model.Stopped, Text: why})
		}
	}
	if t.Label = "turn"; played > 1 {
		t.Label = form.Plural(played, "turn")
	}
}

// markBurnt has the lights that burnt out since a time renewed in the next turn, and reports whether the party will have any.
func markBurnt(t *model.Turn, since model.Time) bool {
	for ch := range t.Party.Active() {
		for _, f := range flames(ch) {
			if f.Ends > since && f.Ends <= t.Party.Now {
				f.Renew = true
				setFlame(ch, f.Name, f)
			}
		}
	}
	return slices.ContainsFunc(Borne(t.Scene(nil)), func(l Light) bool { return l.Left == 0 })
}

// remember marks a place as one that is explored in turns, unless it is a town, the road or the open wilderness.
func remember(t *model.Turn) {
	if here := t.Place; here.Pastime == "" && !here.Settlement && t.Party.Between == nil && here.Name != model.FirstPlace {
		here.Pastime = model.InTurns
		t.Place = t.KeepPlace(here)
	}
}
