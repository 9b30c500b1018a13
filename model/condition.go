package model

import (
	"slices"
	"strconv"
	"strings"

	"bivouac/model/form"
)

// Condition is something that a character is, for a while (S6). With no Ends,
// Until or Permanent, it lasts until it is removed.
type Condition struct {
	Thing
	Name      string
	Since     Time
	Ends      Time   // when it ends by itself, or 0
	Until     string // the kind of rest that ends it
	Permanent bool
	Effect    Effect
	Progress  int // saves passed against it
}

// Effect is whether a condition is good to have.
type Effect string

// The effects. Facts keep one as its place in Effects.
const (
	Harmful Effect = ""
	Helpful Effect = "helpful"
	Neutral Effect = "neither"
)

// Effects lists them.
var Effects = []Effect{Harmful, Helpful, Neutral}

// EffectOf is the effect of the condition that a fact tells of.
func EffectOf(f *Fact) Effect { return Effects[uint64(f.N)%uint64(len(Effects))] }

// Tones are how it feels to gain such a condition, and to lose it.
func (e Effect) Tones() (gain, loss Tone) {
	switch e {
	case Harmful:
		return Bad, Good
	case Helpful:
		return Good, Plain
	}
	return Plain, Plain
}

func (c *Condition) fact(kind FactKind, rule string, ch *Character) Fact {
	return Fact{Kind: kind, Rule: rule, Who: ch.Ref(), What: c.Name, N: int64(slices.Index(Effects, c.Effect))}.Of(c.Thing)
}

// Lasts words what is left of the condition.
func (c Condition) Lasts(watches Watches, now Time) string {
	switch {
	case c.Permanent:
		return "permanent"
	case c.Ends > 0:
		return watches.Left(now, c.Ends)
	case c.Until != "":
		return "until " + c.Until
	}
	return ""
}

// Condition finds a condition whatever the letter case, or returns nil.
func (ch *Character) Condition(name string) *Condition {
	for i := range ch.Conditions {
		if strings.EqualFold(ch.Conditions[i].Name, name) {
			return &ch.Conditions[i]
		}
	}
	return nil
}

// Is reports whether the character has a condition.
func (ch *Character) Is(name string) bool { return ch.Condition(name) != nil }

// Afflict gives a character a condition. One that they already have takes the
// new duration, unless it is permanent.
func (t *Turn) Afflict(ch *Character, rule string, c Condition) {
	if old := ch.Condition(c.Name); old == nil || !old.Permanent {
		t.Impose(ch, rule, c)
	}
}

// Impose is Afflict on the GM's word, which changes even a permanent condition.
// One that they have keeps its id and its secrecy.
func (t *Turn) Impose(ch *Character, rule string, c Condition) {
	if old := ch.Condition(c.Name); old == nil {
		secret := c.Secret
		c.Thing, c.Since = t.NewThing(), t.Party.Now
		c.Secret = c.Secret || secret
		ch.Conditions = append(ch.Conditions, c)
	} else {
		c.Thing, c.Name, c.Since, c.Progress = old.Thing, old.Name, old.Since, old.Progress
		if *old == c {
			return
		}
		*old = c
	}
	if !t.Quiet() {
		fact := c.fact(Afflicted, rule, ch)
		fact.Text = c.Lasts(t.Watches, t.Party.Now)
		t.Emit(fact)
	}
}

// Relieve ends each of a character's conditions that over reports true for.
func (t *Turn) Relieve(ch *Character, rule string, over func(Condition) bool) {
	if len(ch.Conditions) == 0 {
		return
	}
	ch.Conditions = slices.DeleteFunc(ch.Conditions, func(c Condition) bool {
		if !over(c) {
			return false
		}
		fact := c.fact(Relieved, rule, ch)
		if c.Ends > 0 && c.Ends <= t.Party.Now && !t.quiet {
			fact.At, fact.Text = c.Ends, "at "+c.Ends.Clock()
		}
		t.Emit(fact)
		return true
	})
}

// Cure ends the condition with this name, if the character has it.
func (t *Turn) Cure(ch *Character, rule, name string) {
	t.Relieve(ch, rule, func(c Condition) bool { return strings.EqualFold(c.Name, name) })
}

// Rested ends the conditions that last until this kind of rest, and refills its counters.
func (t *Turn) Rested(ch *Character, rest string) {
	t.Relieve(ch, "S6", func(c Condition) bool { return c.Until == rest })
	if len(ch.Counters) > 0 {
		t.Refill(ch, rest)
	}
}

// Tag shows the condition on the roster.
func (c Condition) Tag(s Scene) Tag {
	tag := Tag{Name: c.Name, Detail: c.Lasts(s.Campaign.Watches(), s.Party.Now), Secret: c.Secret}
	tag.Tone, _ = c.Effect.Tones()
	name := form.Setting{Key: "name", Text: c.Name}
	tag.Offers = []Offer{
		{Label: "End it", Do: "end-condition", Given: []form.Setting{name}, Ready: true},
		{Label: "Change", Do: "condition", Given: []form.Setting{name}},
	}
	tag.About = "Since day " + strconv.Itoa(c.Since.Day()) + "."
	if listed, ok := s.Campaign.Spec().Ailment(c.Name); ok {
		tag.About = listed.About + " " + tag.About
	}
	return tag
}
