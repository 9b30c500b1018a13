package fifth

import (
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
)

func (g *game) verbs() []model.Verb {
	return []model.Verb{
		{Do: "damage", Label: "Damage", About: "Temporary HP go first.", Scope: model.OnCharacter, Saves: true, New: func() model.Command { return &damage{game: g} }},
		{Do: "heal", Label: "Heal", Scope: model.OnCharacter, Saves: true, New: model.Dosing("healing", heal)},
		{Do: "death-save", Label: "Death save", Scope: model.OnCharacter, Barred: notDying, Saves: true, New: model.Deed("death save", g.deathSave)},
		{Do: "stabilise", Label: "Stabilise", Scope: model.OnCharacter, Barred: notDying, Saves: true, New: func() model.Command { return &stabilise{game: g} }},
		{Do: "potion", Label: "Potion of healing", About: "It restores " + g.Rests.Potion.String() + " HP.", Scope: model.OnCharacter, Saves: true, New: model.Deed("a potion", g.drink)},
		{Do: "exhaust", Label: "Give or take Exhaustion", Scope: model.OnCharacter, New: func() model.Command { return &exhaust{game: g, levels: 1} }},
		{
			Do: "short-rest", Label: "Short rest (" + g.Rests.short().Span() + ")", About: "Spend Hit Dice one at a time: you can add another after seeing a roll.",
			Scope: model.OnTime, New: func() model.Command { return &takeShort{game: g} },
		},
		{
			Do: "long-rest", Label: "Long rest (" + g.Rests.long().Span() + ")", About: "It starts now, and goes on until everyone has finished it.",
			Scope: model.OnTime, New: func() model.Command { return &takeLong{game: g} },
		},
	}
}

// takeShort is a short rest for the whole party (D19).
type takeShort struct {
	model.Unseen
	spend []form.Count
	game  *game
}

func (c *takeShort) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: "spend", Label: "Hit Dice to spend", Value: &form.Counts{To: &c.spend}, Fixed: true}} // the window asks instead
}

func (c *takeShort) Run(t *model.Turn) {
	t.Label = shortRest
	spends := map[*model.Character][]form.Setting{}
	for _, count := range c.spend {
		switch ch := t.Living("spend", count.Name); {
		case ch == nil:
		case count.N < 0 || spends[ch] != nil:
			t.Fail(form.Errorf("spend", "give %s one number, of 0 or more", ch.Name))
		case count.N > 0 && of(ch).HP == 0:
			t.Refuse("%s is at 0 HP, so can't begin a short rest", ch.Name)
		default:
			spends[ch] = []form.Setting{{Key: hitDice.Key, Text: strconv.Itoa(count.N), N: int64(count.N)}}
		}
	}
	if length := c.game.Rests.short(); length > t.Watches.Length() {
		c.sleep(t, length, spends)
		return
	}
	tell(t, restedShort, nil, "")
	for ch := range t.Party.Active() {
		if of(ch).HP > 0 {
			c.game.restBriefly(t, &model.Actor{Character: ch, Order: model.Order{Options: spends[ch]}}, 0)
		}
	}
	t.Spend(c.game.Rests.short())
}

// sleep plays a short rest that takes a night, which starts afresh. The dice are spent in the watch that ends it.
func (c *takeShort) sleep(t *model.Turn, length model.Time, spends map[*model.Character][]form.Setting) {
	for ch := range t.Party.Active() {
		of(ch).Rest.Slept = 0
	}
	t.PlaySpan(model.Stretch{Watches: watchesIn(t, length), Heedless: true, Rest: true, Orders: func(ch *model.Character) model.Order {
		order := model.Order{Activity: asleep}
		if left := c.game.Rests.takes(of(ch), length) - of(ch).Rest.Slept; left > 0 && left <= t.Watches.Length() {
			order.Options = spends[ch]
		}
		return order
	}})
}

func watchesIn(t *model.Turn, length model.Time) int {
	return int((length + t.Watches.Length() - 1) / t.Watches.Length())
}

// takeLong plays a long rest, or what is left of one (D20).
type takeLong struct {
	model.Unseen
	interrupted bool
	game        *game
}

func (c *takeLong) Fields(model.Scene) []form.Field {
	return []form.Field{{Key: interrupted.Key, Label: "It is interrupted once", Value: form.Bool(&c.interrupted)}}
}

// left is how long the slowest still needs. It refuses if nobody can rest, and reports whether that was overruled.
func (c *takeLong) left(t *model.Turn) (left model.Time, waived bool) {
	rules, able, why := &c.game.Rests, false, ""
	for ch := range t.Party.Active() {
		if s := of(ch); s.HP > 0 {
			why = c.game.barred(t, s)
			able, left = able || why == "", max(left, 1, rules.takes(s, rules.long())-s.Rest.Long)
		}
	}
	if left == 0 {
		t.Refuse("nobody is conscious to begin a long rest")
	} else if !able {
		t.Forbid("D20", nil, "nobody can take a long rest now: "+why)
	}
	if rules.inDays() { // the first watch may be partly gone, and then counts for less
		left += t.Party.Now % t.Watches.Length()
	}
	return left, !able
}

func (c *takeLong) Run(t *model.Turn) {
	t.Label = longRest
	left, waived := c.left(t)
	days, began, broken := c.game.Rests.inDays(), t.Party.Now, model.Forever
	t.PlaySpan(model.Stretch{Watches: watchesIn(t, left), Rest: !days, Heedless: !days, Hurried: days, Careful: days, Orders: func(ch *model.Character) model.Order {
		order := model.Order{Activity: asleep}
		if days {
			order.Activity = c.game.Idle(t.Scene(ch))
		}
		if waived && (t.Party.Now == began || of(ch).Rest.Long > 0) { // nobody starts a second
			order.Options = form.With(order.Options, restLimits.Key, model.Waived)
		}
		if c.interrupted && order.Activity == asleep && t.Party.Now <= broken {
			broken, order.Options = t.Party.Now, form.With(order.Options, interrupted.Key, "true")
		}
		return order
	}})
}
