package fatigue

import "bivouac/model"

func damage(t *model.Turn, ch *model.Character, amount int) {
	setHP(t, ch, "F2", of(ch).hp-amount, "damage")
}

func heal(t *model.Turn, ch *model.Character, amount int) {
	setHP(t, ch, "F2", of(ch).hp+amount, "healing")
}

// recoverHP is rule F4: HP equal to HD, for a level of fatigue.
func (g *game) recoverHP(t *model.Turn, ch *model.Character) {
	t.Forbid("F4", ch, g.noRecover(t.Scene(ch)))
	t.Emit(recovered.For(ch, ""))
	g.tire(t, ch, "F4", byRecover, 1)
	s := of(ch)
	setHP(t, ch, "F4", s.hp+max(0, t.Sum(ch, model.Die{Rule: "F4", What: "hit dice"}, s.hd)), byRecover)
}

// noRecover says why Recover is out of reach, or would cost a level for nothing.
func (g *game) noRecover(s model.Scene) string {
	if sheet := of(s.Who); sheet.hp == sheet.maxHP() {
		return s.Who.Name + " is at full HP"
	}
	return g.spent(s)
}

// push is rule F16.
func (g *game) push(t *model.Turn, ch *model.Character) {
	t.Forbid("F3", ch, g.spent(t.Scene(ch)))
	t.Emit(pushed.For(ch, ""))
	g.tire(t, ch, "F16", "pushing on", 1)
}

// breather is the short rest of rule F5.
type breather struct {
	model.Unseen
	model.Bare
	game *game
}

func (c *breather) Run(t *model.Turn) {
	t.Label = shortRest
	for ch := range t.Party.Active() {
		unstrain(t, ch, shortRest)
	}
	t.Wait("F5", "a short rest", model.Time(c.game.Rest.ShortMinutes))
}

// unstrain clears recoverable strain, and whatever lasts until a short rest.
func unstrain(t *model.Turn, ch *model.Character, why string) {
	t.Set(ch, "F5", strainGauge, &of(ch).strain, 0, why)
	t.Rested(ch, shortRest)
}

func (g *game) verbs() []model.Verb {
	watch := g.Watches.Length()
	return []model.Verb{
		{Do: "damage", Label: "Damage", Scope: model.OnCharacter, New: model.Dosing("damage", damage)},
		{Do: "heal", Label: "Heal", Scope: model.OnCharacter, New: model.Dosing("healing", heal)},
		{
			Do: "recover", Label: "Recover", About: "HP equal to HD, for a level of fatigue.",
			Scope: model.OnCharacter, Barred: g.noRecover, New: model.Deed("Recover", g.recoverHP),
		},
		{
			Do: "push", Label: "Push on", About: "Keep going, for a level of fatigue.",
			Scope: model.OnCharacter, Barred: g.spent, New: model.Deed("pushing on", g.push),
		},
		{Do: "wound", Label: "Add a wound", Scope: model.OnCharacter, Wounds: true, New: func() model.Command { return &inflict{game: g} }},
		{
			Do: "magic-heal", Label: "Magical healing", About: "It restores HP, or is aimed at one wound.",
			Scope: model.OnCharacter, New: func() model.Command { return &magicHeal{game: g} },
		},
		{
			Do: "short-rest", Label: "Short rest (" + model.Time(g.Rest.ShortMinutes).Length() + ")", About: "It clears recoverable strain.",
			Scope: model.OnTime, New: func() model.Command { return &breather{game: g} },
		},
		{
			Do: "extended-rest", Label: "Extended rest (" + (watch * model.Time(g.Rest.ExtendedWatches)).Length() + ")",
			About: "Everyone sleeps: first for HP, then for fatigue.", Scope: model.OnTime,
			New: func() model.Command {
				return &longRest{game: g, label: "extended rest", watches: g.Rest.ExtendedWatches, both: true}
			},
		},
		{
			Do: "full-day-rest", Label: "Full day's rest (" + model.Day.Length() + ")",
			About: "Everyone sleeps, for fatigue while it can improve and then for HP.", Scope: model.OnTime,
			New: func() model.Command { return &longRest{game: g, label: "full day's rest", watches: len(g.Watches)} },
		},
	}
}
