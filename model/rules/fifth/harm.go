package fifth

import (
	"fmt"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
)

// down is how things stand with a character at 0 HP (D23).
type down struct {
	Fallen bool       `json:"fallen,omitempty"`
	Passes int        `json:"passes,omitempty"`
	Fails  int        `json:"fails,omitempty"`
	Wakes  model.Time `json:"wakes,omitempty"` // once they are stable
}

func (s *sheet) dying() bool { return s.HP == 0 && s.Down.Wakes == 0 }

const savesNeeded, saveDC = 3, 10

var (
	fell        = model.Phrase{Kind: "fell", Rule: "D23", Text: "{who} {falls|fell} unconscious.", Tone: model.Bad, Public: model.ShowWho}
	savedOnce   = model.Phrase{Kind: "death-save-passed", Rule: "D23", Text: "{who} {passes|passed} a death save ({text})."}
	failedOnce  = model.Phrase{Kind: "death-save-failed", Rule: "D23", Text: "{who} {slips|slipped} towards death ({text}).", Tone: model.Bad}
	steadied    = model.Phrase{Kind: "stable", Rule: "D23", Text: "{who} {becomes|became} stable.", Tone: model.Good, Public: model.ShowWho}
	notSteadied = model.Phrase{Kind: "not-stable", Rule: "D23", Text: "First aid {fails|failed} to steady {who}.", Tone: model.Bad}
)

// damage is rules D21 and D23.
type damage struct {
	model.Dose
	critical bool
	game     *game
}

func (c *damage) Fields(s model.Scene) []form.Field {
	return append(c.Dose.Fields(s), form.Field{Key: "critical", Label: "A critical hit (it matters at 0 HP)", Value: form.Bool(&c.critical)})
}

func (c *damage) Run(t *model.Turn) {
	t.Label = "damage"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	s, amount := of(ch), c.Amount.Roll(t, ch, t.Label)
	if amount == 0 {
		return
	}
	c.game.Rests.disturb(s)
	over, conscious := max(0, amount-s.TempHP)-s.HP, s.HP > 0
	t.Set(ch, "D23", tempGauge, &s.TempHP, max(0, s.TempHP-amount), "damage")
	t.Set(ch, "D23", hpGauge, &s.HP, max(0, -over), "damage")
	switch {
	case over >= s.maxHP():
		t.FaceDeath(ch, "D23", "massive damage")
	case conscious:
	case c.critical:
		slip(t, ch, 2)
	default:
		slip(t, ch, 1)
	}
	c.game.Reconcile(t, ch)
}

// slip counts failed death saves.
func slip(t *model.Turn, ch *model.Character, fails int) {
	d := &of(ch).Down
	d.Fails, d.Wakes = min(d.Fails+fails, savesNeeded), 0
	if tell(t, failedOnce, ch, fmt.Sprintf("%d of %d failures", d.Fails, savesNeeded)); d.Fails == savesNeeded {
		t.FaceDeath(ch, "D23", "three failed death saves")
	}
}

func tell(t *model.Turn, p model.Phrase, ch *model.Character, text string) {
	t.Emit(model.Fact{Kind: p.Kind, Rule: p.Rule, Who: ch.Ref(), Text: text})
}

func regain(t *model.Turn, ch *model.Character, rule string, amount int, why string) {
	s := of(ch)
	t.Set(ch, rule, hpGauge, &s.HP, min(s.maxHP(), s.HP+amount), why)
	s.Down = down{}
}

func heal(t *model.Turn, ch *model.Character, amount int) { regain(t, ch, "D23", amount, "healing") }

// drink is rule D30.
func (g *game) drink(t *model.Turn, ch *model.Character) {
	t.Forbid("D30", ch, t.UseUp(ch, potion, model.Cause{Rule: "D30", Why: model.Used, For: ch}))
	regain(t, ch, "D30", max(1, t.Sum(ch, model.Die{Rule: "D30", What: potion}, g.Rests.Potion)), "a potion")
}

// Reconcile applies what kills outright, and notes a fall to 0 HP or a rise from it.
func (g *game) Reconcile(t *model.Turn, ch *model.Character) {
	s := of(ch)
	if !ch.Dead && len(s.Levels) >= g.Exhaustion.Death {
		t.FaceDeath(ch, "D18", "Exhaustion "+strconv.Itoa(len(s.Levels)))
	}
	if !ch.Dead && s.maxHP() == 0 {
		t.FaceDeath(ch, "D23", "a maximum HP of 0")
	}
	switch {
	case ch.Dead:
		s.HP, s.TempHP, s.Down, s.Rest = 0, 0, down{}, resting{}
	case s.HP > 0:
		s.Down = down{}
	case !s.Down.Fallen:
		s.Down.Fallen, s.Rest = true, resting{Next: s.Rest.Next}
		tell(t, fell, ch, "")
	}
}

func (g *game) Revive(t *model.Turn, ch *model.Character) {
	const why = "escaping death"
	s := of(ch)
	if was := len(s.Levels); was >= g.Exhaustion.Death {
		s.setLevels(g.Exhaustion.Death-1, level{})
		t.Change(ch, "D18", exhaustionGauge, was, len(s.Levels), why)
	}
	t.Set(ch, "D23", drainGauge, &s.Drained, min(s.Drained, s.MaxHP-1), why)
	regain(t, ch, "D23", max(0, 1-s.HP), why)
}
