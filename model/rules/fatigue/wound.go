package fatigue

import (
	"fmt"
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// WoundRules are the four severities.
type WoundRules struct {
	Minor    WoundRule `toml:"minor" label:"Minor"`
	Moderate WoundRule `toml:"moderate" label:"Moderate"`
	Serious  WoundRule `toml:"serious" label:"Serious"`
	Critical WoundRule `toml:"critical" label:"Critical"`
}

// WoundRule is the numbers of one severity.
type WoundRule struct {
	Size  int `toml:"size" label:"maximum HP lost" rule:"F12 R" range:"0,9999"`
	Magic int `toml:"magic" label:"healing needed to aim at it" rule:"F14 T" range:"1,9999"`
}

func (r *WoundRules) of(s severity) WoundRule {
	return [...]WoundRule{r.Minor, r.Moderate, r.Serious, r.Critical}[s]
}

type severity int

var severities = []string{"minor", "moderate", "serious", "critical"}

const maxWounds = 100

func (s severity) String() string { return severities[s] }

// grave wounds are beyond ordinary care and ordinary magic.
func (s severity) grave() bool { return s >= 2 }

type wound struct {
	model.Thing
	name     string // may be empty
	severity severity
	size     int
	at       model.Time
	tended   int // the last day on which it was
}

func (w wound) fact(p model.Phrase, rule string, ch *model.Character) model.Fact {
	p.Rule = rule
	f := p.For(ch, w.severity.String()).Of(w.Thing)
	if p.Kind == wounded.Kind || p.Kind == closed.Kind {
		f.Text = w.name
	}
	return f
}

// woundOptions offers the severities that the character has or, if all, each of them.
func woundOptions(ch *model.Character, all bool, none string) []form.Option {
	options := []form.Option{{Label: none}}
	for _, name := range severities {
		if all || slices.ContainsFunc(of(ch).wounds, func(w wound) bool { return w.severity.String() == name }) {
			options = append(options, form.Choices(name)...)
		}
	}
	return options
}

// rewound notes what a change of wounds did to maximum HP; HP above it is lost (F12).
func rewound(t *model.Turn, ch *model.Character, rule string, was int, why string) {
	s := of(ch)
	t.Change(ch, rule, maxHPGauge, was, s.maxHP(), why)
	setHP(t, ch, rule, s.hp, why)
}

func closeWound(t *model.Turn, ch *model.Character, rule string, i int, why string) {
	s := of(ch)
	was := s.maxHP()
	defer t.Because(t.Because(s.wounds[i].Thing))
	t.Emit(s.wounds[i].fact(closed, rule, ch))
	s.wounds = slices.Delete(s.wounds, i, i+1)
	rewound(t, ch, rule, was, why)
}

// worst asks for whichever wound is the gravest that can be tended, if any can.
const worst = "worst"

// toTend finds the wound that an order asks to tend, or -1. A named severity
// that can't be tended is refused; worst just finds nothing.
func toTend(t *model.Turn, ch *model.Character, asked string, assisted bool) int {
	wounds, found := of(ch).wounds, -1
	obstacle := func(w wound) string {
		switch {
		case w.tended == t.Party.Now.Day():
			return "has been tended today"
		case w.severity.grave() && !assisted:
			return "needs a Healer who is resting in this watch"
		case w.severity.grave() && t.Party.Held(medicalKit) == 0:
			return "needs a medical kit"
		}
		return ""
	}
	for i, w := range wounds {
		if asked == worst && obstacle(w) == "" && (found < 0 || w.severity > wounds[found].severity) ||
			asked == w.severity.String() && (found < 0 || obstacle(wounds[found]) != "") {
			found = i
		}
	}
	if found >= 0 && obstacle(wounds[found]) != "" {
		t.Forbid("F13", ch, fmt.Sprintf("%s's %s wound %s", ch.Name, wounds[found].severity, obstacle(wounds[found])))
	} else if found < 0 && asked != worst {
		t.Refuse("%s has no %s wound to tend", ch.Name, asked)
	}
	return found
}

// tend is rule F13: a pass makes a wound one step lighter, and a minor one goes.
func (g *game) tend(t *model.Turn, ch *model.Character, i, bonus int) {
	s := of(ch)
	w := &s.wounds[i]
	w.tended = t.Party.Now.Day()
	defer t.Because(t.Because(w.Thing))
	fact := w.fact(unhealed, "F13", ch)
	fact.Why = "tending"
	switch verdict := t.Check(ch, g.check(ch, "F13", "wound check", s.conTerm(), healerTerm(bonus))); {
	case !verdict.Passed():
		t.Emit(fact)
	case w.severity == 0:
		closeWound(t, ch, "F13", i, "tending")
	default:
		was := s.maxHP()
		w.severity--
		w.size = min(w.size, g.Wounds.of(w.severity).Size)
		fact.Kind, fact.Text = eased.Kind, w.severity.String()
		t.Emit(fact)
		rewound(t, ch, "F13", was, "tending")
	}
}

// inflict adds a wound, or takes away one that was added in error.
type inflict struct {
	model.Target
	severity string
	name     string
	size     form.Maybe[int]
	remove   bool
	game     *game
}

// Hides says that the wound is the secret.
func (*inflict) Hides() string {
	return "They know nothing of the wound, but see maximum HP as it stands."
}

func (c *inflict) Fields(model.Scene) []form.Field {
	return c.And(
		form.Field{Key: "severity", Label: "Severity", Value: form.Line(&c.severity), Options: form.Choices(severities...), Required: true},
		form.Field{Key: "name", Label: "What it is", Hint: "Optional: a gashed thigh", Value: form.Line(&c.name)},
		form.Field{Key: "size", Label: "Maximum HP lost", Hint: "By severity", Value: form.Optional(&c.size, func(n *int) form.Value {
			return form.Int(n, 0, maxHP)
		})},
		form.Field{Key: "remove", Label: "Take such a wound away instead", Value: form.Bool(&c.remove), More: true},
	)
}

func (c *inflict) Run(t *model.Turn) {
	t.Label = "wound"
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	s, sev := of(ch), severity(slices.Index(severities, c.severity))
	if c.remove {
		if i := findWound(t, ch, "severity", sev); i >= 0 {
			i = max(i, slices.IndexFunc(s.wounds, func(w wound) bool { return w.severity == sev && w.name == c.name }))
			t.Rule("F12", ch, "a "+c.severity+" wound is taken away")
			closeWound(t, ch, "F12", i, "a ruling")
		}
		return
	}
	was := s.maxHP()
	w := wound{Thing: t.NewThing(), name: c.name, severity: sev, size: c.size.Or(c.game.Wounds.of(sev).Size), at: t.Party.Now}
	s.wounds = append(s.wounds, w)
	t.Emit(w.fact(wounded, "F12", ch))
	t.Because(w.Thing)
	rewound(t, ch, "F12", was, "a wound")
}

func findWound(t *model.Turn, ch *model.Character, key string, sev severity) int {
	i := slices.IndexFunc(of(ch).wounds, func(w wound) bool { return w.severity == sev })
	if i < 0 {
		t.Fail(form.Errorf(key, "%s has no %s wound", ch.Name, sev))
	}
	return i
}
