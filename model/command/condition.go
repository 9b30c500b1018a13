package command

import (
	"slices"

	"bivouac/model"
	"bivouac/model/form"
)

// Afflict gives a character a condition (S6).
type Afflict struct {
	model.Target
	Name                   string
	Minutes, Watches, Days int
	Until, Effect          string
	Permanent              bool
	Secret                 form.Maybe[bool]
}

// Hides says that the condition is the secret.
func (*Afflict) Hides() string { return "They know nothing of this condition." }

// Fields are the condition and how long it lasts.
func (c *Afflict) Fields(s model.Scene) []form.Field {
	var listed []form.Option
	for _, a := range s.Campaign.Spec().Conditions {
		listed = append(listed, form.Option{Value: a.Name, Label: a.Name})
	}
	for _, ch := range s.Party.Members {
		for _, own := range ch.Conditions {
			if option := (form.Option{Value: own.Name, Label: own.Name}); !slices.Contains(listed, option) {
				listed = append(listed, option)
			}
		}
	}
	until := append([]form.Option{{Label: "No particular rest"}}, form.Choices(s.Campaign.Spec().Rests...)...)
	return c.And(
		form.Field{Key: "name", Label: "Condition", Hint: "Pick one, or type your own", Value: form.Line(&c.Name), Options: listed, Open: true, Required: true},
		form.Field{Key: "watches", Label: "For watches", Value: form.Amount(&c.Watches, 1, form.MaxCount)},
		form.Field{Key: "days", Label: "For days", Value: form.Amount(&c.Days, 1, form.MaxCount)},
		form.Field{Key: "minutes", Label: "For minutes", Value: form.Amount(&c.Minutes, 1, form.MaxCount)},
		form.Field{Key: "until", Label: "Or until", Value: form.Line(&c.Until), Options: until},
		form.Field{Key: "effect", Label: "It is", Value: form.Line(&c.Effect), Options: append([]form.Option{{Label: "As usual"}}, form.Choices(harmful, model.Helpful, model.Neutral)...)},
		form.Field{Key: "permanent", Label: "Permanent", Value: form.Bool(&c.Permanent)},
		secrecyField(&c.Secret, func() bool { return s.Who != nil && s.Who.Is(c.Name) && s.Who.Condition(c.Name).Secret }),
	)
}

// Run adds the condition, or gives one that they have its new duration.
func (c *Afflict) Run(t *model.Turn) {
	ch := t.Living("who", c.Who)
	if ch == nil {
		return
	}
	condition := model.Condition{Name: c.Name, Until: c.Until, Permanent: c.Permanent}
	if listed, ok := t.Campaign.Spec().Ailment(c.Name); ok {
		condition.Name, condition.Effect = listed.Name, model.Effect(listed.Effect)
	}
	t.Label, condition.Effect = condition.Name, c.effect(t.Party, ch, condition.Effect)
	length := model.Time(c.Watches)*t.Watches.Length() + model.Time(c.Days)*model.Day
	if c.Minutes > 0 {
		condition.Ends = t.Party.Now + length + model.Time(c.Minutes)
	} else if length > 0 {
		condition.Ends = t.Watches.Start(t.Party.Now) + length
	}
	if c.Permanent && (condition.Ends > 0 || c.Until != "") {
		t.Fail(form.Errorf("permanent", "a permanent condition has no end; leave out one or the other"))
	}
	old := ch.Condition(c.Name)
	condition.Secret = c.Secret.Or(old != nil && old.Secret)
	if t.HideAs(&condition.Thing); old != nil && old.Secret != condition.Secret {
		if condition.Ends == 0 && c.Until == "" && !c.Permanent { // only its secrecy was given
			condition.Ends, condition.Until, condition.Permanent = old.Ends, old.Until, old.Permanent
		}
		setSecret(t, old.Thing, ch.Name+"'s "+old.Name, condition.Secret)
	}
	t.Impose(ch, "S6", condition)
}

const harmful model.Effect = "harmful"

// effect is the one given; or else that of this condition where they, or a companion, have it; or else the usual one.
func (c *Afflict) effect(p *model.Party, ch *model.Character, usual model.Effect) model.Effect {
	if given := model.Effect(c.Effect); given == harmful {
		return model.Harmful
	} else if given != "" {
		return given
	}
	for _, other := range append([]*model.Character{ch}, p.Members...) {
		if like := other.Condition(c.Name); like != nil && (other == ch || !like.Secret && !other.Secret) {
			return like.Effect
		}
	}
	return usual
}

// Relieve ends a condition, even a permanent one.
type Relieve struct {
	model.Target
	Name string
}

// Fields are who, and which.
func (c *Relieve) Fields(model.Scene) []form.Field {
	return c.And(form.Field{Key: "name", Label: "Condition", Value: form.Line(&c.Name), Required: true})
}

// Run ends it.
func (c *Relieve) Run(t *model.Turn) {
	t.Label = "ending " + c.Name
	ch := t.Member("who", c.Who)
	if ch == nil {
		return
	}
	if !ch.Is(c.Name) {
		t.Fail(form.Errorf("name", "%s isn't %s", ch.Name, c.Name))
	}
	t.Cure(ch, "S6", c.Name)
}
