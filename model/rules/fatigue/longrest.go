package fatigue

import (
	"cmp"
	"slices"
	"strconv"

	"bivouac/model"
	"bivouac/model/form"
)

// longRest is the extended and the full day's rest of rule F8: watches of sleep.
type longRest struct {
	model.Unseen
	game    *game
	label   string
	watches int
	both    bool // the first watch is for HP and the rest for fatigue
	tend    bool
	// These list watches by their numbers, from 1.
	interrupted, forHP, forFatigue []string
}

func (c *longRest) Fields(s model.Scene) []form.Field {
	watches := make([]form.Option, c.watches)
	for i := range watches {
		at := s.Party.Now + model.Time(i)*c.game.Watches.Length()
		watches[i] = form.Option{Value: strconv.Itoa(i + 1), Label: form.Capital(c.game.Watches.Name(at)) + ", " + at.Clock()}
	}
	return []form.Field{
		{Key: "interrupted", Label: "Interrupted watches", Value: &form.List{To: &c.interrupted}, Options: watches},
		{Key: "tend", Label: "Tend wounds where possible", Value: form.Bool(&c.tend)},
		{Key: "for_hp", Label: "Everyone rests for HP in", Value: &form.List{To: &c.forHP}, Options: watches, More: true},
		{Key: "for_fatigue", Label: "Everyone rests for fatigue in", Value: &form.List{To: &c.forFatigue}, Options: watches, More: true},
	}
}

func (c *longRest) Run(t *model.Turn) {
	t.Label = c.label
	for _, f := range c.Fields(t.Scene(nil)) {
		if list, ok := f.Value.(*form.List); ok && slices.ContainsFunc(*list.To, c.lacks) {
			t.Fail(form.Errorf(f.Key, "list watches by their numbers, from 1 to %d", c.watches))
		}
	}
	if slices.ContainsFunc(c.forHP, func(watch string) bool { return slices.Contains(c.forFatigue, watch) }) {
		t.Fail(form.Errorf("for_fatigue", "a watch gives HP or fatigue, not both"))
	}
	start := t.Watches.Start(t.Party.Now)
	t.PlaySpan(model.Stretch{Watches: c.watches, Heedless: true, Rest: true, Orders: func(ch *model.Character) model.Order {
		if ch.Booked > 0 {
			return model.Order{}
		}
		return c.order(t, ch, strconv.Itoa(int((t.Party.Now-start)/t.Watches.Length())+1))
	}})
}

func (c *longRest) lacks(watch string) bool {
	n, err := strconv.Atoi(watch)
	return err != nil || n < 1 || n > c.watches || strconv.Itoa(n) != watch
}

func (c *longRest) order(t *model.Turn, ch *model.Character, watch string) model.Order {
	o := model.Order{Activity: asleep}
	if choice := c.choice(t, ch, watch); choice != "" {
		o.Options = form.With(o.Options, choose.Key, choice)
	}
	if slices.Contains(c.interrupted, watch) {
		o.Options = form.With(o.Options, interrupted.Key, "true")
	}
	if c.tend {
		o.Options = form.With(o.Options, tending.Key, worst)
	}
	return o
}

// choice is what a watch is taken for. Whoever could use either is asked.
func (c *longRest) choice(t *model.Turn, ch *model.Character, watch string) (choice string) {
	switch {
	case slices.Contains(c.forHP, watch), c.both && watch == "1" && !slices.Contains(c.forFatigue, watch):
		choice = forHP
	case slices.Contains(c.forFatigue, watch), c.both:
		choice = forFatigue
	}
	s := of(ch)
	if !t.Asking() || s.hp == s.maxHP() || !c.game.canEase(s, t.Party.Now) {
		return choice
	}
	return t.Choose(ch, model.Choice{
		What: "rest", Title: ch.Name + ", " + t.Watches.Name(t.Party.Now) + ".", Prompt: "Rest for?", Suggested: []string{cmp.Or(choice, forFatigue)},
		Options: []form.Option{{Value: forHP, Label: "HP"}, {Value: forFatigue, Label: "Fatigue"}},
	})[0]
}
