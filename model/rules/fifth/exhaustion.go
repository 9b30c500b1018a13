package fifth

import (
	"cmp"
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// ExhaustionRules are what each level does.
type ExhaustionRules struct {
	Death   int `toml:"death" label:"The level that is death" rule:"D18 T" range:"2,20"`
	Penalty int `toml:"penalty" label:"Off each d20 test, a level" rule:"D18 T" range:"0,10"`
	Slowing int `toml:"slowing" label:"Feet off Speed, a level" rule:"D18 T" range:"0,100"`
}

// level is one level of Exhaustion, and how it came.
type level struct {
	Why string     `json:"why,omitempty"`
	At  model.Time `json:"at,omitempty"`
	// Needs is the need that must be met in full before a rest can take it (D13).
	Needs string `json:"needs,omitempty"`
}

func (l level) free() bool { return l.Needs == "" }

// setLevels adds like levels, or takes off the latest, until there are n.
func (s *sheet) setLevels(n int, like level) {
	s.Levels = slices.Concat(s.Levels[:min(n, len(s.Levels))], slices.Repeat([]level{like}, max(0, n-len(s.Levels))))
}

// tire adds a level of Exhaustion (D18).
func (g *game) tire(t *model.Turn, ch *model.Character, rule string, l level) {
	s := of(ch)
	l.At = t.Party.Now
	s.Levels = append(slices.Clip(s.Levels), l)
	t.Change(ch, rule, exhaustionGauge, len(s.Levels)-1, len(s.Levels), l.Why)
	g.Reconcile(t, ch)
}

// ease takes off the oldest level that isn't waiting for food or water.
func ease(t *model.Turn, ch *model.Character, rule, why string) (eased bool) {
	s := of(ch)
	i := slices.IndexFunc(s.Levels, level.free)
	if i >= 0 {
		s.Levels = slices.Concat(s.Levels[:i], s.Levels[i+1:])
		t.Change(ch, rule, exhaustionGauge, len(s.Levels)+1, len(s.Levels), why)
	}
	return i >= 0
}

// unlock frees the levels that were waiting for a need.
func (s *sheet) unlock(need model.Need) {
	for i := range s.Levels {
		if s.Levels[i].Needs == need.String() {
			s.Levels = slices.Clone(s.Levels)
			s.Levels[i].Needs = ""
		}
	}
}

// waitingFor words what the locked levels need: "food and water". It is empty if none is locked.
func (s *sheet) waitingFor() string {
	var needs []string
	for need, word := range [...]string{model.Food: "food", model.Drink: "water"} {
		if slices.ContainsFunc(s.Levels, func(l level) bool { return l.Needs == model.Need(need).String() }) {
			needs = append(needs, word)
		}
	}
	return form.And(needs)
}

// hindrance is what Exhaustion takes from a d20 test.
func (g *game) hindrance(s *sheet) int { return g.Exhaustion.Penalty * len(s.Levels) }

// speed is a character's Speed under their Exhaustion.
func (g *game) speed(s *sheet) int { return max(0, s.Speed-g.Exhaustion.Slowing*len(s.Levels)) }

// test is a d20 test with a bonus, against a DC.
func (g *game) test(s *sheet, rule, what string, bonus, dc int) model.Die {
	return model.Die{Rule: rule, What: what, Sides: 20, Target: max(1, min(21, dc-bonus+g.hindrance(s)))}
}

// spared reports whether nothing in this watch tires an actor.
func spared(a *model.Actor) bool {
	return a.Dead || a.Kind == model.Unliving || len(a.Options) > 0 && a.Text(penalty) == model.Waived
}

// hardship is a Constitution save against a level of Exhaustion.
type hardship struct {
	rule, save, why string
	needs           string
}

func (g *game) endure(t *model.Turn, a *model.Actor, h *hardship, dc, edge int) {
	if spared(a) {
		return
	}
	s := of(a.Character)
	die := g.test(s, h.rule, h.save, s.conSave(), dc)
	if die.Edge = edge; t.Asking() {
		die.Note = fmt.Sprintf("Constitution, DC %d.", dc)
	}
	if t.Check(a.Character, die) == model.Fail {
		g.tire(t, a.Character, h.rule, level{Why: h.why, Needs: h.needs})
	}
}

// exhaust gives or takes levels for a cause of the GM's.
type exhaust struct {
	model.Unseen
	model.Target
	levels int
	cause  string
	game   *game
}

func (c *exhaust) Fields(model.Scene) []form.Field {
	return c.And(
		form.Field{Key: "levels", Label: "Levels", Hint: "1, or -1", Required: true, Value: form.Int(&c.levels, -c.game.Exhaustion.Death, c.game.Exhaustion.Death)},
		form.Field{Key: "cause", Label: "Cause", Hint: "icy water, a potion", Value: form.Line(&c.cause)},
	)
}

func (c *exhaust) Run(t *model.Turn) {
	t.Label = "Exhaustion"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	s, why := of(ch), cmp.Or(c.cause, "an effect")
	if c.levels == 0 || len(s.Levels)+c.levels < 0 {
		t.Fail(form.Errorf("levels", "give a change to %s's %s", ch.Name, form.Plural(len(s.Levels), "level")))
		return
	}
	for range min(c.levels, c.game.Exhaustion.Death-len(s.Levels)) {
		c.game.tire(t, ch, "D18", level{Why: why})
	}
	for range -c.levels {
		if !ease(t, ch, "D18", why) {
			t.Forbid("D13", ch, ch.Name+"'s Exhaustion stays until they have had a full day's "+s.waitingFor())
			s.Levels = s.Levels[1:]
			t.Change(ch, "D18", exhaustionGauge, len(s.Levels)+1, len(s.Levels), why)
		}
	}
}
