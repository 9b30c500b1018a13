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
	Progress  int // saves passed against it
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
		t.Emit(Fact{Kind: Afflicted, Rule: rule, Who: ch.Ref(), What: c.Name, Text: c.Lasts(t.Watches, t.Party.Now)}.Of(c.Thing))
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
		fact := Fact{Kind: Relieved, Rule: rule, Who: ch.Ref(), What: c.Name}.Of(c.Thing)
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

// Rested ends the conditions that last until this kind of rest.
func (t *Turn) Rested(ch *Character, rest string) {
	t.Relieve(ch, "S6", func(c Condition) bool { return c.Until == rest })
}

// Tag shows the condition on the roster.
func (c Condition) Tag(s Scene) Tag {
	tag := Tag{Name: c.Name, Detail: c.Lasts(s.Campaign.Watches(), s.Party.Now), Tone: Bad, Secret: c.Secret}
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
