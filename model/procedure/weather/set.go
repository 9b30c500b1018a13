package weather

import (
	"fmt"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
)

// Set turns the weather on or off, or says what it is for some days (W2).
type Set struct {
	On   form.Maybe[bool]
	Kind string
	Days int
	In   int // days from today
}

// Fields are the switch, the weather and its days.
func (c *Set) Fields(s model.Scene) []form.Field {
	w := Of(s.Campaign.Spec())
	kinds := []form.Option{{Label: "As it is rolled"}}
	for _, kind := range w.Kinds {
		kinds = append(kinds, form.Choices(kind.Name)...)
	}
	return []form.Field{
		{Key: "on", Label: "Keep track of the weather", Value: form.Toggle{Func: form.Func{
			Get: func() string { return strconv.FormatBool(c.On.Or(w.On(s.Campaign))) },
			Put: func(text string) error {
				on, err := form.ParseBool(text)
				c.On = form.Some(on)
				return err
			},
		}}},
		{Key: "set", Label: "It is", Value: form.Line(&c.Kind), Options: kinds},
		{Key: "days", Label: "For how many days", Hint: "1", Value: form.Amount(&c.Days, 1, model.MaxDays)},
		{Key: "in", Label: "Starting in how many days", Hint: "Today", Value: form.Amount(&c.In, 0, model.MaxDays)},
	}
}

// Run applies it. Setting the weather turns it on.
func (c *Set) Run(t *model.Turn) {
	t.Label = "weather"
	w, campaign := Of(t.Spec), t.Campaign
	on := c.On.Or(w.On(campaign)) || c.Kind != ""
	if on != w.On(campaign) {
		campaign.Records = campaign.Records.With(&toggle{on})
		t.Emit(model.Edit(nil, "Weather", "", strconv.FormatBool(on)))
	}
	first := t.Party.Now.Day() + c.In
	last := first + max(1, c.Days) - 1
	kind, _ := w.Kind(c.Kind)
	if c.Kind != "" {
		for day := first; day <= last; day++ {
			store(campaign, day, kind.Name)
		}
		t.Rule("W2", nil, fmt.Sprintf("the weather is %s for %s from day %d", kind.Name, form.Plural(last-first+1, "day"), first))
	}
	defer t.ActFor(t.Party)
	for _, p := range campaign.Parties {
		switch met := overhead(p); {
		case !on && met.Day > 0:
			p = t.Own(p)
			p.States = p.States.Without(name)
		case c.Kind != "" && first <= met.Day && met.Day <= last && met.Day == p.Now.Day():
			t.ActFor(p)
			meet(t, kind)
		case c.Kind != "" && first <= met.Day && met.Day <= last:
			p = t.Own(p)
			p.States = p.States.With(&sky{Day: met.Day, Kind: kind.Name})
		}
	}
}
