package murdham

import (
	"slices"
	"strings"

	"bivouac/model"
	"bivouac/model/dice"
	"bivouac/model/form"
)

// Injuries is the table of rule M13.
type Injuries struct {
	Die  int      `toml:"die" label:"The table's die" rule:"M13 B" range:"2,100"`
	Rows []Injury `toml:"row" label:"Injury table" rule:"M13 B"`
}

// Injury is one row of that table.
type Injury struct {
	model.Faces
	Name      string    `toml:"name" label:"Injury" required:"yes"`
	Ability   string    `toml:"ability" label:"Lowers" options:",str,agi,wit"`
	Loss      dice.Expr `toml:"loss" label:"By"`
	Condition string    `toml:"condition" label:"Condition"`
	Again     string    `toml:"again" label:"The second time"`
}

// shift moves a current ability, within 0 and the highest score. The caller
// follows its last shift with mortal.
func (g *game) shift(t *model.Turn, ch *model.Character, a ability, rule string, m model.Mark) {
	s := of(ch)
	was, health := s.scores[a].Now(), s.health
	m.By = max(0, min(was+m.By, max(was, g.Body.MaxScore))) - was
	m.At, m.Secret = t.Party.Now, t.Concealed()
	s.mark(a, m)
	t.Change(ch, rule, scoreGauges[a], was, was+m.By, m.Why)
	t.Change(ch, "M2", healthGauge, health, s.health, "lost STR")
}

// drain lowers every ability.
func (g *game) drain(t *model.Turn, ch *model.Character, rule, why string, by int) {
	for _, a := range abilities {
		g.shift(t, ch, a, rule, model.Mark{By: -max(0, by), Why: why})
	}
	g.mortal(t, ch, false)
}

func (g *game) Sicken(t *model.Turn, ch *model.Character) {
	g.drain(t, ch, "M11", "bad food", g.Rest.DubiousLoss)
}

var atZero = [...]string{str: "STR at 0", agi: "AGI at 0", wit: "WIT at 0"}

// mortal is rule M2: an ability at 0 is death.
func (g *game) mortal(t *model.Turn, ch *model.Character, omen bool) {
	for _, a := range abilities {
		if !ch.Dead && of(ch).scores[a].Now() <= 0 {
			g.faceDeath(t, ch, atZero[a], omen)
		}
	}
}

// fate lets nobody die, and no omen be spent, without the GM seeing it (M13).
func fate(t *model.Turn, ch *model.Character, why string, omen bool) string {
	suggested := "dies"
	if omen && of(ch).omens > 0 {
		suggested = "omen"
	}
	if !t.Attended() {
		return suggested
	}
	choice := model.Choice{
		What: "death", Title: ch.Name + " would die (" + why + ").", Vital: true,
		Options: []form.Option{{Value: "dies", Label: "Dies"}}, Suggested: []string{suggested},
	}
	if of(ch).omens > 0 {
		choice.Options = append(choice.Options, form.Option{Value: "omen", Label: "Spends an omen"})
	}
	choice.Options = append(choice.Options, form.Option{Value: "spared", Label: "Is spared"})
	return t.Choose(ch, choice)[0]
}

func (g *game) faceDeath(t *model.Turn, ch *model.Character, why string, omen bool) {
	switch fate(t, ch, why, omen) {
	case "omen":
		g.cheatDeath(t, ch)
	case "spared":
		t.Rule("M13", ch, "spared from death")
		g.Revive(t, ch)
	default:
		t.Kill(ch, "M2", why)
		g.Reconcile(t, ch)
	}
}

func (g *game) Revive(t *model.Turn, ch *model.Character) {
	s := of(ch)
	for _, a := range abilities {
		if now := s.scores[a].Now(); now < 1 {
			s.mark(a, model.Mark{By: 1 - now, Why: "escaping death", At: t.Party.Now})
			t.Change(ch, "M13", scoreGauges[a], now, 1, "escaping death")
		}
	}
	t.Set(ch, "M13", healthGauge, &s.health, max(1, s.health), "escaping death")
	t.Cure(ch, "M13", dying)
}

// cheatDeath spends an omen: health 1, Incapacitated, and a permanent injury (M13).
func (g *game) cheatDeath(t *model.Turn, ch *model.Character) {
	s := of(ch)
	t.Emit(cheated.For(ch, ""))
	t.Set(ch, "M13", omensGauge, &s.omens, max(0, s.omens-1), "escaping death")
	g.Revive(t, ch)
	t.Set(ch, "M13", healthGauge, &s.health, 1, "escaping death")
	g.incapacitate(t, ch)
	g.injure(t, ch, true)
}

// incapacitate lasts to the end of the stretch. A blow never shortens a longer spell.
func (g *game) incapacitate(t *model.Turn, ch *model.Character) {
	stretch := model.Time(g.Body.Stretch)
	ends := t.Party.Now - t.Party.Now%stretch + stretch
	if old := ch.Condition(incapacitated); old == nil || old.Ends > 0 && old.Ends < ends {
		t.Afflict(ch, "M12", model.Condition{Name: incapacitated, Ends: ends})
	}
}

// injure rolls on the injury table. The injury that an omen leaves can't undo
// what the omen bought, so it takes no ability below 1.
func (g *game) injure(t *model.Turn, ch *model.Character, permanent bool) {
	row := model.RowFor(g.Injuries.Rows, t.Roll(ch, model.Die{Rule: "M13", What: "injury", Sides: g.Injuries.Die, Rerollable: true}))
	if row == nil {
		return
	}
	t.Emit(injured.For(ch, row.Name))
	for _, a := range abilities {
		if strings.EqualFold(row.Ability, a.key()) {
			loss := max(0, t.Sum(ch, model.Die{Rule: "M13", What: "injury loss", Note: "It comes off " + a.String() + "."}, row.Loss))
			if permanent {
				loss = min(loss, of(ch).scores[a].Now()-1)
			}
			g.shift(t, ch, a, "M13", model.Mark{By: -loss, Why: "injury", Permanent: permanent})
		}
	}
	if name := row.Condition; name != "" {
		if row.Again != "" && ch.Is(name) {
			name = row.Again
		}
		t.Afflict(ch, "M13", model.Condition{Name: name, Until: fullRest, Permanent: permanent})
	}
	g.mortal(t, ch, false)
}

// hurt is rule M12.
func (g *game) hurt(t *model.Turn, ch *model.Character, amount int, omen bool) {
	s := of(ch)
	was := s.health
	t.Set(ch, "M12", healthGauge, &s.health, max(0, was-amount), "damage")
	if amount >= s.maxHealth() {
		g.faceDeath(t, ch, "a killing blow", omen)
		return
	}
	if amount >= max(1, was/2) {
		g.incapacitate(t, ch)
	}
	if s.health == 0 {
		t.Afflict(ch, "M12", model.Condition{Name: dying})
	}
}

// mend restores health. Someone Dying is then stable, but injured (M13).
func (g *game) mend(t *model.Turn, ch *model.Character, amount int) {
	s := of(ch)
	was := s.health
	t.Set(ch, "M13", healthGauge, &s.health, min(s.maxHealth(), was+amount), "healing")
	if s.health > was && ch.Is(dying) {
		t.Cure(ch, "M13", dying)
		g.injure(t, ch, false)
	}
}

func (g *game) Reconcile(t *model.Turn, ch *model.Character) {
	if ch.Dead { // the death has been told, and says all of this
		of(ch).health = 0
		ch.Conditions = slices.DeleteFunc(ch.Conditions, func(c model.Condition) bool { return c.Name == dying || c.Name == incapacitated })
		return
	}
	g.mortal(t, ch, false)
	if of(ch).health > 0 {
		t.Cure(ch, "M12", dying)
	} else if !ch.Dead && !ch.Is(dying) {
		t.Afflict(ch, "M12", model.Condition{Name: dying})
	}
}

// reroll spends an omen on rolling a save or a table again (M13).
func reroll(t *model.Turn, ch *model.Character) {
	s := of(ch)
	t.Set(ch, "M13", omensGauge, &s.omens, max(0, s.omens-1), "a re-roll")
}
