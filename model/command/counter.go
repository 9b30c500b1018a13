package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// SetCounter adds, changes or removes one of a character's counters (S13). What is left out stays as it is.
type SetCounter struct {
	model.Target
	Name, Value string
	Max         form.Maybe[int]
	Refills     string
	Remove      bool
	Secret      form.Maybe[bool]
}

// Hides says that the counter is the secret.
func (*SetCounter) Hides() string { return "They know nothing of this counter." }

const never = "never"

// Fields are the counter's.
func (c *SetCounter) Fields(s model.Scene) []form.Field {
	var known []string
	for _, ch := range s.Party.Members {
		for _, counter := range ch.Counters {
			known = append(known, counter.Name)
		}
	}
	slices.Sort(known)
	return c.And(
		form.Field{Key: "name", Label: "Counter", Hint: "XP, arrows, spell slots", Value: form.Line(&c.Name), Options: form.Choices(slices.Compact(known)...), Open: true, Required: true},
		form.Field{Key: "value", Label: "Value", Hint: "20, or a change: -3, +150", Value: form.Line(&c.Value)},
		form.Field{Key: "max", Label: "Maximum", Hint: "As it is; 0 is none", Value: form.Optional(&c.Max, func(n *int) form.Value { return form.Int(n, 0, model.MaxCounted) })},
		form.Field{Key: "refills", Label: "Refilled by", Value: form.Line(&c.Refills), Options: slices.Concat([]form.Option{{Label: "As it is"}}, form.Choices(s.Campaign.Spec().Rests...), form.Choices(never))},
		secrecyField(&c.Secret, func() bool {
			return s.Who != nil && s.Who.Counter(c.Name) >= 0 && s.Who.Counters[s.Who.Counter(c.Name)].Secret
		}),
		form.Field{Key: "remove", Label: "Remove the counter", Value: form.Bool(&c.Remove), More: true},
	)
}

// Run sets it. A new one with no value starts at its maximum.
func (c *SetCounter) Run(t *model.Turn) {
	ch := t.Member("who", c.Who)
	if ch == nil {
		return
	}
	t.Label = "change to " + c.Name
	i := ch.Counter(c.Name)
	switch {
	case i < 0 && c.Remove:
		t.Fail(form.Errorf("name", "%s has no counter called %s", ch.Name, c.Name))
	case c.Remove:
		t.Emit(model.Edit(ch, ch.Counters[i].Name, ch.Counters[i].Tag().Detail, "").Of(ch.Counters[i].Thing))
		ch.Counters = slices.Delete(ch.Counters, i, i+1)
	case i < 0 && len(ch.Counters) >= model.MaxCounters:
		t.Refuse("a character has %d counters at most", model.MaxCounters)
	case i < 0:
		counter := c.apply(t, ch, model.Counter{Thing: t.NewThing(), Name: c.Name, N: c.Max.Value})
		counter.Secret = c.Secret.Value
		t.HideAs(&counter.Thing)
		ch.Counters = append(ch.Counters, counter)
		t.Emit(model.Edit(ch, c.Name, "", counter.Tag().Detail).Of(counter.Thing))
	default:
		was := ch.Counters[i]
		now := c.apply(t, ch, was)
		now.Secret = c.Secret.Or(was.Secret)
		t.HideAs(&now.Thing)
		setSecret(t, was.Thing, ch.Name+"'s "+was.Name, now.Secret)
		if t.SetCounter(ch, i, now, ""); now.Max != was.Max || now.Refills != was.Refills {
			t.Emit(model.Edit(ch, now.Name, "", now.Tag().Detail).Of(now.Thing))
		}
	}
}

func (c *SetCounter) apply(t *model.Turn, ch *model.Character, counter model.Counter) model.Counter {
	if counter.Max = c.Max.Or(counter.Max); c.Refills == never {
		counter.Refills = ""
	} else if c.Refills != "" {
		counter.Refills = c.Refills
	}
	if text, signed := form.Sign(c.Value); text != "" {
		n, err := form.ParseInt(text, -model.MaxCounted, model.MaxCounted)
		if signed {
			n += counter.N
		}
		if err != nil {
			t.Fail(form.Errorf("value", "%s", err))
		} else if n < 0 {
			t.Fail(form.Errorf("value", "%s's %s is only %d", ch.Name, counter.Name, counter.N))
		}
		counter.N = min(n, model.MaxCounted)
	}
	if counter.Max > 0 {
		counter.N = min(counter.N, counter.Max)
	} else if counter.Refills != "" {
		t.Fail(form.Errorf("max", "a counter that refills needs a maximum"))
	}
	return counter
}
