package fifth

import (
	"fmt"

	"bivouac/model"
	"bivouac/model/form"
)

func notDying(s model.Scene) string {
	if of(s.Who).dying() {
		return ""
	}
	return s.Who.Name + " isn't dying"
}

// mustBeDying refuses for anyone else. If that is overruled, they drop to 0 HP first.
func (g *game) mustBeDying(t *model.Turn, ch *model.Character) {
	s := of(ch)
	t.Forbid("D23", ch, notDying(t.Scene(ch)))
	t.Set(ch, "D23", hpGauge, &s.HP, 0, byTheGM)
	s.Down.Wakes = 0
	g.Reconcile(t, ch)
}

// deathSave is one turn's save (D23). It is a d20 test, so Exhaustion counts.
func (g *game) deathSave(t *model.Turn, ch *model.Character) {
	g.mustBeDying(t, ch)
	s := of(ch)
	die := g.test(s, "D23", "death save", 0, saveDC)
	die.Critical, die.Fumble, die.Note = 20, 1, "A 20 restores 1 HP, and a 1 fails twice."
	switch roll := t.CheckRoll(ch, die); {
	case roll.Verdict == model.Critical:
		regain(t, ch, "D23", 1, "a 20 on a death save")
	case roll.Face == 1:
		slip(t, ch, 2)
	case roll.Verdict == model.Fail:
		slip(t, ch, 1)
	case roll.Verdict == model.Pass:
		s.Down.Passes++
		if tell(t, savedOnce, ch, fmt.Sprintf("%d of %d", s.Down.Passes, savesNeeded)); s.Down.Passes == savesNeeded {
			steady(t, ch)
		}
	}
	g.Reconcile(t, ch)
}

func steady(t *model.Turn, ch *model.Character) {
	tell(t, steadied, ch, "")
	hours := t.Roll(ch, model.Die{Rule: "D23", What: "hours unconscious", Sides: 4})
	of(ch).Down = down{Fallen: true, Wakes: t.Party.Now + model.Time(max(1, hours))*model.Hour}
}

// wake gives 1 HP to the stable whose hours run out in the time that is passing.
func wake(t *model.Turn) {
	for _, ch := range t.Party.Members {
		if wakes := of(ch).Down.Wakes; wakes > 0 && wakes <= t.Party.Now+t.Span && ch.Active() {
			regain(t, ch, "D23", 1, "coming round")
		}
	}
}

// stabilise is first aid (D23).
type stabilise struct {
	model.Unseen
	model.Target
	with  string
	bonus int
	game  *game
}

func (c *stabilise) Fields(s model.Scene) []form.Field {
	if c.with = "medicine"; s.Party.Held(healersKit) > 0 {
		c.with = "kit"
	}
	return c.And(
		form.Field{Key: "with", Label: "With", Required: true, Value: form.Line(&c.with), Options: []form.Option{
			{Value: "medicine", Label: "A Medicine check"}, {Value: "kit", Label: "A healer's kit"}, {Value: "other", Label: "Other means"},
		}},
		form.Field{Key: "bonus", Label: "The helper's Medicine", Hint: "0", Value: form.Amount(&c.bonus, -mostBonus, mostBonus)},
	)
}

func (c *stabilise) Run(t *model.Turn) {
	t.Label = "first aid"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	c.game.mustBeDying(t, ch)
	verdict := model.Pass
	switch c.with {
	case "kit":
		t.Forbid("D23", ch, t.UseUp(ch, healersKit, model.Cause{Rule: "D23", Why: model.Used, For: ch}))
	case "medicine":
		verdict = t.Check(ch, model.Die{Rule: "D23", What: "first aid", Note: "The helper's Medicine check.", Sides: 20, Target: max(1, saveDC-c.bonus)})
	}
	switch verdict {
	case model.Pass:
		steady(t, ch)
	case model.Fail:
		tell(t, notSteadied, ch, "")
	}
}
